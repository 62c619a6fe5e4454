"""What a search has found so far, and how hard it was asked to look."""

from collections import deque
from collections.abc import Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

from game.position import Side

WIN = 1_000_000
"""The score of a won game. A win that is n plies away scores WIN - n."""
PROVEN_BEYOND = WIN - 1_000


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    BEST = "best"


class Findings(NamedTuple):
    """Scores are from the view of the side to move."""

    best: int
    score: int
    proven: bool
    line: tuple[int, ...]
    """The expected continuation, starting with `best`."""
    scores: Mapping[int, int]
    """The moves that were looked at. Those of unproven runners-up may be upper bounds."""
    depth: int
    certain: frozenset[int] = frozenset()
    """The moves whose scores are proven. For a win or a loss, it may come sooner than scored."""

    @property
    def plies_to_win(self) -> int | None:
        """How soon one side wins by force, if that is proven."""
        return WIN - abs(self.score) if self.proven and abs(self.score) > PROVEN_BEYOND else None

    @property
    def moves_to_win(self) -> int | None:
        """The same, in the winner's own moves."""
        return self.plies_to_win and winners_moves(self.plies_to_win)

    def winner(self, to_move: Side) -> Side | None:
        if self.plies_to_win is None:
            return None
        return to_move if self.score > 0 else to_move.other


def winners_moves(plies: int) -> int:
    """How many of the moves up to a win are the winner's, as people count them."""
    return (plies + 1) // 2


Search = Iterator[Findings]
"""Yields at least once, and often enough to be paused between frames. The last word counts."""


def finish(search: Search) -> Findings:
    """Run a search to the end of its work budget."""
    return deque(search, maxlen=1)[0]
