"""Finds how each colour of a picture is mixed, so that a page can mix it from a host's colours.

A scene is given a theme of stand-ins, and `mix` answers with a new stand-in and notes its recipe.
"""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple
from unittest.mock import patch

from scenes.kit import recolour
from scenes.kit.palette import mix
from scenes.kit.recolour import GIVEN
from scenes.kit.theme import THEMES, Theme


class Mixed(NamedTuple):
    colour: str
    other: str
    share: float


class Legible(NamedTuple):
    colour: str
    ground: str
    contrast: float
    """Over 1, so that this never equals a `Mixed`."""


class Role(NamedTuple):
    colours: tuple[str, ...]
    """For each choice of which colours a host gives, numbered with one bit a colour."""


Recipe = Mixed | Legible | Role | int
"""A number is a place in `GIVEN`."""

# Scenes keep colours in caches of their own, so a stand-in keeps its meaning for good.
_recipes: dict[str, Recipe] = {}


@cache
def _stand_in(recipe: Recipe) -> str:
    colour = f"#01{len(_recipes):04x}"
    _recipes[colour] = recipe
    return colour


def _noted_mix(colour: str, other: str, share: float) -> str:
    if colour not in _recipes and other not in _recipes:
        return mix(colour, other, share)
    return _stand_in(Mixed(colour, other, round(share, 2)))


@contextmanager
def mixes_noted() -> Iterator[None]:
    """In the scenes that have been imported so far."""
    package = recolour.__name__.removesuffix("kit.recolour")
    with ExitStack() as stack:
        for name, module in list(sys.modules.items()):
            if name.startswith(package) and vars(module).get("mix") is mix:
                stack.enter_context(patch.object(module, "mix", _noted_mix))
        yield


@cache
def stand_in_theme(name: str) -> Theme:
    """Its stones are the theme's own: nothing that is recorded has one."""
    choices = (
        {role: _stand_in(bit) for bit, role in enumerate(GIVEN) if choice >> bit & 1}
        for choice in range(2 ** len(GIVEN))
    )
    with mixes_noted(), patch.object(recolour, "_legible", lambda *how: _stand_in(Legible(*how))):
        themes = [vars(recolour.recoloured(name, given)) for given in choices]
    roles: dict[str, Any] = {
        role: _stand_in(Role(tuple(theme[role] for theme in themes)))
        for role, colour in themes[0].items()
        if isinstance(colour, str) and role in Theme.__dataclass_fields__
    }
    return replace(THEMES[name], **roles)


class ColourTable:
    """`ReelColour` in stage/web/types.d.ts. An entry refers only to earlier ones."""

    def __init__(self) -> None:
        self.entries: list[object] = []
        self._numbers: dict[str, int] = {}

    def number(self, colour: str) -> int:
        if colour not in self._numbers:
            entry = self._entry(colour)
            self._numbers[colour] = len(self.entries)
            self.entries.append(entry)
        return self._numbers[colour]

    def _entry(self, colour: str) -> object:
        if alpha := colour[7:]:
            return {"of": self.number(colour[:7]), "alpha": alpha}
        match _recipes.get(colour):
            case Mixed(one, other, share):
                return [self.number(one), self.number(other), share]
            case Legible(one, ground, contrast):
                return {"of": self.number(one), "on": self.number(ground), "least": contrast}
            case Role(colours) if len(set(colours)) == 1:
                return self._entry(colours[0])
            case Role(colours):
                return {"choices": [self.number(one) for one in colours]}
            case int(place):
                return {"given": GIVEN[place]}
        return colour
