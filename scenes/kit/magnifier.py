"""A magnifier for points too small for a finger.

The patch of board around the aimed point grows until it fills the board's frame. Only that patch
is ever magnified, so a frame of the zoom costs no more than the few stones that lie on it.
"""

from scenes.kit.goban import CORNER, SIDE, frame_of
from scenes.kit.layout import Layout
from scenes.kit.motion import Follow, Motion, clamp, lerp
from scenes.kit.painter import Painter
from scenes.kit.shapes import Bounds, Ink
from scenes.kit.theme import DARK, Theme

MAGNIFY_BELOW_PX, MAGNIFIED_PX = 30, 44
"""The distance between points, in CSS px."""
CLEARANCE = 1.5
"""The room to keep between the aim and an edge, in points: enough to show its neighbour whole."""
RATE = 0.32
REACH = 6
"""How far beyond the frame a tap still goes to the nearest point."""
BAR_HEIGHT, BAR_GAP, BUTTON_WIDTH = 42, 6, 92


class Magnifier:
    def __init__(self, motion: Motion, whole: Layout) -> None:
        self.aim: int | None = None
        self._whole = whole
        self._pitch = whole.pitch
        self._openness = motion.add(Follow(0, RATE))
        # The top left corner of the fully magnified board.
        self._left = motion.add(Follow(whole.left, RATE))
        self._top = motion.add(Follow(whole.top, RATE))
        self._bar_on_top = False

    def needed(self, css_scale: float) -> bool:
        return 0 < self._whole.pitch * css_scale < MAGNIFY_BELOW_PX

    def retarget(self, aim: int | None, css_scale: float) -> None:
        aim = aim if self.needed(css_scale) else None
        if aim is not None:
            pitch = MAGNIFIED_PX / css_scale
            if self.aim is None or pitch != self._pitch:
                self._open_on(aim, pitch)
            elif aim != self.aim:
                self._follow(aim)
            self._keep_bar_clear_of(aim)
        self.aim = aim
        self._openness.target = 0 if aim is None else 1

    def _open_on(self, cell: int, pitch: float) -> None:
        x, y = self.showing(cell).centre(cell)
        # Moved by no more than this, the magnified point still covers all of the one touched.
        slack = max(0, pitch - self.showing(cell).pitch) / 2
        column, row = self._whole.grid.place(cell)
        self._pitch, self._bar_on_top = pitch, y > self._whole.top + SIDE / 2
        self._left.target = left = x - (column + 0.5) * pitch
        self._top.target = top = y - (row + 0.5) * pitch
        self._follow(cell)
        for corner, anchored in ((self._left, left), (self._top, top)):
            corner.value = corner.target = clamp(corner.target, anchored - slack, anchored + slack)
        if self.openness:
            # Caught while closing: there is no smooth way from the old patch to the new one.
            self._openness.value = 1

    def _follow(self, cell: int) -> None:
        """Slide as little as shows the point's neighbours, and never past the board's edge."""
        grid, pitch = self._whole.grid, self._pitch
        room = min(CLEARANCE * pitch, SIDE / 2)
        edges = self._whole.left, self._whole.top
        axes = zip((self._left, self._top), edges, grid.place(cell), strict=True)
        for corner, edge, line in axes:
            offset = (line + 0.5) * pitch
            centre = clamp(corner.target + offset, edge + room, edge + SIDE - room)
            corner.target = clamp(centre - offset, edge + SIDE - grid.width * pitch, edge)

    def _keep_bar_clear_of(self, cell: int) -> None:
        _, row = self._whole.grid.place(cell)
        down = self._top.target + (row + 0.5) * self._pitch - self._whole.top
        room = down if self._bar_on_top else SIDE - down
        if room < min(BAR_GAP + BAR_HEIGHT + CLEARANCE * self._pitch, SIDE / 2):
            self._bar_on_top = not self._bar_on_top

    def showing(self, cell: int) -> Layout:
        """The layout in which a point is seen right now."""
        return self.layout if _near(self.frame, *self.layout.centre(cell)) else self._whole

    @property
    def openness(self) -> float:
        return self._openness.value

    @property
    def layout(self) -> Layout:
        """Where the points are right now."""
        whole, share = self._whole, self.openness
        left = lerp(whole.left, self._left.value, share)
        top = lerp(whole.top, self._top.value, share)
        return Layout(whole.grid, left, top, lerp(whole.pitch, self._pitch, share))

    @property
    def frame(self) -> Bounds:
        """The part of the stage in which `layout` shows."""
        if self.openness in (0, 1):
            return frame_of(self._whole)
        layout = self.layout
        scale = layout.pitch / self._pitch
        left = layout.left + (self._whole.left - self._left.value) * scale
        top = layout.top + (self._whole.top - self._top.value) * scale
        return left, top, SIDE * scale, SIDE * scale

    def cell_at(self, x: float, y: float) -> int | None:
        if self.on_bar(x, y):
            return None
        if _near(self.frame, x, y):
            return _nearest(self.layout, self.frame, x, y)
        # Around a patch that is still small, the whole board shows.
        frame = frame_of(self._whole)
        visible = self.openness < 0.5 and _near(frame, x, y)
        return _nearest(self._whole, frame, x, y) if visible else None

    @property
    def bar(self) -> Bounds:
        down = BAR_GAP if self._bar_on_top else SIDE - BAR_GAP - BAR_HEIGHT
        return self._whole.left + BAR_GAP, self._whole.top + down, SIDE - 2 * BAR_GAP, BAR_HEIGHT

    def on_bar(self, x: float, y: float) -> bool:
        return self.aim is not None and _near(self.bar, x, y, BAR_GAP / 2)

    def draw_rim(self, painter: Painter, theme: Theme = DARK) -> None:
        painter.box(self.frame, CORNER, Ink(theme.muted, 1.2, alpha=min(1, 6 * self.openness)))

    def draw_bar(
        self, painter: Painter, name: str, advice: str, way_out: str, theme: Theme = DARK
    ) -> None:
        """The aimed point's name, what a second touch would do, and the button that leaves."""
        left, top, width, height = self.bar
        button = left + width - BUTTON_WIDTH - 6
        painter.box(self.bar, 11, Ink(theme.muted, 0.8, theme.backing))
        painter.text(name, left + 12, top + 13, 16, theme.text, align="left", bold=True)
        room = button - left - 18
        painter.text(advice, left + 12, top + 31, 11.5, theme.muted, align="left", max_width=room)
        painter.box((button, top + 6, BUTTON_WIDTH, height - 12), 7, Ink(fill=theme.text))
        x, y = button + 14, top + height / 2
        painter.circle(x - 1, y - 1, 5, Ink(theme.backing, 1.5))
        painter.strokes(
            [(x - 3, y - 1, x + 1, y - 1), (x + 3, y + 3, x + 6, y + 6)], Ink(theme.backing, 1.5)
        )
        painter.text(way_out, x + 42, y, 12.5, theme.backing, bold=True, max_width=62)


def _near(bounds: Bounds, x: float, y: float, reach: float = REACH) -> bool:
    left, top, width, height = bounds
    return left - reach <= x <= left + width + reach and top - reach <= y <= top + height + reach


def _nearest(layout: Layout, frame: Bounds, x: float, y: float) -> int | None:
    left, top, side, _ = frame
    inside = 0.5
    return layout.cell_at(
        clamp(x, left + inside, left + side - inside), clamp(y, top + inside, top + side - inside)
    )
