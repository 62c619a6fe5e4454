"""What one more stone would make along a single line.

Each shape is defined by what a further stone could turn it into, so one short recursion covers
every line length, broken shapes such as `X.XX`, and the rules that need exactly five. Results are
remembered as they are needed; nothing is built at start-up.
"""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from game.position import EMPTY, marked
from game.rules.mnk import run_around

STONE = "X"


class Shape(IntEnum):
    NOTHING = 0
    OPEN_TWO = 1
    """Can become an open three."""
    THREE = 2
    """Can become a four."""
    OPEN_THREE = 3
    """Can become an open four."""
    FOUR = 4
    """Has one way to five, so the reply is forced."""
    OPEN_FOUR = 5
    """Has two ways to five, so no reply helps."""
    FIVE = 6
    FOUL = 7
    """Forbidden by renju on this line alone."""


_ONE_STONE_BEFORE = {
    Shape.OPEN_FOUR: Shape.OPEN_THREE,
    Shape.FOUR: Shape.THREE,
    Shape.OPEN_THREE: Shape.OPEN_TWO,
}

# A cell's code is the sum of these weights over its four lines. Four of one weight stay below the
# next that matters, so the sum still tells what it is made of, and four of any fit in a byte.
OPEN_TWO, THREE, OPEN_THREE, FOUR, OPEN_FOUR = 1, 3, 13, 53, 63
DOUBLE_THREE, DOUBLE_FOUR = 2 * OPEN_THREE, 2 * FOUR
FOUR_THREE = OPEN_FOUR
"""The lowest code of an open four, or of a four with an open three."""
_WEIGHTS = (0, OPEN_TWO, THREE, OPEN_THREE, FOUR, OPEN_FOUR, OPEN_FOUR, DOUBLE_THREE)


class Goal(NamedTuple):
    """What one side needs to win."""

    length: int
    exact: bool = False
    restricted: bool = False
    """Renju's fouls apply."""


class Stretch(NamedTuple):
    """Per cell, what a stone would make there; 0 on a cell that is taken."""

    weights: bytes
    fives: tuple[int, ...]
    has_open_four: bool


@lru_cache(maxsize=1 << 14)
def stretch(marks: str, goal: Goal) -> Stretch:
    """`marks` is one side's stones and empty cells, between edges or enemy stones."""
    reach = goal.length if goal.exact else goal.length - 1
    shapes = [Shape.NOTHING] * len(marks)
    for at, mark in enumerate(marks):
        start = max(0, at - reach)
        if mark == EMPTY:
            shapes[at] = shape(
                f"{marks[start:at]}{STONE}{marks[at + 1 : at + reach + 1]}", at - start, goal
            )
    return Stretch(
        bytes([_WEIGHTS[one] for one in shapes]),
        tuple(at for at, one in enumerate(shapes) if one is Shape.FIVE),
        Shape.OPEN_FOUR in shapes,
    )


@lru_cache(maxsize=1 << 14)
def shape(marks: str, at: int, goal: Goal) -> Shape:
    """The shape that the stone at that index is part of."""
    length = goal.length
    start, stop = run_around(marks, at)
    if stop - start > length and goal.exact:
        return Shape.FOUL if goal.restricted else Shape.NOTHING
    if stop - start >= length:
        return Shape.FIVE
    if len(marks) < length or marks.count(STONE) < length - 3:
        return Shape.NOTHING
    nearby = range(max(0, at - length + 1), min(len(marks), at + length))
    futures = {
        near: shape(marked(marks, near, STONE), at, goal) for near in nearby if marks[near] == EMPTY
    }
    fives = [near for near, future in futures.items() if future is Shape.FIVE]
    if len(fives) > 1:
        straight = fives[1] - fives[0] == length
        return Shape.OPEN_FOUR if straight or not goal.restricted else Shape.FOUL
    if fives:
        return Shape.FOUR
    return max(
        (_ONE_STONE_BEFORE.get(one, Shape.NOTHING) for one in futures.values()),
        default=Shape.NOTHING,
    )
