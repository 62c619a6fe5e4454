"""Gomoku positions, each made by laying a few shapes on an empty board."""

from collections.abc import Iterator
from functools import cache
from itertools import product, zip_longest

from app.bots.exercises.fours import runs_through
from game.chance import Chance
from game.grid import DIRECTIONS, lines_through
from game.match import Match
from game.position import EMPTY, Side
from game.setup import Game, Setup

SETUP = Setup.of(Game.GOMOKU).with_option("size", "15")
GRID = SETUP.grid
_CORNERS = (0, GRID.width - 1, GRID.size - GRID.width, GRID.size - 1)
_BORDER = [cell for cell in range(GRID.size) if {0, GRID.width - 1} & {*GRID.place(cell)}]

# In a shape, `m` is a stone of the side to move and `t` is one of theirs. A second shape is a
# distraction: something less urgent, or that only looks urgent. There is one group for each duty.
SHAPES = (
    ("tmmmm.", ".mmmmt", "mmm.m", "mm.mm", "m.mmm", "mmm.mm", "mm.mm mtttt."),
    ("mtttt.", ".ttttm", "ttt.t", "tt.tt", "t.ttt", "t.ttt ..mmm..", "tt.tt tmmmmt"),
    (
        *("..mmm..", ".mm.m.", ".m.mm.", "t.mmm..", "..mmm.t", ".mmm..", "..mmm."),
        *(".mm.m. ..ttt..", "..mmm.. tmmm..", ".m.mm. mttttm"),
    ),
    (
        *("..ttt..", ".tt.t.", ".t.tt.", "m.ttt..", "..ttt.m", ".ttt..", "..ttt."),
        *(".tt.t. mttt..", "..ttt.. m.ttt.m", ".t.tt. t.mmmt"),
    ),
)
PLACES = 4
"""The middle, an edge, and two corners."""


def positions() -> Iterator[Match]:
    """They are the same at every check."""
    chance = Chance(1)
    for scenes in SHAPES:
        for place, (number, scene), direction in product(
            range(PLACES), enumerate(scenes), range(len(DIRECTIONS))
        ):
            side = Side.after(place + number + direction)
            cells = ""
            while not cells:
                cells = _laid(scene.split(), place, direction, side, chance)
            yield _match(cells)


def _laid(shapes: list[str], place: int, direction: int, side: Side, chance: Chance) -> str:
    """Nothing, if the shapes come too near each other."""
    marks = {"m": side.value, "t": side.other.value, ".": EMPTY}
    laid: dict[int, str] = {}
    for shape in shapes:
        run = chance.pick(_places(len(shape), direction)[place])
        if not _within_reach(laid).isdisjoint(run) or not laid.keys().isdisjoint(run):
            return ""
        laid.update(zip(run, map(marks.__getitem__, shape), strict=True))
        place, direction = -1, chance.pick(range(len(DIRECTIONS)))
    # Lone stones even up the count, so that it is that side's turn.
    stones = [*laid.values()]
    spare = stones.count(Side.FIRST) - stones.count(Side.SECOND) - (side is Side.SECOND)
    for _ in range(abs(spare)):
        crowded = _within_reach(laid).union(laid)
        cell = chance.pick([cell for cell in range(GRID.size) if cell not in crowded])
        laid[cell] = Side.SECOND if spare > 0 else Side.FIRST
    return "".join([laid.get(cell, EMPTY) for cell in range(GRID.size)])


def _within_reach(laid: dict[int, str]) -> set[int]:
    stones = (cell for cell, mark in laid.items() if mark != EMPTY)
    return set[int]().union(*(run for cell in stones for run in runs_through(GRID, cell)))


@cache
def _places(length: int, direction: int) -> tuple[list[range], ...]:
    """The runs that a shape may lie on: for each of the `PLACES`, and then anywhere."""
    lines = dict.fromkeys(lines_through(GRID, cell)[direction] for cell in _BORDER)
    long = [line for line in lines if len(line) >= length]
    runs = [line[at : at + length] for line in long for at in range(len(line) - length + 1)]
    middle = [run for run in runs if GRID.centre in run]
    edges = [run for line in long for run in (line[:length], line[-length:])]
    starts, ends = ([run for run in runs if run[end] in _CORNERS] for end in (0, -1))
    return middle, edges, starts, ends, runs


def _match(cells: str) -> Match:
    stones = ([cell for cell, mark in enumerate(cells) if mark == side] for side in Side)
    moves = [cell for pair in zip_longest(*stones) for cell in pair if cell is not None]
    return Match.of(SETUP, moves)
