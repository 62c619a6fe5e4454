"""`choose(board)` never loses at 3x3, whatever the opponent plays."""

from collections.abc import Iterator
from itertools import islice

from app.bots.asking import Answer, Fault, Interview, Question, Trouble, move_from
from app.bots.exercises.verdict import Verdict, stopped
from game import solver
from game.match import Match
from game.notation import move_names
from game.phrase import Phrase
from game.setup import CLASSIC
from game.side import Side

MOST_PLAYS = 500_000
"""For one move. Plain minimax needs more, so it fails even on a device that lets it finish."""
MOST_REPEATS, REPEATS_MS = 3000, 10_000
"""Asking again ends after so many questions, or so much of the bot's thinking."""
FIRST_MOVE_REPEATS = 10
"""Many bots leave only their first move to chance, and asking twice could well miss that."""


def check() -> Interview[Verdict]:
    """Breadth first, so that the loss that is shown is a shortest one."""
    start = Match.of(CLASSIC)
    turns, lines = [start, *_replies(start)], dict.fromkeys(Side, 0)
    chosen: dict[str, tuple[Match, set[int]]] = {}
    for match in turns:  # It grows on the way.
        move, side = _move_from((yield Question(match)), match), match.position.to_move
        if isinstance(move, Verdict):
            return move
        chosen.setdefault(match.position.cells, (match, {move}))
        for after in _replies(match.play(move)):
            if after.position.winner is side.other:
                return _losing_move(after, side)
            if after.position.over:
                lines[side] += 1
            else:
                turns.append(after)
    as_x, as_o = lines.values()
    said = Phrase("exercise.never-lose.passed", count=as_x + as_o, as_x=as_x, as_o=as_o)
    return (yield from _ask_again(chosen, said))


def _ask_again(chosen: dict[str, tuple[Match, set[int]]], passed: Phrase) -> Interview[Verdict]:
    """A bot that uses chance may just have been lucky. Each new move of its own is followed too."""

    def varies() -> bool:
        return any(len(moves) > 1 for _, moves in chosen.values())

    def rounds() -> Iterator[Match]:
        yield from [turns[0]] * FIRST_MOVE_REPEATS
        yield from turns
        while varies():
            yield from turns

    turns = [match for match, _ in chosen.values()]
    asked, ms = 0, 0.0
    for match in islice(rounds(), MOST_REPEATS):
        answer = yield Question(match)
        move, side = _move_from(answer, match), match.position.to_move
        if isinstance(move, Verdict):
            return move
        if move not in (moves := chosen[match.position.cells][1]):
            moves.add(move)
            if _is_lost(moved := match.play(move), side):
                return _blunder("exercise.never-lose.unlucky", match, move)
            for after in _replies(moved):
                if not after.position.over and after.position.cells not in chosen:
                    chosen[after.position.cells] = after, set()
                    turns.append(after)
        asked, ms = asked + 1, ms + answer.ms
        if ms > REPEATS_MS:
            break
    if varies():
        return Verdict(True, Phrase("exercise.never-lose.varies", passed=passed, asked=asked))
    return Verdict(True, passed)


def _move_from(answer: Answer, match: Match) -> int | Verdict:
    move = move_from(answer, match)
    if isinstance(move, Trouble):
        if move.fault is Fault.TIME:
            return Verdict(False, Phrase("exercise.never-lose.slow"), match, trouble=move)
        return stopped(match, move)
    if answer.plays > MOST_PLAYS:
        said = Phrase("exercise.never-lose.forgetful", plays=answer.plays, most=MOST_PLAYS)
        return Verdict(False, said, match)
    return move


def _replies(match: Match) -> list[Match]:
    """A game that is over stands for itself."""
    return [*map(match.play, match.legal())] or [match]


def _is_lost(match: Match, side: Side) -> bool:
    score = solver.score(match.position.cells)
    return score < 0 if side is Side.FIRST else score > 0


def _losing_move(lost: Match, side: Side) -> Verdict:
    names = move_names(lost)
    ply = next(ply for ply in range(len(names)) if _is_lost(lost.rewound(ply + 1), side))
    line = ", ".join(f"{lost.mover(at)} {names[at]}" for at in range(ply + 1, len(names)))
    return _blunder("exercise.never-lose.lost", lost.rewound(ply), lost.moves[ply], line=line)


def _blunder(key: str, match: Match, move: int, **blanks: str) -> Verdict:
    side, name = match.position.to_move, match.grid.name
    safe = solver.best_cells(match.position.cells)[0]
    said = Phrase(
        key, side=side.value, other=side.other.value, move=name(move), safe=name(safe), **blanks
    )
    return Verdict(False, said, match, safe)
