"""`value(board)`: 1, 0 or -1 from X's view, with best play."""

from app.bots.asking import Answer, Interview, Question
from app.bots.exercises.positions import from_the_end
from app.bots.exercises.verdict import Verdict, all_right, by_move, number_from, wrong
from game import solver
from game.match import Match
from game.phrase import Phrase
from game.side import Side


def check() -> Interview[Verdict]:
    positions = from_the_end()
    for match in positions:
        if mistake := mistake_in((yield Question(match, function="value")), match):
            return mistake
    return all_right(len(positions))


def mistake_in(answer: Answer, match: Match) -> Verdict | None:
    got, cells = number_from(answer, match), match.position.cells
    if isinstance(got, Verdict):
        return got
    right = _value(cells)
    if got == right:
        return None
    if match.position.over:
        key = "exercise.minimax.view" if got == -right else "exercise.minimax.over"
        return wrong(match, got, right, Phrase(key))
    values = {cell: _value(after) for cell, after in solver.children(cells).items()}
    key = "exercise.minimax.max" if match.position.to_move is Side.FIRST else "exercise.minimax.min"
    why = Phrase(key, moves=by_move(match, values))
    return wrong(match, got, right, why, solver.best_cells(cells)[0])


def _value(cells: str) -> int:
    score = solver.score(cells)
    return (score > 0) - (score < 0)
