"""The letters and numbers along a game's board."""

from collections.abc import Callable

from game.grid import Grid
from scenes.kit.layout import Layout
from scenes.kit.motion import clamp
from scenes.kit.painter import Painter
from scenes.kit.shapes import Point
from scenes.kit.theme import Theme

CSS_PX, SMALLEST, LARGEST = 13, 4.5, 9.5
MARGIN = 12
"""All that there is between a board and the edge of the central square."""


def coordinate_size(css_scale: float) -> float:
    """Small print on any screen. In steps, so that a resize seldom repaints a layer."""
    return clamp(round(2 * CSS_PX / css_scale) / 2, SMALLEST, LARGEST) if css_scale else LARGEST


def label_cells(painter: Painter, layout: Layout, theme: Theme, size: float = 12) -> None:
    """For a showcase board that names cells in its words."""
    draw_coordinates(painter, layout.grid, layout.centre, layout.pitch / 2 + 1, size, theme)


def draw_coordinates(
    painter: Painter,
    grid: Grid,
    centre: Callable[[int], Point],
    reach: float,
    size: float,
    theme: Theme,
) -> None:
    """Left of the cells and below them. A cell is drawn `reach` beyond its centre."""
    away = reach + MARGIN / 2
    for cell in range(grid.size - grid.width, grid.size):
        x, y = centre(cell)
        painter.text(grid.name(cell)[0], x, y + away - 0.5, size, theme.muted)
    for cell in range(0, grid.size, grid.width):
        x, y = centre(cell)
        painter.text(grid.name(cell)[1:], x - away, y, size, theme.muted, max_width=MARGIN - 2)
