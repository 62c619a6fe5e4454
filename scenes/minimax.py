"""Minimax, a step at a time: down to the ends of the game, and the values back up."""

from functools import lru_cache, partial
from typing import Annotated, NamedTuple

from game.phrase import Phrase
from game.position import EMPTY, Side
from game.rules.three import GRID
from game.stepping.small_board import SmallBoard
from game.stepping.tree_search import FULL_DEPTH, TreeSearch, minimax
from scenes.kit.layout import Layout, square
from scenes.kit.marks import mark_strokes
from scenes.kit.painter import Painter
from scenes.kit.params import Range
from scenes.kit.shapes import Ink
from scenes.stepping.scene import LEFT_GAUGE_X, RIGHT_GAUGE_X
from scenes.stepping.values import LIMITED_WIN, ValueTree, signed

OPEN_LINES_PX, OPEN_LINES_Y = 50, 43

_minimax = lru_cache(maxsize=8)(minimax)


class Params(NamedTuple):
    step_ms: Annotated[float, Range(200, 4000, step=100)] = 1200
    search_depth: Annotated[int, Range(1, 9)] = 9


class Minimax(ValueTree[Params]):
    defaults = Params()
    telling_step = 13

    @staticmethod
    def search(board: SmallBoard, params: Params, seed: int) -> TreeSearch:
        return _minimax(board, params.search_depth)

    def draw_gauges(self, painter: Painter) -> None:
        board = self.moment.nodes[-1].board
        if len(self.moment.path) == self.params.search_depth and not board.result:
            painter.stamp("open lines", board, partial(self._draw_open_lines, board))
        else:
            painter.stamp("key", None, self._draw_key)
        painter.stamp("count", self.moment.positions, self._draw_count)

    def _draw_count(self, painter: Painter) -> None:
        theme, count = self.view.theme, self.moment.positions
        painter.text(f"{count:,}", LEFT_GAUGE_X, 54, 26, theme.text, bold=True, max_width=120)
        label = self.say(Phrase("stepping.positions", count=count))
        painter.text(label, LEFT_GAUGE_X, 78, 14, theme.muted, max_width=120)

    def _draw_open_lines(self, board: SmallBoard, painter: Painter) -> None:
        """What `evaluate` counts: X's lines, less O's."""
        theme, below = self.view.theme, OPEN_LINES_Y + OPEN_LINES_PX / 2 + 14
        for side, x in zip(Side, (RIGHT_GAUGE_X - 21, RIGHT_GAUGE_X + 35), strict=True):
            layout = Layout.fit(GRID, OPEN_LINES_PX - 4, x, OPEN_LINES_Y)
            lines = board.lines_open_to(side)
            painter.box(square(x, OPEN_LINES_Y, OPEN_LINES_PX), 6, Ink(fill=theme.tile))
            spans = [layout.span(line, 0.35) for line in lines]
            painter.strokes(spans, Ink(theme.marks[side], 1.2))
            for cell, mark in enumerate(board.marks):
                if mark != EMPTY:
                    painter.box(square(*layout.centre(cell), 11), 5, Ink(fill=theme.tile))
                    strokes = mark_strokes(Side(mark), *layout.centre(cell), 3.6, segments=12)
                    painter.strokes(strokes, Ink(theme.marks[Side(mark)], 2))
            painter.text(str(len(lines)), x, below, 18, theme.marks[side], bold=True)
        painter.text("−", RIGHT_GAUGE_X + 7, below, 18, theme.text, bold=True)
        label = self.say(Phrase("minimax.open-lines"))
        painter.text(label, RIGHT_GAUGE_X + 7, below + 19, 14, theme.muted, max_width=106)

    def _draw_key(self, painter: Painter) -> None:
        theme = self.view.theme
        win, between = 1, ("0", theme.outlooks[0], "minimax.draw")
        if self.params.search_depth < FULL_DEPTH:
            win, between = LIMITED_WIN, ("", theme.advice, "minimax.estimate")
        rows = (
            (signed(win), theme.outlooks[1], "minimax.x-wins"),
            between,
            (signed(-win), theme.outlooks[-1], "minimax.o-wins"),
        )
        for y, (value, colour, key) in zip((38, 62, 86), rows, strict=True):
            if not value:
                painter.box((RIGHT_GAUGE_X - 38, y - 6, 22, 12), 6, Ink(fill=colour))
            else:
                painter.text(value, RIGHT_GAUGE_X - 16, y, 16, colour, bold=True, align="right")
            meaning = self.say(Phrase(key))
            painter.text(meaning, RIGHT_GAUGE_X - 8, y, 14, theme.muted, align="left", max_width=68)
