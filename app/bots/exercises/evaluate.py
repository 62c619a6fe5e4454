"""`evaluate(board)`: the lines with no O, less the lines with no X."""

from app.bots.asking import Interview, Question
from app.bots.exercises.positions import met_in_random_games
from app.bots.exercises.verdict import Verdict, all_right, number_from, wrong
from game.phrase import Phrase
from game.rules.three import LINES
from game.side import Side


def check() -> Interview[Verdict]:
    positions = [match for match in met_in_random_games() if not match.position.over]
    for match in positions:
        got = number_from((yield Question(match, function="evaluate")), match)
        if isinstance(got, Verdict):
            return got
        no_o, no_x = (_lines_without(side.other, match.position.cells) for side in Side)
        if got != no_o - no_x:
            key = "exercise.evaluate.sign" if got == no_x - no_o else "exercise.evaluate.lines"
            return wrong(match, got, no_o - no_x, Phrase(key, no_o=no_o, no_x=no_x))
    return all_right(len(positions))


def _lines_without(side: Side, cells: str) -> int:
    return sum(all(cells[cell] != side for cell in line) for line in LINES)
