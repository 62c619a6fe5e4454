"""A win is struck through with a line that glows as it is drawn, then cools.

The margins hold all eight lines that can win, and show which of them are still open.
"""

from math import pi, sin
from typing import Annotated, NamedTuple

from game.phrase import Phrase
from game.position import EMPTY, Side
from game.rules.three import GRID, LINES
from scenes.kit.flat import FlatScene
from scenes.kit.layout import Layout, square
from scenes.kit.marks import draw_mark, draw_win_line, mark_ink
from scenes.kit.motion import Tween, lerp, smooth
from scenes.kit.painter import Painter
from scenes.kit.palette import mix
from scenes.kit.params import Range
from scenes.kit.shapes import CENTRE_X, CENTRE_Y, WIDTH, Ink
from scenes.kit.view import View

Line = tuple[int, ...]

LINE_WIDTH = 9
COOLING_MS = 900
MARGIN_X, CARD_PX, CARD_STEP = 58, 52, 60


def _card(number: int) -> Layout:
    """Rows go on the left and columns on the right, each above a diagonal."""
    right, row = divmod(number, 3) if number < 6 else (number - 6, 3)
    x = WIDTH - MARGIN_X if right else MARGIN_X
    return Layout.fit(GRID, CARD_PX - 11, x, CENTRE_Y + (row - 1.5) * CARD_STEP)


CARDS: dict[Line, Layout] = {line: _card(number) for number, line in enumerate(LINES)}


class Params(NamedTuple):
    glow_blur: Annotated[int, Range(0, 40)] = 14
    line_ms: Annotated[int, Range(100, 2000, step=20)] = 420
    fade_alpha: Annotated[float, Range(0.1, 1, step=0.05)] = 0.6


class WinLine(FlatScene[Params]):
    defaults = Params()
    board_px = 245
    turn_ms = 520
    keeps_cells = True

    def prepare(self) -> None:
        self.line_ms, self.fade_alpha = self.params.line_ms, self.params.fade_alpha
        self.ending_ms = self.mark_ms + self.line_ms + COOLING_MS
        super().prepare()
        self.cooling = self.motion.add(Tween(COOLING_MS))

    def placed(self, cell: int) -> None:
        super().placed(cell)
        if self.position.line:
            self.cooling.start(delay_ms=self.mark_ms + self.line_ms)

    def rearranged(self, before: View) -> None:
        super().rearranged(before)
        self.cooling.settle()

    def is_open(self, line: Line) -> bool:
        """A line is blocked once both sides have a mark in it."""
        return len(self._sides_in(line)) < 2

    def _sides_in(self, line: Line) -> set[Side]:
        cells = self.position.cells
        return {Side(cells[cell]) for cell in line if cells[cell] != EMPTY}

    def caption(self) -> Phrase:
        if line := self.position.line:
            return Phrase("win-line.won", start=GRID.name(line[0]), end=GRID.name(line[-1]))
        count = sum(map(self.is_open, LINES))
        return Phrase("win-line.caption", count=count) if count else Phrase("win-line.blocked")

    def describe(self, cell: int) -> Phrase | None:
        if cell not in self.view.facts.legal:
            return None
        return Phrase("win-line.cell", count=len(self._open_lines_through(cell)))

    def _open_lines_through(self, cell: int) -> list[Line]:
        return [line for line in LINES if cell in line and self.is_open(line)]

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        if self.view.gauges:
            self._draw_margins(painter)

    def _draw_margins(self, painter: Painter) -> None:
        theme = self.view.theme
        painter.layer("cards", self.position.cells, self._draw_cards)
        if (offered := self.offered) is not None:
            for line in self._open_lines_through(offered):
                self._draw_plate(
                    painter, line, Ink(theme.accent, 1.5, alpha=self.lights[offered].value)
                )
        if line := self.position.line:
            progress = smooth(self.ending.value)
            self._draw_plate(painter, line, Ink(self.win_colour, 2, alpha=progress))
            for ink in (Ink(theme.tile, 4), Ink(self.win_colour, 2.2)):
                draw_win_line(painter, CARDS[line], line, progress, ink)

    def draw_ending(self, painter: Painter) -> None:
        theme = self.view.theme
        progress = smooth(self.ending.value)
        if line := self.position.line:
            # A quarter cosine, written as a sine so that it ends at exactly zero.
            heat = sin((1 - self.cooling.value) * pi / 2)
            glow = self.params.glow_blur * progress * heat
            for ink in self._line_inks(Side(self.position.cells[line[0]]), glow):
                draw_win_line(painter, self.layout, line, progress, ink)
        elif self.position.over:
            # With no line to strike, a thin frame closes in around the full board.
            frame = square(CENTRE_X, CENTRE_Y, self.board_px + lerp(36, 10, progress))
            painter.box(frame, 22, Ink(theme.draw, 1.5, alpha=progress))

    def _line_inks(self, winner: Side, glow: float) -> list[Ink]:
        theme = self.view.theme
        wash = theme.washes[winner]
        if theme.inks_shine:
            # An edge keeps the line apart from the marks that it crosses.
            return [Ink(theme.ground, LINE_WIDTH + 4), Ink(self.win_colour, LINE_WIDTH, glow=glow)]
        # A dark ink cannot shine, so it becomes the wall of a lit tube in a halo of its wash.
        halo = lerp(LINE_WIDTH, 2.6 * LINE_WIDTH, min(1, self.params.glow_blur / 14))
        return [
            Ink(wash, halo, alpha=0.22),
            Ink(wash, LINE_WIDTH + 5, glow=glow),
            Ink(mix(wash, theme.sheen, 0.4), LINE_WIDTH + 3),
            Ink(self.win_colour, LINE_WIDTH),
            Ink(mix(wash, theme.sheen, 0.75), LINE_WIDTH - 3),
        ]

    def _draw_cards(self, painter: Painter) -> None:
        """An open line has a band, in the colour of the side that can still finish it."""
        theme = self.view.theme
        for line, card in CARDS.items():
            is_open = self.is_open(line)
            self._draw_plate(painter, line, Ink(fill=theme.tile, alpha=1 if is_open else 0.4))
            if is_open:
                colour = next((theme.washes[side] for side in self._sides_in(line)), theme.accent)
                painter.line(*card.span(line, 0), Ink(colour, 14, alpha=0.24))
            for cell, mark in enumerate(self.position.cells):
                x, y = card.centre(cell)
                if cell not in line:
                    painter.circle(x, y, 1, Ink(fill=theme.muted, alpha=0.6))
                elif mark == EMPTY:
                    painter.circle(x, y, 2.2, Ink(fill=theme.text, alpha=1 if is_open else 0.5))
                else:
                    ink = mark_ink(Side(mark), 1.8, 1 if is_open else 0.6, theme)
                    draw_mark(painter, Side(mark), x, y, 3.8, ink)

    def _draw_plate(self, painter: Painter, line: Line, ink: Ink) -> None:
        painter.box(square(*CARDS[line].centre(GRID.centre), CARD_PX), 9, ink)
