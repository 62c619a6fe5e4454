"""`count(board)`: in how many ways the game can be played to its end."""

from app.bots.asking import Interview, Question
from app.bots.exercises.positions import from_the_end
from app.bots.exercises.verdict import Verdict, all_right, by_move, number_from, wrong
from game import solver
from game.match import Match
from game.phrase import Phrase


def check() -> Interview[Verdict]:
    positions, so_far = from_the_end(), 0
    for match in positions:
        got = number_from((yield Question(match, function="count")), match)
        if isinstance(got, Verdict):
            return got
        right = solver.endings(match.position.cells).total
        if got != right:
            is_running_total = got == so_far + right
            why = Phrase("exercise.count-games.kept") if is_running_total else _why(match, got)
            return wrong(match, got, right, why)
        so_far += right
    return all_right(len(positions))


def _why(match: Match, got: float) -> Phrase:
    cells = match.position.cells
    if match.position.over:
        return Phrase("exercise.count-games.over")
    if got == 1 + solver.positions_below(cells):
        return Phrase("exercise.count-games.positions")
    counts = {cell: solver.endings(after).total for cell, after in solver.children(cells).items()}
    return Phrase("exercise.count-games.sum", moves=by_move(match, counts))
