"""Renju's forbidden points: the first player may not make an overline, two fours or two threes.

A four is one stone short of exactly five. A three is one stone short of a straight four (four in
a row that can become five at either end), and counts only if that stone would itself be allowed,
which makes the rule recursive. A move that makes exactly five is always allowed.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from game.grid import Grid, lines_through
from game.position import EMPTY, Side, empty_cells, marked
from game.rules.base import Refusal
from game.rules.mnk import run_around

FIVE = 5
STONE = Side.FIRST.value


class Shape(NamedTuple):
    """What a new stone makes along one line."""

    run: int
    fours: int
    straight_four_at: tuple[int, ...]


@lru_cache(maxsize=4)
def fouls(grid: Grid, cells: str) -> dict[int, Refusal]:
    return {cell: why for cell in empty_cells(cells) if (why := foul(grid, cells, cell))}


def foul(grid: Grid, cells: str, cell: int) -> Refusal | None:
    """Why the first player may not take this empty point, if anything forbids it."""
    shapes = _shapes(grid, cells, cell)
    if not shapes or _has_five(shapes):
        return None
    if any(shape.run > FIVE for _, shape in shapes):
        return Refusal.OVERLINE
    if sum(shape.fours for _, shape in shapes) > 1:
        return Refusal.DOUBLE_FOUR
    threes = [(line, shape.straight_four_at) for line, shape in shapes if shape.straight_four_at]
    if len(threes) < 2:
        return None
    after = marked(cells, cell, STONE)
    real = sum(any(_extends(grid, after, line[at]) for at in points) for line, points in threes)
    return Refusal.DOUBLE_THREE if real > 1 else None


def _extends(grid: Grid, cells: str, cell: int) -> bool:
    """Whether a stone here leaves a straight four standing, rather than ending the game."""
    return not _has_five(_shapes(grid, cells, cell)) and foul(grid, cells, cell) is None


def _has_five(shapes: list[tuple[range, Shape]]) -> bool:
    return any(shape.run == FIVE for _, shape in shapes)


def _shapes(grid: Grid, cells: str, cell: int) -> list[tuple[range, Shape]]:
    """The shapes of a stone on this point, on the lines that hold enough stones to matter."""
    shapes = []
    for line, index in _windows(grid, cell):
        marks = cells[line.start : line.stop : line.step]
        if marks.count(STONE) > 1:
            shapes.append((line, _shape(marked(marks, index, STONE), index)))
    return shapes


@cache
def _windows(grid: Grid, cell: int) -> list[tuple[range, int]]:
    """The stretch of each line within five steps of the point, and the point's index in it."""
    windows = []
    for line in lines_through(grid, cell):
        index = line.index(cell)
        window = line[max(0, index - FIVE) : index + FIVE + 1]
        windows.append((window, window.index(cell)))
    return windows


@lru_cache(maxsize=4096)
def _shape(marks: str, index: int) -> Shape:
    start, stop = run_around(marks, index)
    if fives := _five_points(marks, index):
        # Two ways to five are one four if they are the ends of the same four stones.
        return Shape(stop - start, 1 if _is_straight(fives) else len(fives), ())
    straight_four_at = tuple(
        end
        for end in _open_ends(marks, index)
        if _is_straight(_five_points(marked(marks, end, STONE), index))
    )
    return Shape(stop - start, 0, straight_four_at)


def _open_ends(marks: str, index: int) -> list[int]:
    start, stop = run_around(marks, index)
    return [end for end in (start - 1, stop) if 0 <= end < len(marks) and marks[end] == EMPTY]


def _five_points(marks: str, index: int) -> list[int]:
    runs = {end: run_around(marked(marks, end, STONE), index) for end in _open_ends(marks, index)}
    return [end for end, (start, stop) in runs.items() if stop - start == FIVE]


def _is_straight(five_points: list[int]) -> bool:
    return len(five_points) == 2 and five_points[1] - five_points[0] == FIVE
