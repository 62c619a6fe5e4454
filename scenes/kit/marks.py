"""X and O as a pen draws them, and the small pictures made of them."""

from math import cos, pi, sin, tau

from game.position import EMPTY, Side
from scenes.kit.layout import Layout
from scenes.kit.motion import clamp, lerp
from scenes.kit.painter import Painter
from scenes.kit.shapes import Ink
from scenes.kit.theme import DARK, Theme

MARK_RADIUS = 0.25
"""As a share of the cell."""
CROSS_REACH = 0.9
"""An X whose arms reach as far as an O looks the bigger of the two."""
TOP = -pi / 2
WIN_LINE_COLOUR = DARK.win
WIN_LINE_OVERHANG = 0.3


def mark_strokes(
    side: Side, x: float, y: float, radius: float, progress: float = 1, segments: int = 32
) -> list[list[float]]:
    """A mark as polylines, for boards that bend or roughen it; an O has that many segments."""
    if progress <= 0:
        return []
    if side is Side.SECOND:
        angles = [TOP + tau * progress * step / segments for step in range(segments + 1)]
        return [[at for a in angles for at in (x + radius * cos(a), y + radius * sin(a))]]
    reach = radius * CROSS_REACH
    if progress >= 1:
        left, top, right, bottom = x - reach, y - reach, x + reach, y + reach
        return [[left, top, right, bottom], [right, top, left, bottom]]
    strokes = []
    for lean, share in ((1, clamp(progress * 2)), (-1, clamp(progress * 2 - 1))):
        if share > 0:
            end = lerp(-reach, reach, share)
            strokes.append([x - lean * reach, y - reach, x + lean * end, y + end])
    return strokes


def draw_mark(
    painter: Painter, side: Side, x: float, y: float, radius: float, ink: Ink, progress: float = 1
) -> None:
    """Two diagonals, or a circle running clockwise from the top, as far as the pen has come."""
    if side is Side.SECOND:
        painter.arc(x, y, radius, TOP, tau * progress, ink)
    else:
        painter.strokes(mark_strokes(side, x, y, radius, progress), ink)


def mark_ink(side: Side, width: float, alpha: float = 1, theme: Theme = DARK) -> Ink:
    return Ink(theme.marks[side], width, alpha=theme.faded(alpha))


def draw_mark_emblem(painter: Painter, side: Side, radius: float, theme: Theme = DARK) -> None:
    """A side's mark about (0, 0), for badges and legends."""
    draw_mark(painter, side, 0, 0, radius, mark_ink(side, radius * 0.4, 1, theme))


def brackets(x: float, y: float, reach: float) -> list[tuple[float, ...]]:
    """The four corners of a square about (x, y), which point out the computer's move."""
    corners = [(across, down) for across in (-reach, reach) for down in (-reach, reach)]
    return [(x + a * 0.45, y + d, x + a, y + d, x + a, y + d * 0.45) for a, d in corners]


def draw_small_board(
    painter: Painter, layout: Layout, cells: str, alpha: float = 1, theme: Theme = DARK
) -> None:
    """A whole position at a glance, with no effects."""
    pitch = layout.pitch
    painter.strokes(
        layout.dividers(pitch * 0.08),
        Ink(theme.lines, max(0.6, pitch * 0.04), alpha=theme.faded(alpha)),
    )
    for cell, mark in enumerate(cells):
        if mark != EMPTY:
            ink = mark_ink(Side(mark), max(1.1, pitch * 0.1), alpha, theme)
            draw_mark(painter, Side(mark), *layout.centre(cell), pitch * MARK_RADIUS, ink)


def draw_win_line(
    painter: Painter, layout: Layout, line: tuple[int, ...], progress: float, ink: Ink
) -> None:
    if line and progress > 0:
        x1, y1, x2, y2 = layout.span(line, WIN_LINE_OVERHANG)
        painter.line(x1, y1, lerp(x1, x2, progress), lerp(y1, y2, progress), ink)
