"""Marks are penned, and their cells bounce back on a damped spring.

The coil on the left and the curve on the right show that spring's response to a unit step.
"""

from typing import Annotated, NamedTuple

from game.phrase import Phrase
from scenes.kit.flat import FlatScene
from scenes.kit.motion import TICK_MS, Spring, Tween, damping_ratio, lerp
from scenes.kit.painter import Painter
from scenes.kit.params import Range
from scenes.kit.shapes import Ink

TRACE_TICKS = 60
START_Y, REST_Y = 196, 136
"""Where the step starts and where it comes to rest, for both coil and curve."""
COIL_X, COIL_TOP, COIL_TURNS, COIL_REACH = 58, 48, 12, 11
TRACE_LEFT, TRACE_RIGHT = 388, 460


class Params(NamedTuple):
    overshoot: Annotated[float, Range(1, 1.8, step=0.05)] = 1.1
    spring_k: Annotated[int, Range(60, 600, step=10)] = 260
    mark_ms: Annotated[int, Range(60, 1200, step=20)] = 320
    stroke_w: Annotated[float, Range(2, 14, step=0.5)] = 8


class SpringBoard(FlatScene[Params]):
    defaults = Params()
    dip = 0.62
    keeps_cells = True

    def prepare(self) -> None:
        super().prepare()
        self.mark_ms = self.params.mark_ms
        self.stroke_share = self.params.stroke_w / self.layout.pitch
        self.weight = self.motion.add(self.cell_spring())
        self.trace = self.motion.add(Tween(TRACE_TICKS * TICK_MS))
        self.response = step_response(self.cell_spring(), TRACE_TICKS)
        self._curve: list[float] = []
        for tick, value in enumerate(self.response):
            x = lerp(TRACE_LEFT, TRACE_RIGHT, tick / TRACE_TICKS)
            self._curve += x, lerp(START_Y, REST_Y, value)

    def cell_spring(self) -> Spring:
        return Spring(1, self.params.spring_k, damping_ratio(self.params.overshoot))

    def placed(self, cell: int) -> None:
        super().placed(cell)
        if self.view.gauges:
            self.weight.value = self.weight.velocity = 0
            self.trace.start()

    def caption(self) -> Phrase:
        return Phrase("spring.caption", percent=round(100 * max(0, max(self.response) - 1)))

    def draw_ground(self, painter: Painter) -> None:
        theme = self.view.theme
        super().draw_ground(painter)
        if not self.view.gauges:
            return
        guide = Ink(theme.muted, 1.5, dash=(0.1, 5))
        painter.line(COIL_X - 30, REST_Y, COIL_X + 30, REST_Y, guide)
        painter.line(TRACE_LEFT, REST_Y, TRACE_RIGHT, REST_Y, guide)
        painter.line(COIL_X - 20, COIL_TOP, COIL_X + 20, COIL_TOP, Ink(theme.lines, 2.5))
        middle = (TRACE_LEFT + TRACE_RIGHT) / 2
        for x, key, value in (
            (COIL_X, "spring.stiffness", f"{self.params.spring_k}"),
            (middle, "spring.peak", f"{max(self.response):.2f}"),
        ):
            painter.text(value, x, 228, 17, theme.text, bold=True)
            painter.text(self.say(Phrase(key)), x, 247, 13, theme.muted, max_width=92)

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        if self.view.gauges:
            self._draw_coil(painter)
            self._draw_trace(painter)

    def _draw_coil(self, painter: Painter) -> None:
        theme = self.view.theme
        y = lerp(START_Y, REST_Y, self.weight.value)
        top, bottom = COIL_TOP + 6, y - 14
        wire: list[float] = [COIL_X, COIL_TOP, COIL_X, top]
        for turn in range(COIL_TURNS):
            wire += COIL_X + COIL_REACH * (-1) ** turn, lerp(top, bottom, (turn + 0.5) / COIL_TURNS)
        painter.strokes([[*wire, COIL_X, bottom, COIL_X, y]], Ink(theme.lines, 1.8))
        painter.circle(COIL_X, y, 9, Ink(fill=theme.accent))

    def _draw_trace(self, painter: Painter) -> None:
        theme = self.view.theme
        curve = self._curve[: 2 * round(self.trace.value * TRACE_TICKS) + 2]
        painter.strokes([curve], Ink(theme.accent, 2.2))
        painter.circle(curve[-2], curve[-1], 4, Ink(fill=theme.accent))


def step_response(spring: Spring, ticks: int) -> list[float]:
    """The spring's value at each tick after it is let go from 0."""
    spring.value = 0
    values = [0.0]
    for _ in range(ticks):
        spring.step()
        values.append(spring.value)
    return values
