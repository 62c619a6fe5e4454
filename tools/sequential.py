"""Wald's sequential probability ratio test, which plays only as many games as a verdict needs."""

from collections.abc import Sequence
from math import log
from statistics import fmean, pvariance

ERROR = 0.05
"""How often it may accept a change that gains nothing, or reject one that gains what was hoped."""
BOUND = log((1 - ERROR) / ERROR)
_PRIOR = (0.25, 0.5, 0.75)
"""Keeps a few equal results from looking certain."""


def share_at(elo: float) -> float:
    return 1 / (1 + 10 ** (-elo / 400))


def evidence(pairs: Sequence[float], hoped_elo: float) -> float:
    """The log of how much likelier that gain is than none, by the normal approximation.

    A pair is the share that was scored in both games of an opening, whose luck then cancels out.
    """
    hoped, variance = share_at(hoped_elo), pvariance([*pairs, *_PRIOR])
    return len(pairs) * (hoped - 0.5) * (2 * fmean(pairs) - hoped - 0.5) / (2 * variance)


def verdict(pairs: Sequence[float], hoped_elo: float) -> bool | None:
    """Whether the change is accepted, or None while more games are needed."""
    found = evidence(pairs, hoped_elo)
    return found > 0 if abs(found) >= BOUND else None
