"""What a move makes or stops, in the terms that players use. The coach's reasons come from here."""

from game.grid import lines_through
from game.match import Match
from game.position import Side, empty_cells, marked
from game.rules.mnk import run_around
from game.search.lines.board import goal_of
from game.search.lines.patterns import STONE, Shape, shape


def shapes_made(match: Match, cell: int, side: Side) -> list[Shape]:
    """What a mark of that side on this empty cell would make, on each of its four lines."""
    return [
        shape(marks, at, goal_of(match.setup, side))
        for marks, at, _ in _stretches(match, cell, side)
    ]


def threats(match: Match) -> list[tuple[Shape, Side, tuple[int, ...]]]:
    """The fours and open threes on the board, each with its side and its marks in order."""
    found = {}
    for side in Side:
        goal = goal_of(match.setup, side)
        for cell in empty_cells(match.position.cells):
            for marks, at, cells in _stretches(match, cell, side):
                made = shape(marks, at, goal)
                start, stop = run_around(marks, at)
                stones = tuple(one for one in cells[start:stop] if one != cell)
                if made is Shape.FIVE:
                    found[stones] = Shape.FOUR, side, stones
                elif made is Shape.OPEN_FOUR and stop - start == goal.length - 1:
                    found.setdefault(stones, (Shape.OPEN_THREE, side, stones))
    return list(found.values())


def _stretches(match: Match, cell: int, side: Side) -> list[tuple[str, int, range]]:
    """The part of each line that the side could use, with the mark added, spelt as a pattern."""
    stretches, reach = [], match.setup.line
    for line in lines_through(match.grid, cell):
        at = line.index(cell)
        start = max(0, at - reach)
        near = line[start : at + reach + 1]
        marks = marked(match.position.cells[near.start : near.stop : near.step], at - start, side)
        first = marks.rfind(side.other, 0, at - start) + 1
        last = (marks + side.other).find(side.other, at - start)
        stretches.append(
            (marks[first:last].replace(side, STONE), at - start - first, near[first:last])
        )
    return stretches
