"""How a check ends, and the endings that all checks share."""

from typing import NamedTuple

from app.bots.asking import Answer, Trouble
from game.errors import excerpt
from game.match import Match
from game.phrase import Phrase

# The guard hands these on as the numbers 1 and 0.
_TRUTHS = ("True", "False")


class Verdict(NamedTuple):
    passed: bool
    said: Phrase
    match: Match | None = None
    """Where the code goes wrong. The code's side is to move, unless the game is over."""
    better: int | None = None
    """A right cell, if there is one."""
    trouble: Trouble | None = None
    """If the code itself failed."""


def all_right(positions: int) -> Verdict:
    return Verdict(True, Phrase("exercise.passed", count=positions))


def stopped(match: Match, trouble: Trouble) -> Verdict:
    key = "exercise.stopped.over" if match.position.over else "exercise.stopped"
    return Verdict(False, Phrase(key), match, trouble=trouble)


def wrong(match: Match, got: float, right: int, why: Phrase, better: int | None = None) -> Verdict:
    said = Phrase("exercise.wrong", got=excerpt(str(got)), right=right, why=why)
    return Verdict(False, said, match, better)


def number_from(answer: Answer, match: Match) -> float | Verdict:
    if answer.trouble:
        return stopped(match, answer.trouble)
    value = answer.value
    if answer.shown == "None":
        key = "exercise.returned.none"
    elif answer.shown in _TRUTHS:
        key = "exercise.returned.truth"
    elif isinstance(value, str):
        key = "exercise.returned.text"
    elif value is None or value != value:  # Only nan differs from itself.
        key = "exercise.returned.other"
    else:
        return value
    return Verdict(False, Phrase(key, got=excerpt(answer.shown).replace("`", "'")), match)


def by_move(match: Match, numbers: dict[int, int]) -> str:
    return ", ".join(f"{match.grid.name(cell)} → {number}" for cell, number in numbers.items())
