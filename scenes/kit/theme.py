"""The stage's colours, by role. A scene takes every colour from the theme of its view."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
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
    """For a line that is drawn without regard to who won."""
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
    """X, and whatever is good for X."""
    second: str
    draw: str
    accent: str
    """Mechanisms and gauges, never a result."""
    warning: str
    advice: str
    """The coach's best moves, threats and hint."""
    cursor: str

    # Light and shade, which do not swap places when the ground turns pale.
    first_wash: str
    second_wash: str
    """A side's colour for tints and glows. Thinned, a dark ink would only look dirty."""
    well: str
    """A hollow in a solid board."""
    faint: str
    """What should hardly be noticed, such as a poor move."""
    outline: str
    """Dark, around something bright."""
    sheen: str
    shade: str
    shadow: str
    shadow_strength: float
    fading: float
    """The power to which `faded` raises an alpha."""
    win_tint: float
    """The share of the text's colour in a winning line."""

    # The blackboard, which is dark in any room.
    chalk: str
    first_chalk: str
    second_chalk: str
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

    shadow_coats: int = 1
    """Each step of a soft shadow is split into this many, as steps show more on a pale ground."""
    inks_shine: bool = True
    """The marks are paler than the ground, so a line in their colour can glow."""
    clear: bool = False
    """No backdrop is painted. `ground` still edges lines and dims tiles."""

    def __post_init__(self) -> None:
        for role, colour in vars(self).items():
            if isinstance(colour, str) and not re.fullmatch("#[0-9a-fA-F]{6}", colour):
                raise ValueError(f"the theme's {role} must be #rrggbb, not {colour!r}")

    def faded(self, alpha: float) -> float:
        """For a ghost or a beaten mark. Ink on paper loses its contrast sooner than light does."""
        return float(alpha**self.fading)

    @cached_property
    def marks(self) -> Mapping[Side, str]:
        return {Side.FIRST: self.first, Side.SECOND: self.second}

    @cached_property
    def washes(self) -> Mapping[Side, str]:
        return {Side.FIRST: self.first_wash, Side.SECOND: self.second_wash}

    @cached_property
    def outlooks(self) -> Mapping[int, str]:
        """By the sign of a score."""
        return {1: self.first, 0: self.draw, -1: self.second}

    @cached_property
    def wins(self) -> Mapping[Side, str]:
        """The winning line is a shade off its marks, so that it stands out from them."""
        return {side: mix(mark, self.text, self.win_tint) for side, mark in self.marks.items()}

    @property
    def win(self) -> str:
        return self.wins[Side.FIRST]

    @cached_property
    def playable_tile(self) -> str:
        return mix(self.tile, self.lit_tile, 0.8)

    @cached_property
    def cursor_ink(self) -> Ink:
        return Ink(self.cursor, 2.5)

    @cached_property
    def ground_ink(self) -> Ink:
        if self.clear:
            return Ink()
        stops = (0, self.ground), (1, mix(self.backing, self.ground, 0.4))
        return Ink(fill=Gradient(stops, (CENTRE_X, CENTRE_Y, 270)))

    @cached_property
    def goban(self) -> Goban:
        stones = {Side.FIRST: self.first_stone, Side.SECOND: self.second_stone}
        return Goban(self.tile, self.goban_lines, self.text, self.warning, self.win, stones)


def dome(edge: str, body: str, glint: str, ghost: str, writing: str, size: float) -> Stone:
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
    draw=palette.CREAM,
    accent=SKY,
    warning=palette.ORANGE,
    advice=palette.GOLD,
    cursor=WHITE,
    first_wash=palette.MINT,
    second_wash=palette.PINK,
    well="#312e65",
    faint=palette.MUTED,
    outline=NIGHT,
    sheen=palette.MUTED,
    shade=NIGHT,
    shadow=palette.BLACK,
    shadow_strength=1,
    fading=1,
    win_tint=0.35,
    chalk=palette.CREAM,
    first_chalk="#8ae9c3",
    second_chalk="#fda2ba",
    slate="#20354a",
    slate_edge="#172138",
    wood="#7d5d55",
    pale_wood="#ab8570",
    dark_wood="#4a3745",
    goban_lines="#7f7bae",
    # The first player's stones are domes with a glint; the second player's are ringed.
    first_stone=dome("#e2485a", "#ff7070", "#ffc4bd", "#ff7070", NIGHT, 0.87),
    second_stone=Stone(SKY, (Disc(SKY, 1), Disc("#2a6bd4", 0.7)), WHITE),
    wooden_goban=Goban(
        board="#d8b273",
        lines="#654a24",
        accent="#0f4be0",
        warning="#963200",
        win="#0b6b4c",
        stones={
            Side.FIRST: dome("#101018", "#282834", "#7c7c8e", "#101018", WHITE, 0.84),
            Side.SECOND: Stone(
                WHITE, (Disc("#4a3820", 1), Disc("#e4ded0", 0.92), Disc(WHITE, 0.7)), NIGHT
            ),
        },
    ),
    black_ring="#8c8aa3",
    white_ring=WHITE,
)

_PAPER, _INK = "#fffdf8", "#1f1b4d"

LIGHT = Theme(
    ground=_PAPER,
    backing="#fbf7ee",
    tile="#f4eee2",
    lit_tile="#e6e1f8",
    lines="#666094",
    text=_INK,
    muted="#585379",
    first="#006f66",
    second="#c01860",
    draw="#625c70",
    accent="#1f5fd6",
    warning="#cc4a00",
    advice="#f2a60d",
    cursor="#120e38",
    first_wash="#00c7b0",
    second_wash="#ff5c9d",
    well="#fcf9f2",
    faint="#b3accb",
    outline=_INK,
    sheen=WHITE,
    shade="#4f4794",
    shadow="#2b2266",
    shadow_strength=0.5,
    fading=0.5,
    win_tint=0.1,
    chalk="#fffaf0",
    first_chalk="#93f0d8",
    second_chalk="#ffbfd3",
    slate="#28504c",
    slate_edge="#1f403f",
    wood="#d6ae78",
    pale_wood="#ecd0a2",
    dark_wood="#b3854f",
    goban_lines="#857d9e",
    first_stone=dome("#a81c2c", "#d6303c", "#ffb3ab", "#cc2936", WHITE, 0.87),
    second_stone=Stone("#1a52b8", (Disc("#1a52b8", 1), Disc("#a8d2ff", 0.66)), _INK),
    wooden_goban=DARK.wooden_goban._replace(board="#e8c78d", lines="#70532a"),
    black_ring="#101018",
    white_ring="#958a72",
    shadow_coats=3,
    inks_shine=False,
)

THEMES = {"dark": DARK, "light": LIGHT}
