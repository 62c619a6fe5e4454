"""Gomoku's stones, and the colours of the board that each set of them lies on."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.position import Side
from scenes.kit.layout import Layout
from scenes.kit.marks import WIN_LINE_COLOUR
from scenes.kit.painter import Painter
from scenes.kit.palette import CREAM, NIGHT, PINK, SKY, TILE, WHITE
from scenes.kit.shapes import Ink, Point
from scenes.kit.view import Look

STONE_RADIUS = 0.46
"""As a share of the distance between points."""
DOT_LENGTH = 0.01
"""Some browsers draw nothing for a stroke of no length."""

Move = tuple[int, int]
"""How many moves came before it, and its point."""


class Disc(NamedTuple):
    """One coat of paint on a stone. Lengths are shares of the stone's radius."""

    colour: str
    radius: float
    across: float = 0
    down: float = 0


class Stone(NamedTuple):
    colour: str
    """Of its ghost, and of the ripple where it lands."""
    discs: tuple[Disc, ...]
    writing: str
    """Of a number or a pip on its face."""
    glint: tuple[Disc, ...] = ()


class Theme(NamedTuple):
    board: str
    lines: str
    accent: str
    warning: str
    win: str
    stones: Mapping[Side, Stone]


# The first player's stones are domes with a glint; the second player's are ringed.
RED = Stone(
    "#ff7070",
    (Disc("#e2485a", 1), Disc("#ff7070", 0.87, -0.05, -0.08)),
    NIGHT,
    (Disc("#ffc4bd", 0.17, -0.38, -0.42),),
)
BLUE = Stone(SKY, (Disc(SKY, 1), Disc("#2a6bd4", 0.7)), WHITE)
SLATE = Stone(
    "#101018",
    (Disc("#101018", 1), Disc("#282834", 0.84, -0.05, -0.08)),
    WHITE,
    (Disc("#7c7c8e", 0.17, -0.38, -0.42),),
)
SHELL = Stone(WHITE, (Disc("#4a3820", 1), Disc("#e4ded0", 0.92), Disc(WHITE, 0.7)), NIGHT)

INDIGO = Theme(TILE, "#7f7bae", CREAM, PINK, WIN_LINE_COLOUR, {Side.FIRST: RED, Side.SECOND: BLUE})
WOOD = Theme(
    "#d8b273", "#654a24", "#0f4be0", "#a3122f", "#0b6b4c", {Side.FIRST: SLATE, Side.SECOND: SHELL}
)


def theme_for(look: Look) -> Theme:
    return WOOD if look.black_and_white else INDIGO


def draw_dots(painter: Painter, centres: Iterable[Point], radius: float, colour: str) -> None:
    """Any number of discs as one shape: each is the round cap of a very short stroke."""
    painter.strokes([(x, y, x + DOT_LENGTH, y) for x, y in centres], Ink(colour, 2 * radius))


def draw_stones(
    painter: Painter, stone: Stone, centres: Sequence[Point], radius: float, glint: bool = True
) -> None:
    for disc in stone.discs + (stone.glint if glint else ()):
        with painter.group(disc.across * radius, disc.down * radius):
            draw_dots(painter, centres, disc.radius * radius, disc.colour)


def draw_moves(
    painter: Painter, layout: Layout, look: Look, moves: Sequence[Move], size: float = 1
) -> None:
    """The stones of those moves, numbered if the look asks for it."""
    radius = layout.pitch * STONE_RADIUS * size
    for parity, side in enumerate(Side):
        stone = theme_for(look).stones[side]
        centres = {ply: layout.centre(cell) for ply, cell in moves if ply % 2 == parity}
        if centres:
            draw_stones(painter, stone, list(centres.values()), radius, not look.move_numbers)
        if look.move_numbers:
            for ply, (x, y) in centres.items():
                number = str(ply + 1)
                height = radius * (1.08 if len(number) < 3 else 0.84)
                painter.text(number, x, y, height, stone.writing, bold=True)


def draw_ghost(painter: Painter, stone: Stone, centre: Point, radius: float, alpha: float) -> None:
    """A stone that is not there yet. Its outline stays firm however faint its body is."""
    painter.circle(*centre, radius, Ink(fill=stone.colour, alpha=alpha))
    painter.circle(*centre, radius * 0.93, Ink(stone.discs[0].colour, radius * 0.14))
