"""Short explanations that are played, not read. A variant's record names its own."""

from collections.abc import Callable
from typing import NamedTuple

from game.match import Match
from game.phrase import Phrase


class Task(NamedTuple):
    """One move of the practice."""

    ask: Phrase
    cell: str
    retry: Phrase
    praise: Phrase
    reply: str = ""
    """The other side's, unless that move ends the game."""


class Guide(NamedTuple):
    opening: Callable[[Match, int], Phrase]
    """What to say in a real game, 0, 1 or 2 moves after a person's first turn has come."""
    winning: Phrase
    practice_from: str
    """The moves that lead to the position to practise in."""
    tasks: tuple[Task, ...]
