"""The puzzle of the day, which follows from the date alone."""

from itertools import count
from math import gcd

from game.puzzles import puzzles_of
from game.variants import VARIANTS

STRIDE = 0.38
"""As a share of the list. That is in order of grade, so days in a row fall in different ones."""


def daily_number(game: str, day: int) -> int | None:
    """`day` counts from 1970. None for a game without puzzles."""
    pools = VARIANTS[game].daily_pools or ((0, len(puzzles_of(game))),)
    since, size = max((pool for pool in pools if pool[0] <= day), default=pools[0])
    if not size:
        return None
    # Sharing no factor with the size, it comes to every puzzle before it repeats one.
    stride = next(step for step in count(round(STRIDE * size)) if gcd(step, size) == 1)
    return (day - since) * stride % size + 1
