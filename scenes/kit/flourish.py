"""What a win sets off: each winning cell in turn rings out and throws sparks."""

from collections.abc import Sequence
from math import cos, sin, tau

from scenes.kit.motion import Tween, clamp, ease_out
from scenes.kit.painter import Painter
from scenes.kit.shapes import CENTRE_X, HEIGHT, Ink, Point
from scenes.kit.stones import draw_dots

FLOURISH_MS = 864
BURST = 0.68
"""The share of that time that one cell's burst lasts. The rest spaces the bursts out."""
SPARKS, FALL_PX = 6, 7
WAVES = (1, 0.8), (0.62, 1.25)
"""How far each wave of sparks flies, and how large they are."""
CENTRAL_SQUARE = CENTRE_X - HEIGHT / 2, 0, HEIGHT, HEIGHT


class Flourish(Tween):
    """It leaves nothing behind, so a still picture has none of it."""

    def __init__(self) -> None:
        super().__init__(FLOURISH_MS)

    def burst(self, place: int, count: int) -> float:
        """From 0 to 1, for that place in a line of `count` cells."""
        return clamp((self.value - (1 - BURST) * place / (count - 1)) / BURST)

    def draw(self, painter: Painter, centres: Sequence[Point], radius: float, colour: str) -> None:
        """Around marks of that radius. Draw it before the winning line, which it must not hide."""
        if self.resting:
            return
        with painter.group(clip=CENTRAL_SQUARE):
            for place, (x, y) in enumerate(centres):
                if 0 < (share := self.burst(place, len(centres))) < 1:
                    _draw_burst(painter, x, y, radius, share, place, colour)


def _draw_burst(
    painter: Painter, x: float, y: float, radius: float, share: float, turn: float, colour: str
) -> None:
    # Small stones throw their sparks further for their size, or the burst would be lost.
    throw, size = 26 + radius * 0.6, 2.8 + radius * 0.13
    flown, left = ease_out(share), 1 - share**2
    ring = Ink(colour, size * 0.5 * (1 - share), alpha=0.6 * (1 - share))
    painter.circle(x, y, radius + throw * 0.45 * flown, ring)
    for wave, (reach, weight) in enumerate(WAVES):
        out, fall = radius + throw * reach * flown, FALL_PX * share**2
        angles = [turn + tau * (spark + wave / 2) / SPARKS for spark in range(SPARKS)]
        sparks = [(x + out * cos(angle), y + out * sin(angle) + fall) for angle in angles]
        draw_dots(painter, sparks, size * weight * left / 2, colour)
