"""After each move, eight turned and mirrored copies of the board open out and fold into one.

That one is the canonical form. It then leaves for the margin, and the real board is back.

The ring is a kaleidoscope: each copy lands where its own symmetry carries the first one, so any
two neighbours are reflections in the dotted line between them.
"""

from math import cos, pi, sin, tau
from typing import Annotated, NamedTuple

from game.phrase import Phrase
from game.position import EMPTY, Side
from game.rules.three import GRID
from game.symmetry import SYMMETRIES, Transform, canonical, twins, variants
from scenes.kit.flat import FlatScene
from scenes.kit.layout import Layout, square
from scenes.kit.marks import MARK_RADIUS, draw_small_board, mark_strokes
from scenes.kit.motion import Tween, clamp, lerp, smooth
from scenes.kit.painter import Painter
from scenes.kit.params import Range
from scenes.kit.shapes import CENTRE_X, CENTRE_Y, WIDTH, Ink, Point
from scenes.kit.view import View

SETTLE_MS, PAUSE_MS = 260, 400
OPEN_BY, CLOSES_FROM, CLOSED_BY = 0.28, 0.53, 0.8
"""As shares of the fold. The ring holds in between, and the canonical form at the end."""
FIRST_SEAT = sin(pi / 8), -cos(pi / 8)
"""Half way between two mirror lines, which leaves the most room for the real board."""
BOARD_SHARE, COPY_SHARE = 1.2, 0.475
"""The sides of the real board and of a copy, as shares of the ring's radius."""
COPY = Layout.fit(GRID, 46, 0, 0)
COPY_PX, COPY_CORNER = 52, 8
"""Copies are drawn at this size, then scaled."""
COPY_DIVIDERS = COPY.dividers(1.5)
COPY_MARK_WIDTH = 2.1
TWIN_LIGHT = 0.7
PANEL_X, PANEL_Y, PANEL_WIDTH, PANEL_BOARD_PX = 54, 130, 80, 60


class Params(NamedTuple):
    spread_r: Annotated[int, Range(88, 116, step=2)] = 104
    fold_ms: Annotated[int, Range(200, 4000, step=100)] = 800
    merge_alpha: Annotated[float, Range(0.2, 1, step=0.05)] = 0.8


class Symmetry(FlatScene[Params]):
    defaults = Params()
    keeps_cells = True

    def prepare(self) -> None:
        self.board_px = self.params.spread_r * BOARD_SHARE
        self.copy_px = self.params.spread_r * COPY_SHARE
        super().prepare()
        self.fold = self.motion.add(Tween(self.params.fold_ms + SETTLE_MS))
        self.turn_ms = self.ending_ms = self.fold.duration_ms + PAUSE_MS
        self._take_stock()

    def placed(self, cell: int) -> None:
        super().placed(cell)
        self.fold.start()
        self._take_stock()

    def rearranged(self, before: View) -> None:
        super().rearranged(before)
        self.fold.settle()
        self._take_stock()

    def _take_stock(self) -> None:
        """Work out once a move what every frame of the fold will need."""
        cells = self.position.cells
        shapes = variants(GRID, cells)
        self.is_new = [shape not in shapes[:index] for index, shape in enumerate(shapes)]
        self.to_canonical = SYMMETRIES[shapes.index(canonical(GRID, cells))]
        self.marks = {
            side: [COPY.centre(cell) for cell, mark in enumerate(cells) if mark == side]
            for side in Side
        }
        self.twins = {cell: twins(GRID, cells, cell) for cell in self.view.facts.legal}

    def retarget(self) -> None:
        super().retarget()
        if (offered := self.offered) is not None:
            for twin in self.twins[offered]:
                self.lights[twin].target = TWIN_LIGHT

    @property
    def busy(self) -> bool:
        return not self.fold.resting

    @property
    def openness(self) -> float:
        """0 with the copies folded into the board, 1 with them on the ring."""
        if self.still:
            return 1
        opened, closed = (
            self._share / OPEN_BY,
            (CLOSED_BY - self._share) / (CLOSED_BY - CLOSES_FROM),
        )
        return smooth(clamp(min(opened, closed)))

    @property
    def _share(self) -> float:
        return self.fold.elapsed_ms / self.params.fold_ms

    @property
    def _closing(self) -> bool:
        return CLOSES_FROM < self._share < 1

    def mark_alpha(self, cell: int) -> float:
        """The real marks would show through copies that are very faint."""
        return super().mark_alpha(cell) * (self.openness if self._closing else 1)

    def cell_version(self, cell: int) -> object:
        return self.openness if self._closing and self.position.cells[cell] != EMPTY else 1

    def caption(self) -> Phrase:
        return Phrase("symmetry.caption", count=sum(self.is_new))

    def describe(self, cell: int) -> Phrase | None:
        names = ", ".join(GRID.name(twin) for twin in self.twins.get(cell, ()))
        return Phrase("symmetry.twins", cells=names) if names else None

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        if self.view.gauges:
            painter.layer("panels", self.position.cells, self._draw_panels)
        openness = self.openness
        if openness < 1:
            with painter.group(alpha=1 - openness):
                painter.layer("seats", None, self._draw_seats)
        if openness > 0 or self._closing:
            for transform, is_new in zip(SYMMETRIES, self.is_new, strict=True):
                self._draw_copy(painter, transform, is_new, openness)
        self._draw_settling(painter)

    def draw_ground(self, painter: Painter) -> None:
        super().draw_ground(painter)
        near, far = self.board_px / 2 + 6, self.params.spread_r * 1.24
        rays = [
            (*transform.carry(*start), *transform.carry(*end))
            for start, end in (((0, near), (0, far)), ((near, near), (far * 0.8, far * 0.8)))
            for transform in SYMMETRIES
            if not transform.mirrored
        ]
        with painter.group(CENTRE_X, CENTRE_Y):
            painter.strokes(rays, Ink(self.view.theme.muted, 1.5, dash=(0.1, 5)))

    def _seat(self, transform: Transform, openness: float = 1) -> Point:
        x, y = transform.carry(*FIRST_SEAT)
        radius = self.params.spread_r * openness
        return CENTRE_X + x * radius, CENTRE_Y + y * radius

    def _draw_seats(self, painter: Painter) -> None:
        """Each empty seat wears the same curl, turned and mirrored as its copy will be."""
        theme = self.view.theme
        for transform in SYMMETRIES:
            with painter.group(*self._seat(transform), scale=self.copy_px / COPY_PX):
                painter.box(square(0, 0, COPY_PX), COPY_CORNER, Ink(fill=theme.tile, alpha=0.6))
                curl = [at for point in _curl() for at in transform.carry(*point)]
                painter.strokes([curl], Ink(theme.accent, 2.2, alpha=0.8))

    def _draw_copy(
        self, painter: Painter, transform: Transform, is_new: bool, openness: float
    ) -> None:
        """It leaves the board as that lies, and comes back as the canonical form."""
        home = self.to_canonical if self._closing else SYMMETRIES[0]
        # A reflection is the copy flipping over like a page: its width passes through zero.
        flip = cos(pi * openness) if transform.mirrored != home.mirrored else 1
        strength = self.view.theme.faded(self.params.merge_alpha)
        quarter_turns = (transform.turns - home.turns + 1) % 4 - 1
        with painter.group(
            *self._seat(transform, openness),
            scale=lerp(self.board_px / COPY.outline[2], self.copy_px / COPY_PX, openness**0.5),
            turn=(home.turns + quarter_turns * openness) * tau / 4,
            alpha=strength * (1 if self._closing else openness),
        ):
            flip, lit = -flip if home.mirrored else flip, is_new or not openness
            # Copies that lie the same way up differ only in their place.
            name, version = f"plate {transform.mirrored} {lit}", (self.position.cells, flip)
            painter.stamp(name, version, lambda stamp: self._draw_plate(stamp, flip, lit))

    def _draw_plate(self, painter: Painter, flip: float, lit: bool) -> None:
        """The position about (0, 0), with its width multiplied by `flip`."""
        theme, width = self.view.theme, COPY_PX * abs(flip)
        plate = Ink(theme.accent, 1.5, theme.lit_tile) if lit else Ink(fill=theme.tile)
        painter.box((-width / 2, -COPY_PX / 2, width, COPY_PX), COPY_CORNER, plate)
        dividers = [(x1 * flip, y1, x2 * flip, y2) for x1, y1, x2, y2 in COPY_DIVIDERS]
        painter.strokes(dividers, Ink(theme.lines, 0.8))
        radius = COPY.pitch * MARK_RADIUS * 1.1 * abs(flip) ** 0.5
        crosses = [
            stroke
            for x, y in self.marks[Side.FIRST]
            for stroke in mark_strokes(Side.FIRST, x * flip, y, radius)
        ]
        painter.strokes(crosses, Ink(theme.first, COPY_MARK_WIDTH))
        for x, y in self.marks[Side.SECOND]:
            painter.circle(x * flip, y, radius, Ink(theme.second, COPY_MARK_WIDTH))

    def _draw_settling(self, painter: Painter) -> None:
        """The eight, now one, go to their place in the margin, or fade where they are."""
        share = (self.fold.elapsed_ms - self.params.fold_ms) / SETTLE_MS
        if 0 <= share < 1:
            gauges, home = self.view.gauges, self.to_canonical
            gone, alpha = (smooth(share), 1 - share**4) if gauges else (0, 1 - smooth(share))
            # It shrinks and rises ahead of its travel, to pass above the label.
            shrunk = 1 - (1 - gone) ** 4
            x, y = lerp(CENTRE_X, WIDTH - PANEL_X, gone), lerp(CENTRE_Y, PANEL_Y, shrunk)
            scale = lerp(self.board_px, PANEL_BOARD_PX, shrunk) / COPY.outline[2]
            with (
                painter.group(x, y, scale=scale, alpha=alpha),
                painter.group(turn=home.turns * tau / 4),
            ):
                self._draw_plate(painter, -1 if home.mirrored else 1, lit=True)

    def _draw_panels(self, painter: Painter) -> None:
        """On the left, a dial of the seats whose shapes are new; on the right, the smallest."""
        theme = self.view.theme
        for transform, is_new in zip(SYMMETRIES, self.is_new, strict=True):
            x, y = transform.carry(*FIRST_SEAT)
            ink = Ink(theme.accent, 1.5, theme.accent) if is_new else Ink(theme.muted, 1.2)
            painter.circle(PANEL_X + 27 * x, PANEL_Y + 27 * y, 4.5 if is_new else 3, ink)
        painter.text(str(sum(self.is_new)), PANEL_X, PANEL_Y, 24, theme.text, bold=True)
        smallest = Layout.fit(GRID, PANEL_BOARD_PX, WIDTH - PANEL_X, PANEL_Y)
        draw_small_board(painter, smallest, canonical(GRID, self.position.cells), theme=theme)
        for x, key in ((PANEL_X, "symmetry.distinct"), (WIDTH - PANEL_X, "symmetry.canonical")):
            lines = self.say(Phrase(key)).splitlines()
            for row, line in enumerate(lines):
                painter.text(
                    line, x, PANEL_Y + 52 + 17 * row, 13, theme.muted, max_width=PANEL_WIDTH
                )


def _curl() -> list[Point]:
    """A spiral, which looks different under every one of the eight symmetries."""
    points = []
    for step in range(73):
        angle, radius = 2.3 + step * 0.14, 23 * 0.968**step
        points.append((1 + radius * cos(angle), radius * sin(angle) - 1))
    return points
