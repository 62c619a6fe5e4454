"""The 3x3 board, which tic-tac-toe is played on and ultimate is made of."""

from functools import lru_cache

from game.grid import Grid
from game.position import Side

GRID = Grid(3, 3)
CENTRE = 4
LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))


@lru_cache(maxsize=1024)
def completed_line(cells: str) -> tuple[int, ...]:
    """The first line that one side holds whole, or nothing."""
    for a, b, c in LINES:
        if cells[a] == cells[b] == cells[c] and cells[a] in (Side.FIRST, Side.SECOND):
            return a, b, c
    return ()
