"""A sound move before any search: what is played if there is no time at all."""

from collections.abc import Iterator
from functools import cache
from math import dist

from game.grid import Grid
from game.match import Match
from game.position import EMPTY, marked


@cache
def from_the_middle(grid: Grid) -> list[int]:
    middle = (grid.width - 1) / 2, (grid.height - 1) / 2
    return sorted(range(grid.size), key=lambda cell: dist(grid.place(cell), middle))


def sound_move(match: Match) -> int:
    return next(cell for cell in _by_urgency(match) if not match.refusal(cell))


def _by_urgency(match: Match) -> Iterator[int]:
    """Fives, and then open fours: one's own before the other side's."""
    position, setup = match.position, match.setup
    cells, width = position.cells, setup.grid.width
    rows = "|".join(cells[start : start + width] for start in range(0, len(cells), width))
    sides = position.to_move, position.to_move.other
    for side in sides:
        for cell in _completing(side * setup.line, rows, width):
            if setup.rules.play(position._replace(to_move=side), cell).line:
                yield cell
    for side in sides:
        yield from _completing(EMPTY + side * (setup.line - 1) + EMPTY, rows, width)
    yield from (cell for cell in from_the_middle(setup.grid) if cells[cell] == EMPTY)


def _completing(shape: str, rows: str, width: int) -> Iterator[int]:
    """The cells where one stone makes that shape. The bars between rows end diagonals too."""
    lacking = {gap: marked(shape, gap, EMPTY) for gap, mark in enumerate(shape) if mark != EMPTY}
    for step in (1, width, width + 1, width + 2):
        for start in range(step):
            line = rows[start::step]
            for gap, sought in lacking.items():
                at = -1
                while (at := line.find(sought, at + 1)) >= 0:
                    index = start + (at + gap) * step
                    yield index - index // (width + 1)
