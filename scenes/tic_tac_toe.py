"""Tic-tac-toe as a game, on any board from 3x3 to 10x10."""

from game.position import Side
from scenes.kit.coordinates import coordinate_size, draw_coordinates
from scenes.kit.flat import TILE_SHARE, FlatScene
from scenes.kit.flourish import Flourish
from scenes.kit.marks import draw_win_line
from scenes.kit.motion import smooth
from scenes.kit.painter import Painter
from scenes.kit.palette import mix
from scenes.kit.params import NoParams
from scenes.kit.scene import SMALLEST_SURE_TAP_PX
from scenes.kit.shapes import Ink
from scenes.kit.view import View

DRAWN_PX = 274
"""From the first tile's edge to the last one's."""
LINE_SHARE = 0.055
WON_TINT, DRAWN_TINT = 0.2, 0.04


class TicTacToe(FlatScene[NoParams]):
    defaults = NoParams()
    keeps_cells = True

    def prepare(self) -> None:
        cells = max(self.view.match.grid)
        self.board_px = DRAWN_PX * cells / (cells - 1 + TILE_SHARE)
        super().prepare()
        self.flourish = self.motion.add(Flourish())

    def placed(self, cell: int) -> None:
        super().placed(cell)
        if self.position.line:
            self.flourish.start(delay_ms=self.mark_ms)

    def rearranged(self, before: View) -> None:
        super().rearranged(before)
        self.flourish.settle()

    def previews(self, cell: int) -> bool:
        tiny = self.layout.pitch * self.css_scale < SMALLEST_SURE_TAP_PX
        return tiny and cell in self.view.facts.legal

    def tile_colour(self, cell: int) -> str:
        """The winning tiles take on the winner's colour. A draw leaves a trace on them all."""
        theme, position = self.view.theme, self.position
        if position.winner and cell in position.line:
            return mix(theme.tile, theme.washes[position.winner], WON_TINT * self.ending.value)
        if position.over and not position.winner:
            return mix(theme.tile, theme.draw, DRAWN_TINT * self.ending.value)
        return theme.tile

    def draw_ending(self, painter: Painter) -> None:
        if not self.position.line:
            return
        centres = [self.layout.centre(cell) for cell in self.position.line]
        self.flourish.draw(painter, centres, self.layout.pitch * 0.3, self.win_wash)
        # Thinner than the pen and with no edge, or on a diagonal it would swallow half of each X.
        ink = Ink(self.win_colour, max(2, self.layout.pitch * LINE_SHARE))
        draw_win_line(painter, self.layout, self.position.line, smooth(self.ending.value), ink)

    def draw_notes(self, painter: Painter) -> None:
        self.draw_advice(painter, self.layout.centre, self.layout.pitch, self._draw_expected)

    def _draw_expected(self, painter: Painter, cell: int, side: Side) -> None:
        with painter.group(*self.layout.centre(cell), scale=0.6):
            self.draw_mark(painter, side, alpha=0.7)

    @property
    def ground_version(self) -> float:
        return coordinate_size(self.css_scale)

    def draw_ground(self, painter: Painter) -> None:
        super().draw_ground(painter)
        if not self.view.gauges:
            return
        layout, size = self.layout, coordinate_size(self.css_scale)
        reach = layout.pitch * TILE_SHARE / 2
        draw_coordinates(painter, layout.grid, layout.centre, reach, size, self.view.theme)

    def draw_cell(self, painter: Painter, cell: int) -> None:
        theme = self.view.theme
        super().draw_cell(painter, cell)
        pitch = self.layout.pitch
        if cell == self.position.last and self.view.computer_moved:
            painter.box(self.tile, self.corner, Ink(theme.text, 1.2, alpha=0.6, dash=(0.1, 4)))
        if self.hand.aiming and cell == self.offered:
            self.draw_mark(painter, self.position.to_move, alpha=0.72)
        if self.view.look.move_numbers and cell in self.view.match.moves:
            number = self.view.match.moves.index(cell) + 1
            x, y, size = pitch * 0.38, pitch * 0.33, 6 + pitch * 0.04
            painter.text(str(number), x, y, size, theme.text, align="right")
