"""Where the cells of a flat, square-celled board lie."""

from math import floor, hypot
from typing import NamedTuple

from game.grid import Grid
from scenes.kit.shapes import CENTRE_X, CENTRE_Y, Bounds, Point


class Layout(NamedTuple):
    grid: Grid
    left: float
    top: float
    pitch: float
    """The side of one cell."""

    @staticmethod
    def fit(grid: Grid, side: float, x: float = CENTRE_X, y: float = CENTRE_Y) -> "Layout":
        """The largest board that fits a square of that side, centred on (x, y)."""
        pitch = side / max(grid)
        return Layout(grid, x - pitch * grid.width / 2, y - pitch * grid.height / 2, pitch)

    @property
    def outline(self) -> Bounds:
        return self.left, self.top, self.pitch * self.grid.width, self.pitch * self.grid.height

    def centre(self, cell: int) -> Point:
        (width, _), left, top, pitch = self
        return left + (cell % width + 0.5) * pitch, top + (cell // width + 0.5) * pitch

    def bounds(self, cell: int, inset: float = 0) -> Bounds:
        return square(*self.centre(cell), self.pitch - 2 * inset)

    def cell_at(self, x: float, y: float) -> int | None:
        column, row = floor((x - self.left) / self.pitch), floor((y - self.top) / self.pitch)
        return self.grid.cell(column, row) if self.grid.contains(column, row) else None

    def dividers(self, inset: float = 0) -> list[tuple[float, float, float, float]]:
        """The lines between the cells, stopping `inset` short of the edge."""
        left, top, width, height = self.outline
        xs = [left + column * self.pitch for column in range(1, self.grid.width)]
        ys = [top + row * self.pitch for row in range(1, self.grid.height)]
        return [(x, top + inset, x, top + height - inset) for x in xs] + [
            (left + inset, y, left + width - inset, y) for y in ys
        ]

    def span(self, line: tuple[int, ...], overhang: float) -> tuple[float, float, float, float]:
        """The ends of a stroke through a line of cells, `overhang` cells beyond their centres."""
        (x1, y1), (x2, y2) = self.centre(line[0]), self.centre(line[-1])
        share = overhang * self.pitch / hypot(x2 - x1, y2 - y1)
        across, down = (x2 - x1) * share, (y2 - y1) * share
        return x1 - across, y1 - down, x2 + across, y2 + down


def square(x: float, y: float, side: float) -> Bounds:
    """A square centred on (x, y)."""
    return x - side / 2, y - side / 2, side, side
