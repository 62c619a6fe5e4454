"""A flat board of X and O with all the usual manners. Boards override the part that is theirs."""

from functools import partial

from game.position import EMPTY, Side
from scenes.kit.layout import Layout, square
from scenes.kit.marks import MARK_RADIUS, draw_mark, draw_win_line, mark_ink
from scenes.kit.motion import Follow, Spring, Tween, ease_out, lerp, smooth
from scenes.kit.painter import Painter
from scenes.kit.palette import mix
from scenes.kit.scene import Params, Scene, draw_ground
from scenes.kit.shapes import CENTRE_X, Bounds, Ink
from scenes.kit.view import View

PRESSED_SIZE = 0.92
GHOST_ALPHA = 0.62
TILE_SHARE = 0.84


class FlatScene(Scene[Params]):
    board_px: float = 252
    board_x: float = CENTRE_X
    mark_ms: float = 300
    line_ms: float = 420
    stroke_share: float = 0.095
    """The pen's width, as a share of the cell."""
    dip: float = 0.86
    """The size from which a cell springs back when it takes a mark."""
    fade_alpha: float = 0.6
    """What is left of the marks that are not part of the win."""
    keeps_cells = False
    """A cell is drawn again only when the view, its own motion or `cell_version` changes."""

    def prepare(self) -> None:
        self.layout = Layout.fit(self.view.match.grid, self.board_px, self.board_x)
        self.pens = self.motion.each(lambda: Tween(self.mark_ms))
        self.sizes = self.motion.each(self.cell_spring)
        self.lights = self.motion.each(lambda: Follow(0, 0.25))
        self.ending = self.motion.add(Tween(self.line_ms))

    def cell_spring(self) -> Spring:
        return Spring(1, stiffness=260, ratio=0.6)

    def cell_at(self, x: float, y: float) -> int | None:
        return self.layout.cell_at(x, y)

    def placed(self, cell: int) -> None:
        self.pens[cell].start()
        self.sizes[cell].value = self.dip
        if self.position.over:
            self.ending.start(delay_ms=self.mark_ms)

    def rearranged(self, before: View) -> None:
        self.pens.settle()
        self.ending.settle()

    def retarget(self) -> None:
        offered = self.offered
        for cell in (*self.lights, *self.sizes, offered):
            if cell is not None:
                pressed = cell == offered and self.hand.pressed
                self.lights[cell].target = 1 if cell == offered else 0
                self.sizes[cell].target = PRESSED_SIZE if pressed else 1

    def draw(self, painter: Painter) -> None:
        painter.layer("ground", self.ground_version, self.draw_ground)
        self._draw_cells(painter)
        self.draw_ending(painter)
        self.draw_notes(painter)
        if self.hand.cursor is not None:
            inset = self.layout.pitch * 0.07
            painter.box(
                self.layout.bounds(self.hand.cursor, inset), self.corner, self.view.theme.cursor_ink
            )

    def draw_notes(self, painter: Painter) -> None:
        """Whatever lies over the marks, but under the cursor."""

    @property
    def ground_version(self) -> object:
        """The ground is drawn again only when this changes."""
        return None

    def draw_ground(self, painter: Painter) -> None:
        """Whatever play never changes."""
        theme = self.view.theme
        draw_ground(painter, theme)
        pitch = self.layout.pitch
        painter.strokes(self.layout.dividers(pitch * 0.07), Ink(theme.lines, max(1, pitch * 0.03)))

    def cell_version(self, cell: int) -> object:
        """With `keeps_cells`: whatever of the board's own changes how that cell is drawn."""
        return None

    def _draw_cells(self, painter: Painter) -> None:
        cells = range(self.layout.grid.size)
        if not self.keeps_cells:
            for cell in cells:
                self._draw_cell_in_place(cell, painter)
            return
        aim = self.hand.cell if self.hand.aiming else None
        shared = self.view, aim, self.still, self.ending.value, self._nudge.value
        for cell in cells:
            moving = self.pens[cell].elapsed_ms, self.sizes[cell].value, self.lights[cell].value
            version = moving, shared, self.cell_version(cell)
            painter.stamp(f"cell {cell}", version, partial(self._draw_cell_in_place, cell))

    def _draw_cell_in_place(self, cell: int, painter: Painter) -> None:
        x, y = self.layout.centre(cell)
        with painter.group(x + self.nudge(cell), y, scale=self.sizes[cell].value):
            self.draw_cell(painter, cell)

    def draw_cell(self, painter: Painter, cell: int) -> None:
        """One cell, about (0, 0)."""
        self.draw_tile(painter, cell)
        mark = self.position.cells[cell]
        if mark != EMPTY:
            progress = ease_out(self.pens[cell].value)
            self.draw_mark(painter, Side(mark), self.mark_alpha(cell), progress)
        elif cell == self.view.held:
            side = self.position.to_move
            self.draw_mark(painter, side if self.view.person_to_move else side.other, GHOST_ALPHA)

    def draw_tile(self, painter: Painter, cell: int) -> None:
        theme = self.view.theme
        light = self.lights[cell].value
        fill = self.tile_colour(cell)
        fill = mix(fill, theme.lit_tile, light) if light else fill
        refused = self.view.refused and self.is_refused(cell) and not self.position.over
        # Without motion there is no nudge to see, so the refusal is outlined as well.
        outline = theme.warning if refused and (self.still or self.nudge(cell)) else None
        painter.box(self.tile, self.corner, Ink(outline, 1.5, fill))

    def tile_colour(self, cell: int) -> str:
        return self.view.theme.tile

    def draw_mark(self, painter: Painter, side: Side, alpha: float, progress: float = 1) -> None:
        pitch = self.layout.pitch
        ink = mark_ink(side, pitch * self.stroke_share, alpha, self.view.theme)
        draw_mark(painter, side, 0, 0, pitch * MARK_RADIUS, ink, progress)

    def mark_alpha(self, cell: int) -> float:
        if not self.position.over or cell in self.position.line:
            return 1
        return lerp(1, self.fade_alpha, self.ending.value)

    def draw_ending(self, painter: Painter) -> None:
        if not self.position.line:
            return
        theme = self.view.theme
        width, progress = max(3, self.layout.pitch * 0.085), smooth(self.ending.value)
        # An edge keeps the line apart from the marks that it crosses.
        for ink in (Ink(theme.ground, width * 1.6), Ink(self.win_colour, width)):
            draw_win_line(painter, self.layout, self.position.line, progress, ink)

    @property
    def tile(self) -> Bounds:
        return square(0, 0, self.layout.pitch * TILE_SHARE)

    @property
    def corner(self) -> float:
        return self.layout.pitch * 0.14
