"""What a freestyle Gomoku position demands of the side to move, in order of urgency."""

from enum import StrEnum
from functools import cache

from game.grid import Grid, lines_through
from game.position import EMPTY, Side

FIVE = 5


class Duty(StrEnum):
    WIN = "win"
    BLOCK = "block"
    OPEN_FOUR = "open-four"
    STOP_THREE = "stop-three"


def duty_of(grid: Grid, cells: str, side: Side) -> tuple[Duty, set[int]]:
    """The most urgent duty, and every cell that does it. There must be a threat on the board."""
    mine, theirs = (_gaps(grid, cells, one) for one in (side, side.other))
    if fives := _fives(mine):
        return Duty.WIN, fives
    if fives := _fives(theirs):
        return Duty.BLOCK, fives
    if fours := _open_fours(mine):
        return Duty.OPEN_FOUR, fours
    near = {cell for gap in theirs for cell in gap}
    stops = {cell for cell in near if not _open_fours([gap for gap in theirs if cell not in gap])}
    return Duty.STOP_THREE, stops


@cache
def runs_through(grid: Grid, cell: int) -> list[range]:
    """Each run of five cells that has this one in it."""
    return [
        line[start : start + FIVE]
        for line in lines_through(grid, cell)
        for start in range(max(0, line.index(cell) - FIVE + 1), line.index(cell) + 1)
        if start + FIVE <= len(line)
    ]


def _gaps(grid: Grid, cells: str, side: Side) -> list[set[int]]:
    """The empty cells of each run that this side could fill in one move or two."""
    stones = [cell for cell, mark in enumerate(cells) if mark == side]
    gaps = []
    for run in {run for stone in stones for run in runs_through(grid, stone)}:
        marks = cells[run.start : run.stop : run.step]
        if marks.count(side) >= FIVE - 2 and side.other not in marks:
            gaps.append({cell for cell in run if cells[cell] == EMPTY})
    return gaps


def _fives(gaps: list[set[int]]) -> set[int]:
    return {cell for gap in gaps if len(gap) == 1 for cell in gap}


def _open_fours(gaps: list[set[int]]) -> set[int]:
    """The cells that leave two ways to make five."""
    near = {cell for gap in gaps for cell in gap}
    return {cell for cell in near if len(_fives([gap - {cell} for gap in gaps])) > 1}
