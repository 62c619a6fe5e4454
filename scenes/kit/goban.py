"""A board that is played on its intersections: lines, star points and coordinates.

Everything is drawn for a layout and the frame that it is seen through, so the same code serves
the whole board and a magnified part of it.
"""

from functools import cache
from math import ceil, floor

from game.grid import Grid
from scenes.kit.coordinates import LARGEST, MARGIN
from scenes.kit.layout import Layout, square
from scenes.kit.painter import Painter
from scenes.kit.shapes import CENTRE_X, HEIGHT, Bounds, Ink, Point
from scenes.kit.stones import draw_dots
from scenes.kit.theme import DARK, Goban, Theme

RULER, RIM = MARGIN, 7
"""The room for coordinates, left and below, and the gap on the other two sides."""
SIDE = HEIGHT - RULER - RIM
LEFT, TOP = CENTRE_X - HEIGHT / 2 + RULER, RIM
FRAME: Bounds = LEFT, TOP, SIDE, SIDE
"""With its coordinates, this fills the central square, which is all that a phone shows."""
CORNER = 6
NUMBERS_X, LETTERS_Y = LEFT - RULER / 2, TOP + SIDE + RULER / 2 - 0.5


def whole_board(grid: Grid, with_coordinates: bool = True) -> Layout:
    if with_coordinates:
        return Layout(grid, LEFT, TOP, SIDE / grid.width)
    return Layout.fit(grid, SIDE)


def frame_of(whole: Layout) -> Bounds:
    return whole.left, whole.top, SIDE, SIDE


@cache
def star_points(grid: Grid) -> frozenset[int]:
    """Near the corners; in the centre if there is one; and on the sides of a large board."""
    size = grid.width
    near = 3 if size >= 12 else 2
    lines = [near, size - 1 - near] + ([size // 2] if size % 2 and size > 15 else [])
    stars = {grid.cell(column, row) for column in lines for row in lines}
    return frozenset(stars | {grid.centre} if size % 2 else stars)


def in_sight(layout: Layout, frame: Bounds) -> tuple[range, range]:
    """The columns and the rows of which any part shows."""
    left, top, side, _ = frame

    def lines(start: float) -> range:
        first, last = floor(start / layout.pitch), ceil((start + side) / layout.pitch)
        return range(max(0, first), min(layout.grid.width, last))

    return lines(left - layout.left), lines(top - layout.top)


def draw_board(painter: Painter, layout: Layout, frame: Bounds, theme: Goban) -> None:
    grid, width = layout.grid, 0.35 + layout.pitch * 0.02
    (left, top), (right, bottom) = layout.centre(0), layout.centre(grid.size - 1)
    columns, rows = in_sight(layout, frame)
    xs = [left + column * layout.pitch for column in columns]
    ys = [top + row * layout.pitch for row in rows]
    painter.box(frame, CORNER, Ink(fill=theme.board))
    lines = [(x, top, x, bottom) for x in xs] + [(left, y, right, y) for y in ys]
    painter.strokes(lines, Ink(theme.lines, width))
    painter.box((left, top, right - left, bottom - top), 0, Ink(theme.lines, width * 1.8))
    draw_dots(painter, map(layout.centre, sorted(star_points(grid))), width * 3, theme.lines)


def draw_coordinates(
    painter: Painter, layout: Layout, theme: Theme = DARK, size: float = LARGEST
) -> None:
    """They keep to the frame's edges, wherever the magnifier has taken their lines."""
    grid = layout.grid
    columns, rows = in_sight(layout, FRAME)
    labels = [_letter(layout, column) for column in columns]
    labels += [_number(layout, grid.cell(0, row)) for row in rows]
    for label in labels:
        if label:
            painter.text(label[0], *label[1], size, theme.muted, max_width=RULER - 2)


def light_coordinates(
    painter: Painter, layout: Layout, cell: int, theme: Theme = DARK, size: float = LARGEST
) -> None:
    for label in (_letter(layout, cell), _number(layout, cell)):
        if label:
            text, (x, y) = label
            side = min(RULER - 1, size * 1.6)
            painter.box(square(x, y, side), side * 0.28, Ink(fill=theme.text))
            painter.text(text, x, y, size, theme.backing, bold=True, max_width=side - 1)


def _letter(layout: Layout, cell: int) -> tuple[str, Point] | None:
    x, _ = layout.centre(cell)
    return (layout.grid.name(cell)[0], (x, LETTERS_Y)) if _fits(x - LEFT) else None


def _number(layout: Layout, cell: int) -> tuple[str, Point] | None:
    _, y = layout.centre(cell)
    return (layout.grid.name(cell)[1:], (NUMBERS_X, y)) if _fits(y - TOP) else None


def _fits(along_ruler: float) -> bool:
    return 4 < along_ruler < SIDE - 4
