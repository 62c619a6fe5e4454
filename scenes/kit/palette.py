"""Mixing colours, and those that the dark theme is made of, as `#rrggbb`."""

from functools import lru_cache

from game.position import Side

NIGHT = "#12112b"
DUSK = "#1f1d47"
TILE = "#2a2858"
LIT_TILE = "#3d3a7d"
CREAM = "#f6efdc"
MUTED = "#b4b0d6"
LINE = "#cfc8bd"
MINT = "#6fe7bd"
SKY = "#7cc4ff"
PINK = "#ff8fb1"
GOLD = "#ffd479"
ORANGE = "#ff9a3c"
WHITE = "#ffffff"
BLACK = "#000000"

SIDE_COLOURS = {Side.FIRST: MINT, Side.SECOND: PINK}


def channels(colour: str) -> tuple[int, int, int]:
    return int(colour[1:3], 16), int(colour[3:5], 16), int(colour[5:7], 16)


@lru_cache(maxsize=1024)
def mix(colour: str, other: str, share: float) -> str:
    """`colour` with that share of `other` stirred in. Cached, so a frame may ask freely."""
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def translucent(colour: str, alpha: float) -> str:
    """`#rrggbbaa`, for gradient stops. Shapes take their alpha from their ink."""
    return f"{colour}{round(alpha * 255):02x}"
