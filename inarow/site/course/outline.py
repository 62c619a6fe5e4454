"""The chapters, read from `outline.toml` and `text/`."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

HERE = Path(__file__).parent
LANGUAGES = ("en", "ko")
"""Those that the course is written in. course.css shows one at a time."""
START = "start"
"""The poke that every section has: back to how its board opened."""
WAITING = {"opponent": "none", "autoplay": "off"}
"""Unless the outline says otherwise, nothing moves until the reader moves it."""

Attributes = Mapping[str, str]
"""`board`, and its options."""
Texts = Mapping[str, Mapping[str, Any]]
"""By language, a table from `text/`."""


class Dial(NamedTuple):
    """A slider in the prose. Each of its values is a poke, named OPTION=VALUE."""

    option: str
    values: list[str]


class Section(NamedTuple):
    """One board, and the prose about it."""

    name: str
    pokes: Mapping[str, Attributes]
    """All that the prose can set the board to, by name."""
    texts: Texts
    dial: Dial | None
    wide: bool = False
    """The board shows its code, and needs the whole width."""
    code: str = ""
    answer: int | None = None
    """Which of its question's choices is right, from 0."""
    reveal: str = START
    """The poke that follows any choice."""


class Chapter(NamedTuple):
    name: str
    sections: list[Section]
    texts: Texts
    picture: str = ""
    """The board that stands for it in the list of chapters."""
    exercise: str = ""
    example: str = ""
    """Like the exercise, by its name in the lab."""

    @property
    def page(self) -> str:
        return f"learn/{self.name}.html"


def way_in() -> Chapter:
    return _read()[0]


def chapters() -> list[Chapter]:
    return _read()[1:]


def texts_of(name: str) -> Texts:
    return {code: _table(f"text/{code}/{name}") for code in LANGUAGES}


@cache
def _read() -> list[Chapter]:
    return [_chapter(name, **plan) for name, plan in _table("outline").items()]


def _chapter(name: str, **plans: Any) -> Chapter:
    fields = {field: plans.pop(field) for field in Chapter._field_defaults if field in plans}
    texts = texts_of(name)
    sections = [
        _section(part, {code: text[part] for code, text in texts.items()}, **plan)
        for part, plan in plans.items()
    ]
    return Chapter(name, sections, texts, **fields)


def _section(
    name: str, texts: Texts, start: Any, poke: Any, dial: Any = None, **more: Any
) -> Section:
    """In the outline, a poke has only what differs from the start."""
    slider = None
    if dial:
        (option,) = (key for key, value in dial.items() if isinstance(value, list))
        slider = Dial(option, [str(value) for value in dial[option]])
        poke = poke | {f"{option}={value}": dial | {option: value} for value in slider.values}
    pokes = {
        label: {key: str(value) for key, value in (WAITING | start | change).items() if value != ""}
        for label, change in ({START: {}} | poke).items()
    }
    return Section(name, pokes, texts, slider, **more)


def _table(name: str) -> dict[str, Any]:
    return tomllib.loads((HERE / f"{name}.toml").read_text("utf-8"))
