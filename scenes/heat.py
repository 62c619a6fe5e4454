"""Every empty cell glows with its minimax score.

The scale on the left explains the colours. On the right, each row of dots is one ply's choices,
lit if the search reaches it.
"""

from functools import lru_cache
from math import copysign, cos, pi
from typing import Annotated, NamedTuple

from game import counting, solver
from game.phrase import Phrase
from game.position import EMPTY, Position, Side
from scenes.kit.coordinates import label_cells
from scenes.kit.flat import FlatScene
from scenes.kit.layout import square
from scenes.kit.motion import Follow, Tween, lerp
from scenes.kit.painter import Painter
from scenes.kit.palette import mix, translucent
from scenes.kit.params import Range
from scenes.kit.readouts import MARGIN_TEXT_PX, draw_dots, draw_figure, forecast
from scenes.kit.shapes import Gradient, Ink
from scenes.kit.view import View

TINT_RATE = 0.16
MOST_PALE_TINT, LEAST_HEAT = 0.22, 0.45
"""However far a level cell's endings lean, it stays paler than the slowest win."""
PULSE_MS, PULSE_HALF_BEATS = 2000, 5
"""An odd number, so that the border ends lit."""
LEFT_X, RIGHT_X, MARGIN_TOP, MARGIN_BOTTOM, FIGURE_Y = 58, 422, 72, 172, 228
DOT_PITCH = 9


@lru_cache(maxsize=8)
def glow_of(colour: str) -> Gradient:
    """Strongest at the rim, so that the number in the middle stays legible."""
    stops = (0.25, translucent(colour, 0.28)), (1, colour)
    return Gradient(stops, (0, 0, 50))


class Params(NamedTuple):
    search_depth: Annotated[int, Range(1, solver.FULL_DEPTH)] = solver.FULL_DEPTH
    heat_alpha: Annotated[float, Range(0, 1, step=0.05)] = 0.8
    score_win: Annotated[int, Range(10, 30)] = solver.SCORE_WIN
    think_ms: Annotated[int, Range(0, 2000, step=50)] = 700


class Survey(NamedTuple):
    """What the search makes of one position."""

    scores: dict[int, int]
    leanings: dict[int, float]
    best: int | None
    positions: int

    @staticmethod
    def of(position: Position, depth: int) -> "Survey":
        cells, side = position.cells, position.to_move
        return Survey(
            solver.move_scores(cells, depth, side),
            counting.leanings(cells, side),
            next(iter(solver.best_cells(cells, depth, side)), None),
            counting.positions_within(cells, depth, side),
        )


class Heat(FlatScene[Params]):
    defaults = Params()
    keeps_cells = True

    def prepare(self) -> None:
        super().prepare()
        self.turn_ms = self.params.think_ms + 900
        self.heats = self.motion.each(lambda: Follow(0, TINT_RATE))
        self.pales = self.motion.each(lambda: Follow(0, TINT_RATE))
        self.pulse = self.motion.add(Tween(PULSE_MS))
        self._search()

    def placed(self, cell: int) -> None:
        super().placed(cell)
        self._search()

    def rearranged(self, before: View) -> None:
        super().rearranged(before)
        self._search()

    def _search(self) -> None:
        survey = Survey.of(self.position, self.params.search_depth)
        if not (self.sees_the_end or any(survey.scores.values())):
            survey = survey._replace(best=None)
        self.survey = survey
        for_x = 1 if self.position.to_move is Side.FIRST else -1
        for cell in range(self.layout.grid.size):
            level = survey.scores.get(cell) == 0
            self.heats[cell].target = heat_of(self.points(cell) / (self.params.score_win - 1))
            self.pales[cell].target = pale_tint(for_x * survey.leanings[cell]) if level else 0
        if survey.best is None:
            self.pulse.settle()
        else:
            self.pulse.start(delay_ms=self.params.think_ms)

    def points(self, cell: int) -> int:
        """The cell's score, with a win worth `score_win`."""
        score = self.survey.scores.get(cell, 0)
        worth = self.params.score_win - solver.plies_to_win(score)
        return worth if score > 0 else -worth if score < 0 else 0

    @property
    def sees_the_end(self) -> bool:
        """If so, a score of 0 is a proven draw, and not merely a lack of news."""
        return self.params.search_depth >= self.position.cells.count(EMPTY)

    def caption(self) -> Phrase | None:
        depth = self.params.search_depth
        if self.survey.best is None:
            return Phrase("heat.caption.blind", depth=depth) if self.survey.scores else None
        name, points = self.layout.grid.name(self.survey.best), self.points(self.survey.best)
        if not (points or self.sees_the_end):
            return Phrase("heat.caption.safe", cell=name, depth=depth)
        return Phrase("heat.caption", cell=name, score=signed(points))

    def describe(self, cell: int) -> Phrase | None:
        if cell not in self.survey.scores:
            return None
        if score := self.survey.scores[cell]:
            outlook = forecast(score)
        else:
            outlook = Phrase(
                "heat.level",
                outlook=forecast(0) if self.sees_the_end else Phrase("heat.beyond-depth"),
                lean=signed(round(100 * self.survey.leanings[cell])),
            )
        return Phrase("heat.best", outlook=outlook) if cell == self.survey.best else outlook

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        if self.view.gauges:
            painter.layer("search", self.survey, self._draw_search)

    def cell_version(self, cell: int) -> object:
        pulse = self.pulse.value if cell == self.survey.best else None
        return self.heats[cell].value, self.pales[cell].value, pulse

    def draw_tile(self, painter: Painter, cell: int) -> None:
        theme = self.view.theme
        super().draw_tile(painter, cell)
        if cell == self.view.held:
            # A ghost needs the bare tile to be seen.
            return
        heat, strength = self.heats[cell].value, self.params.heat_alpha
        if pale := self.pales[cell].value:
            tint = Ink(
                fill=theme.first_wash if pale > 0 else theme.second_wash, alpha=strength * abs(pale)
            )
            painter.box(self.tile, self.corner, tint)
        if heat:
            glow = Ink(
                fill=glow_of(theme.first_wash if heat > 0 else theme.second_wash),
                alpha=strength * abs(heat),
            )
            painter.box(self.tile, self.corner, glow)
        points = self.points(cell)
        if points or (self.sees_the_end and cell in self.survey.scores):
            arrived = 1 - min(1, abs(self.heats[cell].target - heat))
            # A plain, smaller nought is not taken for an O.
            size, colour = (26, theme.text) if points else (20, theme.draw)
            painter.text(
                signed(points), 0, 0, size, colour, alpha=arrived, bold=bool(points), max_width=48
            )
        if cell == self.survey.best and self.pulse.value:
            beat = (1 - cos(self.pulse.value * PULSE_HALF_BEATS * pi)) / 2
            # Inside the tile, where the keyboard's cursor does not hide it.
            border = square(0, 0, self.layout.pitch * 0.74)
            ink = Ink(theme.text, 1.6, alpha=beat, glow=9 * theme.shadow_strength)
            painter.box(border, self.corner * 0.66, ink)

    def draw_ground(self, painter: Painter) -> None:
        theme = self.view.theme
        super().draw_ground(painter)
        if not self.view.gauges:
            return
        label_cells(painter, self.layout, theme)
        x, top, bottom = LEFT_X - 14, MARGIN_TOP, MARGIN_BOTTOM
        scale = Gradient(
            ((0, theme.first_wash), (0.5, theme.tile), (1, theme.second_wash)),
            (x, top, x, bottom),
        )
        painter.box(
            (x - 6, top - 4, 12, bottom - top + 8),
            6,
            Ink(mix(theme.tile, theme.faint, 0.5), 1, scale),
        )
        most = self.params.score_win - 1
        for points, y in ((most, top + 2), (0, (top + bottom) / 2), (-most, bottom - 2)):
            painter.text(
                signed(points), x + 15, y, 14, theme.text, align="left", bold=True, max_width=40
            )
        for key, y, colour in (
            ("heat.good", top - 20, theme.first),
            ("heat.bad", bottom + 20, theme.second),
        ):
            painter.text(self.say(Phrase(key)), LEFT_X, y, 13, colour, max_width=MARGIN_TEXT_PX)
        view, label = self.say(Phrase("heat.view")), self.say(Phrase("heat.view.label"))
        draw_figure(painter, view, label, LEFT_X, FIGURE_Y, theme)

    def _draw_search(self, painter: Painter) -> None:
        theme = self.view.theme
        free, depth = len(self.survey.scores), self.params.search_depth
        title = self.say(Phrase("heat.depth", depth=depth))
        painter.text(title, RIGHT_X, MARGIN_TOP - 20, 13, theme.muted, max_width=MARGIN_TEXT_PX)
        for row, choices in enumerate(range(solver.FULL_DEPTH, 0, -1)):
            y = lerp(MARGIN_TOP + 2, MARGIN_BOTTOM + 20, row / (solver.FULL_DEPTH - 1))
            dots = [(RIGHT_X + DOT_PITCH * (n - (choices - 1) / 2), y) for n in range(choices)]
            searched = free - depth < choices <= free
            dot = (theme.accent, 6) if searched else (mix(theme.backing, theme.muted, 0.6), 2.5)
            draw_dots(painter, dots, *dot)
        count = self.survey.positions
        label = self.say(Phrase("heat.positions", count=count))
        draw_figure(painter, f"{count:,}", label, RIGHT_X, FIGURE_Y, theme)


def heat_of(share: float) -> float:
    """From a score as a share of the best there is. Above zero is good for X."""
    return copysign(lerp(LEAST_HEAT, 1, abs(share)), share) if share else 0


def pale_tint(lean: float) -> float:
    """Leanings run from -1 to 1 but seldom differ much, so a steep curve draws them apart."""
    return copysign(min(MOST_PALE_TINT, 0.02 + 1.3 * lean**2), lean) if lean else 0


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"
