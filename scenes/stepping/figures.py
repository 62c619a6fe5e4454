"""A tree as it is drawn: small boards in rows below the large one, which is its root."""

from collections.abc import Mapping
from enum import Enum, auto
from functools import partial
from math import copysign, sqrt
from typing import NamedTuple

from game.position import EMPTY, Side
from game.rules.three import GRID
from game.stepping.small_board import CELLS, SmallBoard
from scenes.kit.layout import Layout, square
from scenes.kit.marks import mark_strokes
from scenes.kit.motion import clamp, lerp
from scenes.kit.painter import Painter
from scenes.kit.palette import mix
from scenes.kit.shapes import CENTRE_X, Ink, Point
from scenes.kit.theme import Theme

ROOT_PX, ROOT_Y = 100, 62
ROOT_FOOT = CENTRE_X, ROOT_Y + ROOT_PX / 2
ROOT_TAG = CENTRE_X + ROOT_PX / 2 + 32, ROOT_Y
ROOT_TAG_SCALE = 1.65
NODE_PX = 38
FIRST_ROW_Y, ROW_PITCH, ROWS = 153, 62, 3
ROW_WIDTH, WIDEST_PITCH = 396, 84
TAG_PX = 16
TAG_RISE = (NODE_PX + TAG_PX) / 2 - 1
BUS_DROP = 5
"""Branches run sideways this far below a board, clear of the tags of the next row."""

Path = tuple[int, ...]


class Tone(Enum):
    WAITING = auto()
    SEEN = auto()
    ON_THE_WAY = auto()
    """Between the root and the board that the step is about."""
    CURRENT = auto()
    CUT = auto()
    IMAGINED = auto()
    """A rollout's, which never joins the tree."""


class Tag(NamedTuple):
    text: str
    colour: str
    is_final: bool = True


class Figure(NamedTuple):
    x: float
    y: float
    board: SmallBoard
    move: str
    tone: Tone
    tag: Tag | None = None
    note: str = ""
    """Written beneath it."""
    visited: float = 0
    """If the tree below it is folded, the share of that which the search has seen."""
    fold_px: float = 0
    """The height of the triangle that stands for it, where there is room for one."""

    @property
    def tag_point(self) -> Point:
        return self.x, self.y - TAG_RISE


Figures = Mapping[Path, Figure]


def row_y(depth: float, top: float) -> float:
    """`top` is the depth of the first row in sight."""
    return FIRST_ROW_Y + (depth - top) * ROW_PITCH


def slot_x(index: float, count: int, widest: float = WIDEST_PITCH) -> float:
    return CENTRE_X + (index - (count - 1) / 2) * min(widest, ROW_WIDTH / count)


def fold_px(depth: int, top: int) -> float:
    """All the room below that row, but for a note's."""
    return max(0, row_y(ROWS, 1) - row_y(depth, top) - 26)


def top_row(depth: int, deepest: int) -> int:
    """So that the row at `depth` is in sight with its neighbours, and no room is left empty."""
    return max(1, min(depth - 1, deepest - ROWS + 1))


def in_sight(y: float) -> float:
    """1 for a row that is shown, down to 0 for one that has scrolled away."""
    beyond = max(FIRST_ROW_Y - y, y - row_y(ROWS, 1))
    return clamp(1 - beyond / (ROW_PITCH * 0.4))


def foot_of(parent: Figure | None) -> Point:
    """Where its branches start. Those of a row that has scrolled away hang from the root."""
    if parent is None:
        return ROOT_FOOT
    away = clamp((FIRST_ROW_Y - parent.y) / ROW_PITCH)
    return lerp(parent.x, CENTRE_X, away), max(ROOT_FOOT[1], parent.y + NODE_PX / 2)


def branch(foot: Point, child: Figure) -> tuple[float, ...]:
    """Down, across and down again, with its last corner rounded."""
    (x, y), bus, end = foot, foot[1] + BUS_DROP, child.y - NODE_PX / 2
    if abs(child.x - x) < 1:
        return x, y, child.x, end
    turn = copysign(min(7, abs(child.x - x) / 2), child.x - x)
    corner = child.x - turn, bus, child.x - turn * 0.3, bus + 2, child.x, bus + 7
    return x, y, x + turn * 0.15, bus - 1.5, x + turn * 0.6, bus, *corner, child.x, end


def branch_ink(tone: Tone, theme: Theme) -> Ink:
    if tone in (Tone.ON_THE_WAY, Tone.CURRENT):
        return Ink(theme.accent, 2.6)
    if tone is Tone.IMAGINED:
        return Ink(theme.accent, 2, dash=(1, 4))
    if tone is Tone.SEEN:
        return Ink(theme.muted, 1.4)
    return Ink(mix(theme.ground, theme.muted, 0.4), 1.2, dash=(2, 4) if tone is Tone.CUT else ())


def draw_node(painter: Painter, figure: Figure, theme: Theme) -> None:
    """About (0, 0)."""
    tone, layout = figure.tone, Layout.fit(GRID, NODE_PX - 4, 0, 0)
    quiet = mix(theme.ground, theme.muted, 0.4)
    frame = {
        Tone.WAITING: Ink(quiet, 1),
        Tone.CUT: Ink(quiet, 1, dash=(2, 3)),
        Tone.SEEN: Ink(mix(theme.tile, theme.muted, 0.55), 1, theme.tile),
        Tone.ON_THE_WAY: Ink(theme.accent, 1.6, theme.tile),
        Tone.CURRENT: Ink(theme.accent, 3, theme.tile),
        Tone.IMAGINED: Ink(theme.accent, 1.2, dash=(2, 3)),
    }[tone]
    if figure.fold_px:
        _draw_fold(painter, figure, theme)
    elif figure.visited:
        painter.box(square(2.5, 2.5, NODE_PX), 6, Ink(quiet, 1))
    painter.box(square(0, 0, NODE_PX), 6, frame)
    if tone is Tone.CUT:
        slashes = [(-6, y + 2, 6, y - 2) for y in (-TAG_RISE - 3, -TAG_RISE + 2)]
        painter.strokes(slashes, Ink(theme.text, 1.8))
    painter.strokes(layout.dividers(1.5), Ink(mix(theme.tile, theme.muted, 0.35), 0.8))
    is_faint = tone in (Tone.WAITING, Tone.CUT)
    colours = {side: quiet if is_faint else theme.marks[side] for side in Side}
    marks, last = figure.board.marks, CELLS[figure.move]
    for side, colour in colours.items():
        cells = [at for at, mark in enumerate(marks) if mark == side and at != last]
        strokes = [mark_strokes(side, *layout.centre(at), 3.2, segments=12) for at in cells]
        painter.strokes([one for mark in strokes for one in mark], Ink(colour, 1.5))
    _draw_last_move(painter, Side(marks[last]), layout.centre(last), tone, theme)
    if (line := figure.board.winning_line) and not is_faint:
        painter.line(*layout.span(line, 0.3), Ink(theme.wins[Side(marks[line[0]])], 2))


def _draw_last_move(painter: Painter, side: Side, at: Point, tone: Tone, theme: Theme) -> None:
    """Solid, since it is all that tells a board from its neighbours."""
    strokes = mark_strokes(side, *at, 3.1, segments=12)
    if tone is Tone.CUT:
        painter.strokes(strokes, Ink(mix(theme.ground, theme.muted, 0.7), 1.7))
    elif tone is Tone.WAITING:
        painter.strokes(strokes, Ink(theme.marks[side], 1.7))
    else:
        painter.box(square(*at, 11.5), 3, Ink(fill=theme.marks[side]))
        painter.strokes(strokes, Ink(theme.backing, 1.7))


def _draw_fold(painter: Painter, figure: Figure, theme: Theme) -> None:
    """What was visited fills its share of the triangle's area. The rest waits, or was cut."""

    def triangle(share: float, ink: Ink) -> None:
        top, reach = NODE_PX / 2, NODE_PX / 2 * sqrt(share)
        foot = top + figure.fold_px * sqrt(share)
        painter.polygon((0, top, reach, foot, -reach, foot), ink)

    edge = theme.accent if figure.tone is Tone.CURRENT else theme.muted
    if figure.visited < 1:
        triangle(1, branch_ink(Tone.CUT if figure.visited else figure.tone, theme))
    if figure.visited:
        triangle(figure.visited, Ink(edge, 1.2, mix(theme.ground, edge, 0.3)))


def draw_note(painter: Painter, figure: Figure, theme: Theme) -> None:
    colour = theme.text if figure.tone is Tone.CURRENT else theme.muted
    painter.text(
        figure.note, 0, NODE_PX / 2 + figure.fold_px + 11, 13, colour, bold=True, max_width=41
    )


def draw_tag(painter: Painter, tag: Tag, theme: Theme) -> None:
    """About (0, 0). One that may still change is hollow."""
    width = max(22, 8 + 8 * len(tag.text))
    solid = Ink(tag.colour, 1, tag.colour)
    ink = solid if tag.is_final else Ink(tag.colour, 1.5, theme.tile)
    on_solid = theme.outline if tag.colour == theme.advice else theme.backing
    painter.box((-width / 2, -TAG_PX / 2, width, TAG_PX), TAG_PX / 2, ink)
    painter.text(tag.text, 0, 0, 14, on_solid if tag.is_final else theme.text, bold=True)


def draw_figure(painter: Painter, name: str, figure: Figure, alpha: float, theme: Theme) -> None:
    def draw(stamp: Painter, still: Figure) -> None:
        draw_node(stamp, still, theme)
        if still.note:
            draw_note(stamp, still, theme)
        if still.tag:
            with stamp.group(0, -TAG_RISE):
                draw_tag(stamp, still.tag, theme)

    unplaced = figure._replace(x=0, y=0)
    with painter.group(figure.x, figure.y, alpha=alpha):
        painter.stamp(name, unplaced, partial(draw, still=unplaced))


def added_marks(before: str, after: str) -> dict[int, Side]:
    pairs = enumerate(zip(before, after, strict=True))
    return {cell: Side(mark) for cell, (was, mark) in pairs if was == EMPTY != mark}
