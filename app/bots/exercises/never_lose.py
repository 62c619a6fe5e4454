"""`choose(board)` never loses at 3x3, whatever the opponent plays."""

from app.bots.asking import Fault, Interview, Question, Trouble, move_from
from app.bots.exercises.verdict import Verdict, stopped
from game import solver
from game.match import Match
from game.notation import move_names
from game.phrase import Phrase
from game.setup import CLASSIC
from game.side import Side

MOST_PLAYS = 500_000
"""For one move. Plain minimax needs more, so it fails even on a device that lets it finish."""


def check() -> Interview[Verdict]:
    """Breadth first, so that the loss that is shown is a shortest one."""
    start = Match.of(CLASSIC)
    turns, lines = [start, *map(start.play, start.legal())], dict.fromkeys(Side, 0)
    for match in turns:  # It grows on the way.
        answer = yield Question(match)
        move, side = move_from(answer, match), match.position.to_move
        if isinstance(move, Trouble):
            if move.fault is Fault.TIME:
                return Verdict(False, Phrase("exercise.never-lose.slow"), match, trouble=move)
            return stopped(match, move)
        if answer.plays > MOST_PLAYS:
            said = Phrase("exercise.never-lose.forgetful", plays=answer.plays, most=MOST_PLAYS)
            return Verdict(False, said, match)
        moved = match.play(move)
        for after in [*map(moved.play, moved.legal())] or [moved]:
            if after.position.winner is side.other:
                return _losing_move(after, side)
            if after.position.over:
                lines[side] += 1
            else:
                turns.append(after)
    as_x, as_o = lines.values()
    said = Phrase("exercise.never-lose.passed", count=as_x + as_o, as_x=as_x, as_o=as_o)
    return Verdict(True, said)


def _losing_move(lost: Match, side: Side) -> Verdict:
    sign, names = 1 if side is Side.FIRST else -1, move_names(lost)
    scores = (sign * solver.score(position.cells) for position in lost.positions[1:])
    ply = next(ply for ply, score in enumerate(scores) if score < 0)
    before = lost.rewound(ply)
    safe = solver.best_cells(before.position.cells)[0]
    said = Phrase(
        "exercise.never-lose.lost",
        side=side.value,
        other=side.other.value,
        move=names[ply],
        line=", ".join(f"{lost.mover(at)} {names[at]}" for at in range(ply + 1, len(names))),
        safe=lost.grid.name(safe),
    )
    return Verdict(False, said, before, safe)
