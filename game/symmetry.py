"""The eight symmetries of a square board: four rotations, each with and without a reflection.

A position plays the same under all of them, so whatever is known about one variant is known about
the rest. Boards are `Position.cells` strings.
"""

from functools import cache
from typing import NamedTuple

from game.grid import Grid

Permutation = tuple[int, ...]
"""For each cell, the cell that it is carried to."""


class Transform(NamedTuple):
    """Left and right swapped if `mirrored`, then that many quarter turns clockwise."""

    mirrored: bool
    turns: int

    def carry(self, x: float, y: float) -> tuple[float, float]:
        """Where a point goes, measured right and down from the board's centre."""
        if self.mirrored:
            x = -x
        for _ in range(self.turns):
            x, y = -y, x
        return x, y


SYMMETRIES = tuple(Transform(mirrored, turns) for mirrored in (False, True) for turns in range(4))
"""The first leaves the board as it is."""


@cache
def permutations(grid: Grid) -> tuple[Permutation, ...]:
    """One table for each of `SYMMETRIES`, in that order."""
    if grid.width != grid.height:
        raise ValueError(f"a {grid.width}x{grid.height} board is not square")
    middle = (grid.width - 1) / 2

    def carried(cell: int, transform: Transform) -> int:
        column, row = grid.place(cell)
        x, y = transform.carry(column - middle, row - middle)
        return grid.cell(round(x + middle), round(y + middle))

    return tuple(tuple(carried(cell, one) for cell in range(grid.size)) for one in SYMMETRIES)


def permuted(cells: str, table: Permutation) -> str:
    """The board with each mark carried to where the table sends it."""
    moved = list(cells)
    for mark, destination in zip(cells, table, strict=True):
        moved[destination] = mark
    return "".join(moved)


def variants(grid: Grid, cells: str) -> list[str]:
    """The board under each of `SYMMETRIES`. A symmetric board repeats itself."""
    return [permuted(cells, table) for table in permutations(grid)]


def canonical(grid: Grid, cells: str) -> str:
    """The one spelling that all of a board's variants share: the smallest."""
    return min(variants(grid, cells))


def twins(grid: Grid, cells: str, cell: int) -> list[int]:
    """The other cells that this board's own symmetry makes the same move as `cell`."""
    unchanging = (table for table in permutations(grid) if permuted(cells, table) == cells)
    return sorted({table[cell] for table in unchanging} - {cell})
