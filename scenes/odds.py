"""A ring around a possible move shows how the games that follow it end.

With no hand over the board, the ring rests on the most promising move.
"""

from collections.abc import Sequence
from math import cos, sin, tau
from typing import Annotated, NamedTuple

from game import counting, solver
from game.counting import Tally
from game.phrase import Phrase
from game.position import Side
from scenes.kit.coordinates import label_cells
from scenes.kit.flat import FlatScene
from scenes.kit.marks import TOP, draw_mark, mark_ink
from scenes.kit.motion import Follow, lerp
from scenes.kit.painter import Painter
from scenes.kit.params import Range
from scenes.kit.readouts import mark_name
from scenes.kit.shapes import CENTRE_Y, Ink
from scenes.kit.theme import Theme
from scenes.kit.view import View

RING_WIDTH, ARC_GAP_PX, BEAD_RADIUS = 6, 8, 8
PANEL_LEFT, PANEL_RIGHT, ROW_TOP, ROW_PITCH = 304, 454, 84, 54
PANEL_WIDTH = PANEL_RIGHT - PANEL_LEFT


class Result(NamedTuple):
    label: str
    winner: Side | None

    def colour(self, theme: Theme) -> str:
        return theme.marks[self.winner] if self.winner else theme.draw


RESULTS = (
    Result("odds.first", Side.FIRST),
    Result("odds.draw", None),
    Result("odds.second", Side.SECOND),
)
"""In the order of `solver.Endings`."""


class Params(NamedTuple):
    enum_cap: Annotated[int, Range(0, 70_000, step=1000)] = counting.NO_CAP
    odds_radius: Annotated[int, Range(20, 36)] = 30
    hover_lerp: Annotated[float, Range(0.04, 1, step=0.02)] = 0.18
    ghost_alpha: Annotated[float, Range(0, 1, step=0.05)] = 0.65


class Odds(FlatScene[Params]):
    defaults = Params()
    board_x = 150
    turn_ms = 1500
    keeps_cells = True

    def prepare(self) -> None:
        super().prepare()
        rate = self.params.hover_lerp
        self.shares = [self.motion.add(Follow(0, rate)) for _ in RESULTS]
        self.rings = self.motion.each(lambda: Follow(0, max(rate, 0.25)))
        self._count()

    def placed(self, cell: int) -> None:
        super().placed(cell)
        self._count()

    def rearranged(self, before: View) -> None:
        super().rearranged(before)
        self._count()

    def _count(self) -> None:
        cells, side = self.position.cells, self.position.to_move
        self.boards: dict[int | None, tuple[str, Side]] = {None: (cells, side)}
        """The board and whose turn it is after each move, and under None as they stand."""
        for move, child in solver.children(cells, side).items():
            self.boards[move] = child, side.other
        self.tallies = {
            move: counting.tally(board, self.params.enum_cap, to_move)
            for move, (board, to_move) in self.boards.items()
        }
        self.suggestion = counting.most_promising(cells, side)

    def retarget(self) -> None:
        super().retarget()
        self.focus = self._choose_focus()
        for cell in range(self.layout.grid.size):
            self.rings[cell].target = 1 if cell == self.focus else 0
        for share, target in zip(self.shares, shares_of(self.tallies[self.focus]), strict=True):
            share.target = target

    def _choose_focus(self) -> int | None:
        if not (self.view.person_to_move or self.view.self_playing):
            # The ghost would be the computer's mark, where a tap places the person's.
            return None
        return self.suggestion if self.hand.cell is None else self.offered

    def previews(self, cell: int) -> bool:
        return cell in self.tallies and (self.view.person_to_move or self.view.self_playing)

    def caption(self) -> Phrase | None:
        if self.position.over:
            return None
        tally = self.tallies[self.focus]
        if tally.capped:
            count = tally.endings.total
            return Phrase("odds.capped", cap=tally.positions, count=count, of=self._all)
        if self.focus is None or self.offered is None:
            return Phrase("odds.caption", **solver.endings(*self.boards[None])._asdict())
        cell = self.layout.grid.name(self.focus)
        return Phrase("odds.caption.move", cell=cell, **tally.endings._asdict())

    def describe(self, cell: int) -> Phrase | None:
        if cell not in self.tallies:
            return None
        tally = self.tallies[cell]
        first, draw, second = percentages(shares_of(tally))
        key = "odds.cell.capped" if tally.capped else "odds.cell"
        return Phrase(key, count=tally.endings.total, first=first, draw=draw, second=second)

    @property
    def _all(self) -> int:
        """The endings that the focus has, whether or not the count reached them."""
        return solver.endings(*self.boards[self.focus]).total

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        for cell in range(self.layout.grid.size):
            if (shown := self.rings[cell].value) > 0.02:
                with painter.group(*self.layout.centre(cell), scale=0.8 + 0.2 * shown, alpha=shown):
                    self._draw_ring(painter, cell)
        for row, (result, share) in enumerate(zip(RESULTS, self.shares, strict=True)):
            if share.value > 0.002:
                self._draw_bar(painter, row, share.value, result.colour(self.view.theme))
        if self.view.gauges:
            self._draw_panel(painter)

    def cell_version(self, cell: int) -> float:
        return self.rings[cell].value

    def draw_tile(self, painter: Painter, cell: int) -> None:
        """A tile makes way for the ring."""
        if covered := self.rings[cell].value:
            with painter.group(alpha=1 - covered):
                super().draw_tile(painter, cell)
        else:
            super().draw_tile(painter, cell)

    def _draw_ring(self, painter: Painter, cell: int) -> None:
        theme = self.view.theme
        radius = self.params.odds_radius
        if cell == self.focus:
            side = self.position.to_move
            ghost = mark_ink(side, radius * 0.18, self.params.ghost_alpha, theme)
            draw_mark(painter, side, 0, 0, radius * 0.42, ghost)
            if self.tallies[cell].capped:
                painter.circle(0, 0, radius + BEAD_RADIUS + 1, Ink(theme.text, 2, dash=(0.1, 5)))
        start = TOP
        for result, share in zip(RESULTS, self.shares, strict=True):
            sweep = share.value * tau
            gap = min(ARC_GAP_PX / radius, sweep, tau - sweep)
            ink = Ink(result.colour(theme), RING_WIDTH)
            painter.arc(0, 0, radius, start + gap / 2, sweep - gap, ink)
            if share.target:
                middle = start + sweep / 2
                draw_bead(painter, result, radius * cos(middle), radius * sin(middle), theme)
            start += sweep

    def draw_ground(self, painter: Painter) -> None:
        theme = self.view.theme
        super().draw_ground(painter)
        if self.view.gauges:
            label_cells(painter, self.layout, theme)
        for row, result in enumerate(RESULTS):
            y = self._row_y(row)
            draw_bead(painter, result, PANEL_LEFT + BEAD_RADIUS, y, theme)
            self._draw_bar(painter, row, 1, theme.lit_tile)
            if self.view.gauges:
                label = self.say(Phrase(result.label))
                painter.text(label, PANEL_LEFT + 22, y, 14, theme.text, align="left", max_width=68)

    def _row_y(self, row: int) -> float:
        return (ROW_TOP if self.view.gauges else CENTRE_Y - ROW_PITCH) + row * ROW_PITCH

    def _draw_bar(self, painter: Painter, row: int, share: float, colour: str) -> None:
        """Under its label, or beside its bead when there are no words."""
        indent, drop, width = (2, 20, 5) if self.view.gauges else (30, 0, 10)
        start, y = PANEL_LEFT + indent, self._row_y(row) + drop
        painter.line(start, y, lerp(start, PANEL_RIGHT - 2, share), y, Ink(colour, width))

    def _draw_panel(self, painter: Painter) -> None:
        theme = self.view.theme
        percents = percentages([share.value for share in self.shares])
        for row, result in enumerate(RESULTS):
            y, percent, colour = self._row_y(row), percents[row], result.colour(theme)
            painter.text(
                percent, PANEL_RIGHT, y, 20, colour, align="right", bold=True, max_width=56
            )
        painter.stamp("words", (self.position, self.focus), self._draw_words)

    def _draw_words(self, painter: Painter) -> None:
        theme, tally = self.view.theme, self.tallies[self.focus]
        total = Phrase("odds.endings", count=tally.endings.total)
        if tally.capped:
            total = Phrase("odds.endings.capped", count=tally.endings.total, of=self._all)
        for phrase, y, size, bold in (
            (self._heading(), 42, 17, True),
            (total, 243, 14, True),
            (Phrase("odds.positions", count=tally.positions), 263, 13, False),
        ):
            words, colour = self.say(phrase), theme.text if bold else theme.muted
            painter.text(
                words, PANEL_LEFT, y, size, colour, align="left", bold=bold, max_width=PANEL_WIDTH
            )

    def _heading(self) -> Phrase:
        if self.focus is None:
            return Phrase("odds.over" if self.position.over else "odds.now")
        side, cell = mark_name(self.position.to_move), self.layout.grid.name(self.focus)
        return Phrase("odds.if", side=side, cell=cell)


def shares_of(tally: Tally) -> list[float]:
    """A very low cap stops the count before its first ending."""
    return [count / max(1, tally.endings.total) for count in tally.endings]


def percentages(shares: Sequence[float]) -> list[str]:
    """Rounded so that they add up: the points left over go to the largest remainders."""
    points = [int(100 * share) for share in shares]
    neediest = sorted(range(len(shares)), key=lambda at: points[at] - 100 * shares[at])
    for at in neediest[: round(100 * sum(shares)) - sum(points)]:
        points[at] += 1
    return [f"{point}%" for point in points]


def draw_bead(painter: Painter, result: Result, x: float, y: float, theme: Theme) -> None:
    """Labels an arc, and its row in the panel, with X, O or an equals sign."""
    painter.circle(x, y, BEAD_RADIUS, Ink(theme.ground, 1.5, result.colour(theme)))
    ink = Ink(theme.backing, 1.8)
    if result.winner:
        draw_mark(painter, result.winner, x, y, 3.4, ink)
    else:
        painter.strokes([(x - 3, y + down, x + 3, y + down) for down in (-1.9, 1.9)], ink)
