"""What a game's later moves say of its earlier positions."""

from tools.learning.compiled import Array, inner

TRUST_IN_NEXT = 0.75
"""The lambda of TD(lambda): 0 would keep each search's verdict, and 1 only the game's result."""


@inner
def look_back(chances: Array, strayed: Array) -> None:
    """Blends each ply's chance of winning with the next's, unless a poor move lay between them."""
    for ply in range(len(chances) - 2, -1, -1):
        if not strayed[ply] and 0 < chances[ply] < 1:
            chances[ply] += TRUST_IN_NEXT * (1 - chances[ply + 1] - chances[ply])
