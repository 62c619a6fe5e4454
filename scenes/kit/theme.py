"""The stage's colours, by role. A scene takes every colour from the theme of its view."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from game.position import Side
from scenes.kit import palette
from scenes.kit.palette import NIGHT, SKY, WHITE, mix
from scenes.kit.shapes import CENTRE_X, CENTRE_Y, Gradient, Ink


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


class Goban(NamedTuple):
    """A Gomoku board and the stones that go with it."""

    board: str
    lines: str
    accent: str
    warning: str
    win: str
    stones: Mapping[Side, Stone]


@dataclass(frozen=True)
class Theme:
    """Colours are `#rrggbb`. Those that are mixed from others follow them."""

    ground: str
    backing: str
    """Behind text that lies over the board, and of writing on a solid colour."""
    tile: str
    lit_tile: str
    lines: str
    text: str
    muted: str
    """Labels and guides."""
    first: str
    second: str
    accent: str
    warning: str
    advice: str
    """The coach's best moves, threats and hint."""
    cursor: str
    shadow: str

    # The blackboard.
    chalk: str
    slate: str
    slate_edge: str
    wood: str
    pale_wood: str
    dark_wood: str

    # Gomoku.
    goban_lines: str
    first_stone: Stone
    second_stone: Stone
    wooden_goban: Goban = field(hash=False)
    """For a person who chooses black and white stones."""
    black_ring: str
    white_ring: str
    """These two stand for those stones on the page."""

    def __post_init__(self) -> None:
        for role, colour in vars(self).items():
            if not (isinstance(colour, Stone | Goban) or re.fullmatch("#[0-9a-fA-F]{6}", colour)):
                raise ValueError(f"the theme's {role} must be #rrggbb, not {colour!r}")

    @cached_property
    def marks(self) -> Mapping[Side, str]:
        return {Side.FIRST: self.first, Side.SECOND: self.second}

    @cached_property
    def outlooks(self) -> Mapping[int, str]:
        """By the sign of a score."""
        return {1: self.accent, 0: self.text, -1: self.second}

    @cached_property
    def win(self) -> str:
        return mix(self.first, self.text, 0.35)

    @cached_property
    def playable_tile(self) -> str:
        return mix(self.tile, self.lit_tile, 0.8)

    @cached_property
    def cursor_ink(self) -> Ink:
        return Ink(self.cursor, 2.5)

    @cached_property
    def ground_ink(self) -> Ink:
        stops = (0, self.ground), (1, mix(self.backing, self.ground, 0.4))
        return Ink(fill=Gradient(stops, (CENTRE_X, CENTRE_Y, 270)))

    @cached_property
    def goban(self) -> Goban:
        stones = {Side.FIRST: self.first_stone, Side.SECOND: self.second_stone}
        return Goban(self.tile, self.goban_lines, self.text, self.warning, self.win, stones)


def _dome(edge: str, body: str, glint: str, ghost: str, writing: str, size: float) -> Stone:
    discs = Disc(edge, 1), Disc(body, size, -0.05, -0.08)
    return Stone(ghost, discs, writing, (Disc(glint, 0.17, -0.38, -0.42),))


DARK = Theme(
    ground=palette.DUSK,
    backing=NIGHT,
    tile=palette.TILE,
    lit_tile=palette.LIT_TILE,
    lines=palette.LINE,
    text=palette.CREAM,
    muted=palette.MUTED,
    first=palette.MINT,
    second=palette.PINK,
    accent=SKY,
    warning=palette.PINK,
    advice=palette.GOLD,
    cursor=WHITE,
    shadow=palette.BLACK,
    chalk=palette.CREAM,
    slate="#20354a",
    slate_edge="#172138",
    wood="#7d5d55",
    pale_wood="#ab8570",
    dark_wood="#4a3745",
    goban_lines="#7f7bae",
    # The first player's stones are domes with a glint; the second player's are ringed.
    first_stone=_dome("#e2485a", "#ff7070", "#ffc4bd", "#ff7070", NIGHT, 0.87),
    second_stone=Stone(SKY, (Disc(SKY, 1), Disc("#2a6bd4", 0.7)), WHITE),
    wooden_goban=Goban(
        board="#d8b273",
        lines="#654a24",
        accent="#0f4be0",
        warning="#a3122f",
        win="#0b6b4c",
        stones={
            Side.FIRST: _dome("#101018", "#282834", "#7c7c8e", "#101018", WHITE, 0.84),
            Side.SECOND: Stone(
                WHITE, (Disc("#4a3820", 1), Disc("#e4ded0", 0.92), Disc(WHITE, 0.7)), NIGHT
            ),
        },
    ),
    black_ring="#8c8aa3",
    white_ring=WHITE,
)

LIGHT = replace(DARK, ground="#fffcf5", backing="#f1ebdd", tile="#ece6f4", text="#1f1b4d")

THEMES = {"dark": DARK, "light": LIGHT}
