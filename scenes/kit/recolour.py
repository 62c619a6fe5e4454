"""A theme in a host page's colours."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from scenes.kit.palette import BLACK, WHITE, channels, mix
from scenes.kit.theme import THEMES, Disc, Stone, Theme, dome

GIVEN = ("ground", "text", "lines", "first", "second", "accent")
"""The roles that a page may set. Where it sets the ground, stage/web/look.js adds the text."""

Recipe = tuple[str, str, float]
"""A colour, another, and the other's share. Each is one of `GIVEN`, or `#rrggbb`."""

_EITHER: dict[str, dict[str, Recipe]] = {
    "ground": {
        "backing": ("ground", "ground", 0),
        "tile": ("ground", "text", 0.06),
        "lit_tile": ("ground", "text", 0.15),
        "well": ("ground", "text", 0.08),
        "lines": ("ground", "text", 0.7),
        "goban_lines": ("ground", "text", 0.5),
    },
    "text": {
        "muted": ("text", "ground", 0.28),
        "draw": ("text", "ground", 0.1),
        "cursor": ("text", "text", 0),
    },
    "lines": {"goban_lines": ("lines", "ground", 0.25)},
    "first": {"first_wash": ("first", "first", 0), "first_chalk": ("first", WHITE, 0.4)},
    "second": {"second_wash": ("second", "second", 0), "second_chalk": ("second", WHITE, 0.4)},
    "accent": {},
}
_ON_THE_GROUND: dict[str, dict[str, Recipe]] = {
    "dark": {
        "faint": ("text", "ground", 0.28),
        "outline": ("ground", BLACK, 0.5),
        "sheen": ("text", "ground", 0.28),
        "shade": ("ground", BLACK, 0.5),
        "slate": ("ground", "#20353c", 0.7),
        "slate_edge": ("ground", "#121d24", 0.7),
    },
    "light": {
        "well": ("ground", WHITE, 0.5),
        "faint": ("text", "ground", 0.66),
        "outline": ("text", "text", 0),
        "shade": ("text", "ground", 0.25),
        "shadow": ("text", "text", 0),
    },
}
RECIPES = {
    name: _EITHER | {"ground": _EITHER["ground"] | more} for name, more in _ON_THE_GROUND.items()
}
"""By theme, then by the given role that they follow. A later one overrides an earlier one."""

_LEAST_CONTRAST = {
    "muted": 4.5,
    "draw": 4.5,
    "first": 4.5,
    "second": 4.5,
    "accent": 4.5,
    "warning": 3,
    "lines": 3,
}


def recoloured(name: str, given: Mapping[str, str], clear: bool = False) -> Theme:
    """`name` is the theme that suits the ground. With nothing given, it is that theme itself."""
    return _recoloured(name, tuple(given.items()), clear) if given or clear else THEMES[name]


def contrast(colour: str, other: str) -> float:
    """As WCAG defines it, from 1 to 21."""
    darker, lighter = sorted(_luminance(one) + 0.05 for one in (colour, other))
    return lighter / darker


def derive(name: str, given: Mapping[str, str], clear: bool = False) -> Theme:
    """Mixes alone, whatever the colours are, so that a poster can repeat them without Python."""
    if unknown := given.keys() - GIVEN:
        raise ValueError(f"a page cannot set the colour of {', '.join(sorted(unknown))}")
    theme = replace(THEMES[name], clear=clear, **dict[str, Any](given))
    colours = vars(theme)
    roles: dict[str, Any] = {
        role: mix(colours.get(colour, colour), colours.get(other, other), share)
        for followed, recipes in RECIPES[name].items()
        if followed in given
        for role, (colour, other, share) in recipes.items()
        if role not in given
    }
    for side, make in _STONES.items():
        if side in given:
            roles[f"{side}_stone"] = make(given[side], theme)
    return replace(theme, **roles)


@lru_cache(maxsize=16)
def _recoloured(name: str, pairs: tuple[tuple[str, str], ...], clear: bool) -> Theme:
    """What the page chose stays as it is. The rest must read, on a ground of any brightness."""
    given = dict(pairs)
    theme = derive(name, given, clear)
    roles: dict[str, Any] = {
        role: _legible(getattr(theme, role), theme.ground, least)
        for role, least in _LEAST_CONTRAST.items()
        if "ground" in given and role not in given
    }
    for side, make in _STONES.items():
        roles[f"{side}_chalk"] = _legible(getattr(theme, f"{side}_chalk"), theme.slate, 4.5)
        stone = getattr(theme, f"{side}_stone")
        if side not in given and contrast(stone.colour, theme.tile) < 3:
            stone = make(_legible(stone.colour, theme.tile, 3), theme)
        writing = _legible(stone.writing, stone.discs[-1].colour, 4.5)
        roles[f"{side}_stone"] = stone._replace(writing=writing)
    return replace(theme, **roles)


def _domed(colour: str, theme: Theme) -> Stone:
    edge, glint = mix(colour, BLACK, 0.18), mix(colour, WHITE, 0.6)
    return dome(edge, colour, glint, colour, theme.ground, 0.87)


def _ringed(colour: str, theme: Theme) -> Stone:
    return Stone(colour, (Disc(colour, 1), Disc(mix(colour, theme.ground, 0.6), 0.68)), theme.text)


_STONES = {"first": _domed, "second": _ringed}


def _legible(colour: str, ground: str, least: float) -> str:
    """Paled or darkened no further than it must be."""
    opposite = _opposite(ground)
    steps = (mix(colour, opposite, tenths / 10) for tenths in range(10))
    return next((step for step in steps if contrast(step, ground) >= least), opposite)


def _opposite(colour: str) -> str:
    return max(WHITE, BLACK, key=lambda one: contrast(one, colour))


def _luminance(colour: str) -> float:
    red, green, blue = (
        one / 3294.6 if one < 11 else ((one + 14.025) / 269.025) ** 2.4 for one in channels(colour)
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
