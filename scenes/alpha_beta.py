"""Alpha-beta: minimax that leaves out the moves which cannot change its answer."""

from functools import lru_cache, partial
from typing import Annotated, NamedTuple

from game.phrase import Phrase
from game.stepping.small_board import SmallBoard
from game.stepping.tree_search import (
    Event,
    Node,
    State,
    TreeSearch,
    Window,
    alpha_beta,
    minimax_positions,
)
from scenes.kit.motion import clamp, lerp, smooth
from scenes.kit.painter import Painter
from scenes.kit.palette import mix
from scenes.kit.params import Range
from scenes.kit.shapes import Ink
from scenes.stepping.scene import LEFT_GAUGE_X, RIGHT_GAUGE_X
from scenes.stepping.values import ValueTree, signed

BAR_PX, SCALE_PITCH, SCALE_Y = 116, 25, 62

_alpha_beta = lru_cache(maxsize=8)(alpha_beta)


class Params(NamedTuple):
    step_ms: Annotated[float, Range(200, 4000, step=100)] = 1200
    order: Annotated[int, Range(0, 2)] = 0


class AlphaBeta(ValueTree[Params]):
    defaults = Params()
    telling_step = 15

    @staticmethod
    def search(board: SmallBoard, params: Params, seed: int) -> TreeSearch:
        return _alpha_beta(board, params.order)

    @property
    def _unpruned(self) -> int:
        return minimax_positions(self.moment.root.board)

    def share_visited(self, node: Node) -> float:
        return node.positions / minimax_positions(node.board)

    def decision(self) -> Phrase:
        moment = self.moment
        node = moment.nodes[-1 if moment.event is Event.CUT else -2]
        is_max, (alpha, beta) = node.board.turn == "first", map(signed, node.window)
        if moment.event is Event.CUT:
            count = sum(child.state is State.CUT for child in node.children)
            key = "alpha-beta.cut.max" if is_max else "alpha-beta.cut.min"
            return Phrase(key, alpha=alpha, beta=beta, count=count)
        if not moment.narrowed:
            return super().decision()
        key = "alpha-beta.rises" if is_max else "alpha-beta.falls"
        return Phrase(key, decision=super().decision(), bound=alpha if is_max else beta)

    def cost(self) -> Phrase:
        count, unpruned = f"{self.moment.positions:,}", f"{self._unpruned:,}"
        return Phrase("alpha-beta.cost", count=count, unpruned=unpruned)

    def draw_gauges(self, painter: Painter) -> None:
        painter.stamp("counts", (self.moment.positions, self._unpruned), self._draw_counts)
        painter.stamp("scale", None, self._draw_scale)
        was, now = (
            one.nodes[-2 if one.event is Event.BACK_UP else -1].window
            for one in (self.earlier_moment, self.moment)
        )
        share = smooth(self.glide.value)
        low, high = (round(lerp(_x(a), _x(b), share), 1) for a, b in zip(was, now, strict=True))
        painter.stamp("window", (now, low, high), partial(self._draw_window, now, low, high))

    def _draw_counts(self, painter: Painter) -> None:
        theme, left = self.view.theme, LEFT_GAUGE_X - BAR_PX / 2
        visited, unpruned = self.moment.positions, self._unpruned
        label = self.say(Phrase("stepping.positions", count=visited))
        against = self.say(Phrase("alpha-beta.against", count=f"{unpruned:,}"))
        painter.text(f"{visited:,}", LEFT_GAUGE_X, 36, 26, theme.text, bold=True, max_width=BAR_PX)
        painter.text(label, LEFT_GAUGE_X, 59, 14, theme.muted, max_width=BAR_PX)
        painter.box((left, 73, BAR_PX, 8), 2, Ink(fill=mix(theme.ground, theme.muted, 0.35)))
        if visited:
            painter.box(
                (left, 73, max(2, BAR_PX * visited / unpruned), 8), 2, Ink(fill=theme.accent)
            )
        painter.text(against, LEFT_GAUGE_X, 94, 14, theme.muted, max_width=BAR_PX + 10)

    def _draw_scale(self, painter: Painter) -> None:
        theme = self.view.theme
        ticks = [(_x(value), SCALE_Y - 3, _x(value), SCALE_Y + 3) for value in (-1, 0, 1)]
        painter.strokes([(_x(-2), SCALE_Y, _x(2), SCALE_Y), *ticks], Ink(theme.muted, 1.2))
        for value in (-1, 0, 1):
            painter.text(signed(value), _x(value), SCALE_Y + 18, 13, theme.muted)

    def _draw_window(self, window: Window, low: float, high: float, painter: Painter) -> None:
        theme, (alpha, beta) = self.view.theme, window
        if low < high:
            painter.box((low, SCALE_Y - 5, high - low, 10), 0, Ink(fill=theme.accent, alpha=0.55))
        for name, value, x, lean, colour in (
            ("α", alpha, low, 1, theme.first),
            ("β", beta, high, -1, theme.second),
        ):
            at, up, down = x - lean * 1.5, SCALE_Y - 9, SCALE_Y + 9
            painter.strokes(
                [(at + lean * 4, up, at, up, at, down, at + lean * 4, down)], Ink(colour, 2.5)
            )
            text_x = RIGHT_GAUGE_X - lean * 30
            painter.text(f"{name} {signed(value)}", text_x, 35, 19, colour, bold=True, max_width=54)
        is_shut = alpha >= beta
        label = self.say(Phrase("alpha-beta.shut" if is_shut else "alpha-beta.window"))
        colour = theme.text if is_shut else theme.muted
        painter.text(label, RIGHT_GAUGE_X, 98, 14, colour, bold=is_shut, max_width=116)


def _x(value: float) -> float:
    """Infinity is at the ends of the scale."""
    return RIGHT_GAUGE_X + clamp(value, -2, 2) * SCALE_PITCH
