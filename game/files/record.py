"""What a file holds."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from game.errors import FileError, InputError
from game.match import Match
from game.setup import DEFAULT_SETUPS, Game, Setup

LONGEST_NAME = 40

Names = tuple[str, str]
NO_NAMES = ("", "")


class Record(NamedTuple):
    match: Match
    names: Names = NO_NAMES


def clean_name(text: str) -> str:
    """One line of limited length. Anything printable stays as it is."""
    words = text[: LONGEST_NAME * 4].split()
    kept = (letter for letter in " ".join(words) if letter.isprintable() or letter == "\u200d")
    return "".join(kept)[:LONGEST_NAME].strip()


def gomoku_setup(expected: Setup) -> Setup:
    """What a Gomoku file is played under, wherever it does not say."""
    return expected if expected.game is Game.GOMOKU else DEFAULT_SETUPS[Game.GOMOKU]


@contextmanager
def at_line(number: int) -> Iterator[None]:
    """Errors inside the block name this line of the file."""
    try:
        yield
    except InputError as error:
        raise FileError("error.file.line", line=number, problem=error.phrase) from error
