"""How a run of games went for one player, and how far to trust that."""

from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple

Z_95 = 1.96


class Score(NamedTuple):
    won: int
    drawn: int
    lost: int

    @classmethod
    def of(cls, results: Iterable[str]) -> "Score":
        """Each result is "won", "drawn" or "lost"."""
        return cls(*map(list(results).count, cls._fields))

    @property
    def share(self) -> float:
        return (self.won + self.drawn / 2) / sum(self)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%. Draws make it a little wider than it need be."""
        games, share = sum(self), self.share
        middle = share + Z_95**2 / (2 * games)
        spread = Z_95 * sqrt(share * (1 - share) / games + Z_95**2 / (4 * games**2))
        scale = 1 + Z_95**2 / games
        return max(0.0, (middle - spread) / scale), min(1.0, (middle + spread) / scale)

    def __str__(self) -> str:
        low, high = self.interval
        return f"+{self.won} ={self.drawn} -{self.lost}: {self.share:.0%} ({low:.0%} to {high:.0%})"
