"""`value(board)` again, from fewer positions than minimax looks at."""

from app.bots.asking import Interview, Question
from app.bots.exercises.minimax import mistake_in
from app.bots.exercises.positions import from_the_end
from app.bots.exercises.verdict import Verdict
from game import solver
from game.notation import read_moves
from game.phrase import Phrase
from game.setup import CLASSIC

ALLOWANCES = {
    "b2 c1 b1 a3": 90,
    "b1 b2 b3": 360,
    "b2 b1 c3": 570,
    "b2 b1": 2300,
    "b1 b2": 5100,
    "b2": 15_200,
}
"""Calls of `play` from each position: what alpha-beta needs in the worst order of moves, even if it
plays all of a position's moves before it searches one, rounded up. The tests work that out."""


def check() -> Interview[Verdict]:
    positions, plays, plain = from_the_end(), 0, 0
    for match in positions:
        if mistake := mistake_in((yield Question(match, function="value")), match):
            return mistake
    for moves, allowance in ALLOWANCES.items():
        match = read_moves(CLASSIC, moves)
        answer = yield Question(match, function="value")
        if mistake := mistake_in(answer, match):
            return mistake
        plays, plain = answer.plays, solver.positions_below(match.position.cells)
        if plays > allowance:
            key = (
                "exercise.alpha-beta.no-cuts" if plays >= plain else "exercise.alpha-beta.few-cuts"
            )
            said = Phrase(key, plays=plays, allowance=allowance, plain=plain)
            return Verdict(False, said, match)
    count = len(positions) + len(ALLOWANCES)
    return Verdict(
        True, Phrase("exercise.alpha-beta.passed", count=count, plays=plays, plain=plain)
    )
