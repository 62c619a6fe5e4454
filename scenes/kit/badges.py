"""The two sides' badges, left and right of a game's board: whose turn it is, and who won."""

from collections.abc import Callable

from game.position import Position, Side
from scenes.kit.marks import draw_mark_emblem
from scenes.kit.motion import Follow, Motion, lerp
from scenes.kit.painter import Painter
from scenes.kit.shapes import CENTRE_Y, WIDTH, Ink
from scenes.kit.theme import DARK, Theme

MARGIN_CENTRE = 46
RADIUS = 24
EMBLEM_RADIUS = RADIUS * 0.42

DrawEmblem = Callable[[Painter, Side, float], None]
"""Draws a side's mark or stone about (0, 0), at that radius."""


class Badges:
    def __init__(self, motion: Motion, draw_emblem: DrawEmblem | None = None) -> None:
        """Without `draw_emblem`, the badges bear X and O."""
        self._lit = {side: motion.add(Follow(0, 0.2)) for side in Side}
        self._draw_emblem = draw_emblem

    def retarget(self, position: Position) -> None:
        lit_side = position.winner if position.over else position.to_move
        for side, lit in self._lit.items():
            lit.target = 1 if side is lit_side else 0

    def draw(self, painter: Painter, theme: Theme = DARK) -> None:
        for side, lit in self._lit.items():
            x = MARGIN_CENTRE if side is Side.FIRST else WIDTH - MARGIN_CENTRE
            with painter.group(x, CENTRE_Y, scale=lerp(0.72, 1, lit.value)):
                painter.circle(0, 0, RADIUS, Ink(fill=theme.tile))
                painter.circle(0, 0, RADIUS, Ink(theme.text, 1.5, alpha=lit.value))
                if self._draw_emblem:
                    self._draw_emblem(painter, side, EMBLEM_RADIUS)
                else:
                    draw_mark_emblem(painter, side, EMBLEM_RADIUS, theme)
