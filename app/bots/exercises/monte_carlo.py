"""`estimate(board)`: the share of random games that X wins."""

from functools import cache

from app.bots.asking import Interview, Question
from app.bots.exercises.verdict import Verdict, number_from
from game.errors import excerpt
from game.match import Match
from game.notation import read_moves
from game.phrase import Phrase
from game.position import Side, empty_cells, marked
from game.rules.three import completed_line
from game.setup import CLASSIC

PLAYOUTS = 2000
TOLERANCE = 0.05
"""With that many playouts, bad luck fails fewer than one check in 10,000."""
POSITIONS = (
    "a1 b1 a2 b2 a3",  # X has won,
    "c3 a1 b1 a2 b2 a3",  # O has won,
    "b2 a1 c1 a3 a2 c2 b1 b3 c3",  # and nobody has.
    "a1 b1 a2 b2 c1 c2 b3 c3",
    "b2 a1 c1 a3 a2 c2 b1",
    "a1 b1 a2 b2 c3 c2",
    "a1 b1 a2 b2 c1",
    "b2 a1 c1 a3",
    "a2 b2 c2 a1",
    "a1 b2 c3",
    "b1 b2",
    "b2 b1",
    "b2",
    "b1",
    "",
)


def check() -> Interview[Verdict]:
    for moves in POSITIONS:
        match = read_moves(CLASSIC, moves)
        got = number_from((yield Question(match, function="estimate")), match)
        if isinstance(got, Verdict):
            return got
        exact = chance_for_x(match.position.cells, match.position.to_move)
        if abs(got - exact) > TOLERANCE:
            shown, why = excerpt(str(round(got, 4))), _why(match, got)
            said = Phrase("exercise.monte-carlo.wrong", got=shown, right=round(exact, 3), why=why)
            return Verdict(False, said, match)
    said = Phrase("exercise.monte-carlo.passed", count=len(POSITIONS), tolerance=TOLERANCE)
    return Verdict(True, said)


@cache
def chance_for_x(cells: str, to_move: Side) -> float:
    """That X wins, if every move is drawn at random."""
    if completed_line(cells):
        return int(to_move is Side.SECOND)
    other = to_move.other
    after = [chance_for_x(marked(cells, cell, to_move), other) for cell in empty_cells(cells)]
    return sum(after) / len(after) if after else 0


def _why(match: Match, got: float) -> Phrase:
    if not 0 <= got <= 1:
        return Phrase("exercise.monte-carlo.share")
    if match.position.over:
        is_drawn = match.position.winner is None
        return Phrase("exercise.monte-carlo.drawn" if is_drawn else "exercise.monte-carlo.over")
    if got in (0, 1):
        return Phrase("exercise.monte-carlo.alike")
    return Phrase("exercise.monte-carlo.off", playouts=PLAYOUTS, tolerance=TOLERANCE)
