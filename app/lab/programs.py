"""A bot as the lab keeps it: its code, its name and the game that it is tried on."""

import re
from collections.abc import Container
from typing import NamedTuple

from app.bots.asking import LONGEST_SOURCE, Bot
from app.bots.source import source_of
from game.errors import InputError, excerpt
from game.setup import Setup

LONGEST_NAME = 40
USUAL_NAME = "my_bot"

_GOMOKU = Setup.of("gomoku").with_option("size", "15")
GAMES = {
    "tic-tac-toe": Setup.of("tic-tac-toe"),
    "ultimate": Setup.of("ultimate"),
    "gomoku-9": _GOMOKU.with_option("size", "9"),
    "gomoku": _GOMOKU,
    "renju": _GOMOKU.with_option("rule", "renju"),
}
USUAL_GAME = next(iter(GAMES))


class Program(NamedTuple):
    name: str
    """Without `.py`."""
    source: str
    game: str = USUAL_GAME
    """One of `GAMES`."""
    exercise: str = ""
    passed: bool = False
    """Its last check."""
    from_link: bool = False
    """Someone else wrote it, and nobody here has asked for it to be run."""
    deleted: bool = False
    id: str = ""
    changed_ms: int = 0

    @property
    def file(self) -> str:
        return f"{self.name}.py"

    @property
    def bot(self) -> Bot:
        return Bot(self.file, self.source)


def file_name(typed: str) -> str:
    """Without `.py`, and without what some file system refuses."""
    printable = "".join(filter(str.isprintable, typed)).strip()
    name = re.sub(r'[\\/:*?"<>|]', "_", re.sub(r"(?i)\.py$", "", printable))
    return name[:LONGEST_NAME].strip(". ") or USUAL_NAME


def stem_of(name: str) -> str:
    """Without the number that `unused_name` may have added."""
    return re.sub(r"_[0-9]+$", "", name)[: LONGEST_NAME - 4]


def unused_name(name: str, taken: Container[str]) -> str:
    stem, number = stem_of(name), 1
    while name in taken:
        number += 1
        name = f"{stem}_{number}"
    return name


def source_in(data: bytes, file: str) -> str:
    """A file's code, with the editor's line endings."""
    source = source_of(data).replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in source or file.lower().endswith(".ipynb"):
        raise InputError("lab.error.not-code", name=excerpt(file))
    if len(source) > LONGEST_SOURCE:
        raise InputError("lab.error.too-long", name=excerpt(file), most=f"{LONGEST_SOURCE:,}")
    return source
