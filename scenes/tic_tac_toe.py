"""Tic-tac-toe as a game, on any board from 3x3 to 10x10."""

from game.position import Side
from scenes.kit.badges import Badges
from scenes.kit.flat import FlatScene
from scenes.kit.painter import Painter
from scenes.kit.params import NoParams
from scenes.kit.scene import SMALLEST_SURE_TAP_PX
from scenes.kit.shapes import Ink


class TicTacToe(FlatScene[NoParams]):
    defaults = NoParams()
    board_px = 264

    def prepare(self) -> None:
        super().prepare()
        self.badges = Badges(self.motion)

    def retarget(self) -> None:
        super().retarget()
        self.badges.retarget(self.position)

    def previews(self, cell: int) -> bool:
        tiny = self.layout.pitch * self.css_scale < SMALLEST_SURE_TAP_PX
        return tiny and cell in self.view.facts.legal

    def draw_notes(self, painter: Painter) -> None:
        self.draw_advice(painter, self.layout.centre, self.layout.pitch, self._draw_expected)
        self.badges.draw(painter, self.view.theme)

    def _draw_expected(self, painter: Painter, cell: int, side: Side) -> None:
        with painter.group(*self.layout.centre(cell), scale=0.6):
            self.draw_mark(painter, side, alpha=0.7)

    def draw_ground(self, painter: Painter) -> None:
        theme = self.view.theme
        super().draw_ground(painter)
        grid = self.layout.grid
        left, top, _, height = self.layout.outline
        for column in range(grid.width):
            x, _ = self.layout.centre(column)
            painter.text(grid.name(column)[0], x, top + height + 6, 10, theme.muted)
        for cell in range(0, grid.size, grid.width):
            _, y = self.layout.centre(cell)
            painter.text(grid.name(cell)[1:], left - 7, y, 10, theme.muted)

    def draw_cell(self, painter: Painter, cell: int) -> None:
        theme = self.view.theme
        super().draw_cell(painter, cell)
        pitch = self.layout.pitch
        if cell == self.position.last and self.view.computer_moved:
            painter.box(self.tile, self.corner, Ink(theme.text, 1.2, alpha=0.6, dash=(0.1, 4)))
        if self.hand.aiming and cell == self.offered:
            self.draw_mark(painter, self.position.to_move, alpha=0.6)
        if self.view.look.move_numbers and cell in self.view.match.moves:
            number = self.view.match.moves.index(cell) + 1
            x, y, size = pitch * 0.38, pitch * 0.33, 6 + pitch * 0.04
            painter.text(str(number), x, y, size, theme.text, align="right")
