"""A solid board that leans toward the pointer, and marks that fall onto it.

Points on the board are measured from its centre, with heights above its face. `Pose` takes them
to the stage and back, so a tap lands on the cell that is drawn under it.
"""

from collections.abc import Sequence
from functools import cache
from math import cos, degrees, hypot, pi, sin
from typing import Annotated, NamedTuple

from game.phrase import Phrase
from game.position import EMPTY, Side
from scenes.kit.flat import GHOST_ALPHA
from scenes.kit.layout import Layout
from scenes.kit.marks import MARK_RADIUS, WIN_LINE_OVERHANG, mark_ink, mark_strokes
from scenes.kit.motion import Follow, Tween, clamp, lerp, smooth
from scenes.kit.painter import Painter
from scenes.kit.palette import mix
from scenes.kit.params import Range
from scenes.kit.scene import Scene, draw_ground
from scenes.kit.shapes import CENTRE_X, CENTRE_Y, Gradient, Ink, Point
from scenes.kit.theme import Theme
from scenes.kit.view import View

BOARD_PX, TILE_PX = 252, 68
PIVOT_X, PIVOT_Y = CENTRE_X, CENTRE_Y - 4
EYE_PX = 900
"""How far the eye is from the board. Nearer makes the perspective stronger."""
IDLE_LEAN = (-0.6, -0.8)
"""As a share of the full tilt: the pose that shows two of the slab's sides."""
FLARE, SKEW = 0.0022, 0.3
"""Per px of depth, how much wider and lower the base is, so that it shows even head-on."""

DROP_PX, DROP_MS, LINE_MS = 90, 520, 420
LANDS_AT, BOUNCE_PX = 0.7, 5
MARK_WIDTH, MARK_THICKNESS = 8, 6
SHADOW_ACROSS, SHADOW_DOWN, SHADOW_PASSES = 0.5, 0.8, 4

LEVEL_X, GAUGE_X, DIAL_Y, DIAL_RADIUS = 50, 430, 136, 27
GAUGE_FLOOR = DIAL_Y + DIAL_RADIUS


class Params(NamedTuple):
    tilt_max: Annotated[float, Range(0, 0.6, step=0.02)] = 0.42
    lerp_k: Annotated[float, Range(0.02, 0.5, step=0.01)] = 0.09
    depth_px: Annotated[int, Range(4, 28)] = 18
    shadow_len: Annotated[float, Range(0, 1, step=0.05)] = 0.55


class Finish(NamedTuple):
    """The slab's colours."""

    face: str
    face_in_light: str
    rim: str
    well: str
    lit_well: str
    side_in_shade: str
    side_in_light: str


def finish_of(theme: Theme) -> Finish:
    face = mix(theme.tile, theme.lit_tile, 0.9)
    return Finish(
        face=face,
        face_in_light=mix(theme.lit_tile, theme.sheen, 0.2),
        rim=mix(face, theme.faint, 0.7),
        well=theme.well,
        lit_well=mix(theme.lit_tile, theme.accent, 0.2),
        side_in_shade=mix(theme.shade, theme.lit_tile, 0.55),
        side_in_light=mix(theme.lit_tile, theme.faint, 0.5),
    )


def shadow_inks(theme: Theme, core: float, widest: float, passes: int, alpha: float) -> list[Ink]:
    """Ever wider strokes that share an alpha, and so make a soft edge."""
    coats = passes * theme.shadow_coats
    each = alpha * theme.shadow_strength / coats
    widths = (lerp(core, widest, coat / (coats - 1)) for coat in range(coats))
    return [Ink(theme.shadow, width, alpha=each) for width in widths]


class Pose:
    """The board turned so that its face looks `across` and `down`, in radians."""

    def __init__(self, across: float, down: float) -> None:
        self.angle = hypot(across, down)
        self._way = (across / self.angle, down / self.angle) if self.angle else (1.0, 0.0)
        self._cos, self._sin = cos(self.angle), sin(self.angle)
        (u, v), shrink, slope = self._way, self._cos - 1, self._sin / EYE_PX
        # A step on the board is foreshortened along the lean, and leads away from the eye.
        self._steps = 1 + shrink * u * u, shrink * u * v, 1 + shrink * v * v, slope * u, slope * v

    def project(
        self, points: Sequence[float], height: float = 0, at: Point = (0, 0)
    ) -> list[float]:
        """A flat run of x, y, moved to `at` on the board and raised, as the stage shows it."""
        (xx, xy, yy, xz, yz), (u, v), (x, y) = self._steps, self._way, at
        slide = height * self._sin
        across, down = xx * x + xy * y + u * slide, xy * x + yy * y + v * slide
        away = 1 - height * self._cos / EYE_PX + xz * x + yz * y
        shown: list[float] = []
        run = iter(points)
        for x in run:
            y = next(run)
            distance = away + xz * x + yz * y
            shown.append(PIVOT_X + (across + xx * x + xy * y) / distance)
            shown.append(PIVOT_Y + (down + xy * x + yy * y) / distance)
        return shown

    def unproject(self, x: float, y: float) -> Point:
        """The point of the board's face that is shown at this point of the stage."""
        (u, v), x, y = self._way, x - PIVOT_X, y - PIVOT_Y
        seen = x * u + y * v
        downhill = seen * EYE_PX / (self._cos * EYE_PX - self._sin * seen)
        shift, scale = (self._cos - 1) * downhill, EYE_PX / (EYE_PX + self._sin * downhill)
        return x / scale - u * shift, y / scale - v * shift


class Tilt(Scene[Params]):
    defaults = Params()

    def prepare(self) -> None:
        self.layout = Layout.fit(self.view.match.grid, BOARD_PX, 0, 0)
        self.across = self.motion.add(Follow(0, self.params.lerp_k))
        self.down = self.motion.add(Follow(0, self.params.lerp_k))
        self.drops = self.motion.each(lambda: Tween(DROP_MS))
        self.lights = self.motion.each(lambda: Follow(0, 0.25))
        self.ending = self.motion.add(Tween(LINE_MS))
        self.centres = [self.layout.centre(cell) for cell in range(self.layout.grid.size)]
        radius = self.layout.pitch * MARK_RADIUS * 0.95
        self._marks, self._shadows = (
            {side.value: mark_strokes(side, 0, 0, radius, segments=segments) for side in Side}
            for segments in (24, 12)
        )
        self.finish = finish_of(self.view.theme)
        self._pose = (0.0, 0.0), Pose(0, 0)
        # Only the projection differs from frame to frame.
        depth, outline = self.params.depth_px, rounded_square(BOARD_PX, 16)
        self._outline, self._base = outline, [at * (1 + FLARE * depth) for at in outline]
        self._side_inks = side_inks(outline, self.finish)
        self._slab_shadow = shadow_inks(self.view.theme, 35, 46, passes=3, alpha=0.39)
        self._dividers = self.layout.dividers(12)

    @property
    def pose(self) -> Pose:
        if (lean := (self.across.value, self.down.value)) != self._pose[0]:
            self._pose = lean, Pose(*lean)
        return self._pose[1]

    def cell_at(self, x: float, y: float) -> int | None:
        return self.layout.cell_at(*self.pose.unproject(x, y))

    def placed(self, cell: int) -> None:
        self.drops[cell].start()
        if self.position.over:
            self.ending.start(delay_ms=DROP_MS)

    def rearranged(self, before: View) -> None:
        self.drops.settle()
        self.ending.settle()

    def retarget(self) -> None:
        across, down = self._wanted_lean()
        radians = self.params.tilt_max / max(1, hypot(across, down))
        self.across.target, self.down.target = across * radians, down * radians
        offered = self.offered
        for cell in range(self.layout.grid.size):
            self.lights[cell].target = 1 if cell == offered else 0

    def _wanted_lean(self) -> Point:
        """As a share of the full tilt, which is reached at the board's edge."""
        if self.still:
            return 0, 0
        if self.hand.point:
            x, y = self.hand.point[0] - PIVOT_X, self.hand.point[1] - PIVOT_Y
        elif self.hand.cursor is not None:
            x, y = self.centres[self.hand.cursor]
        elif self.view.self_playing and self.position.last is not None:
            x, y = self.centres[self.position.last]
        else:
            return IDLE_LEAN
        return x / (BOARD_PX / 2), y / (BOARD_PX / 2)

    def caption(self) -> Phrase:
        if self.still or not self.params.tilt_max:
            return Phrase("tilt.caption.level")
        return Phrase("tilt.caption", degrees=round(degrees(self.params.tilt_max)))

    def height(self, cell: int) -> float:
        """A mark falls from rest, and bounces once."""
        time = self.drops[cell].value
        if time < LANDS_AT:
            return DROP_PX * (1 - (time / LANDS_AT) ** 2)
        rebound = (time - LANDS_AT) / (1 - LANDS_AT)
        return BOUNCE_PX * 4 * rebound * (1 - rebound)

    def shadow_length(self, height: float) -> float:
        return (height + self.params.depth_px) * self.params.shadow_len

    def draw(self, painter: Painter) -> None:
        theme = self.view.theme
        pose, finish = self.pose, self.finish
        painter.layer("ground", None, self._draw_ground)
        if self.view.gauges:
            self._draw_level(painter, pose)
            height = 0 if self.position.last is None else self.height(self.position.last)
            painter.stamp("gauge", height, lambda stamp: self._draw_gauge(stamp, height))
        self._draw_slab(painter, pose, finish)
        self._draw_wells(painter, pose, finish)
        self._draw_marks(painter, pose, finish)
        self._draw_win_line(painter, pose)
        if self.hand.cursor is not None:
            outline = rounded_square(TILE_PX + 4, 12)
            painter.polygon(
                pose.project(outline, at=self.centres[self.hand.cursor]), theme.cursor_ink
            )

    # The board.

    def _draw_slab(self, painter: Painter, pose: Pose, finish: Finish) -> None:
        theme = self.view.theme
        depth, face = self.params.depth_px, pose.project(self._outline)
        base = pose.project(self._base, -depth, (0, SKEW * depth))
        under = pose.project(square_corners(BOARD_PX - 24), -depth, (depth * 0.15, depth * 0.5))
        for ink in self._slab_shadow:
            painter.polygon(under, ink)
        (x1, y1), (x4, y4) = face[-2:], base[-2:]
        sides = zip(self._side_inks, face[::2], face[1::2], base[::2], base[1::2], strict=True)
        for ink, x2, y2, x3, y3 in sides:
            faces_the_eye = (x3 - x1) * (y4 - y2) < (y3 - y1) * (x4 - x2)
            if faces_the_eye:
                painter.polygon((x1, y1, x2, y2, x3, y3, x4, y4), ink)
            x1, y1, x4, y4 = x2, y2, x3, y3
        # The sheen slides over the face as it turns.
        sheen = PIVOT_X - 70 - 200 * self.across.value, PIVOT_Y - 100 - 200 * self.down.value, 320
        polish = Gradient(((0, finish.face_in_light), (1, finish.face)), sheen)
        painter.polygon(face, Ink(finish.rim, 1, polish))
        painter.strokes([pose.project(line) for line in self._dividers], Ink(theme.lines, 2.5))

    def _draw_wells(self, painter: Painter, pose: Pose, finish: Finish) -> None:
        corner = 10
        square = square_corners(TILE_PX - 2 * corner)
        unlit = Ink(finish.well, 1.9 * corner, finish.well)
        for cell, centre in enumerate(self.centres):
            light, ink = self.lights[cell].value, unlit
            if not (drop := self.drops[cell]).resting:
                light = max(light, clamp((1 - drop.value) / (1 - LANDS_AT)))
            if light:
                colour = mix(finish.well, finish.lit_well, light)
                ink = Ink(colour, unlit.width, colour)
            nudge = self.nudge(cell)
            at = centre[0] + nudge, centre[1]
            painter.polygon(pose.project(square, at=at), ink)
            # Without motion there is no nudge to see, so the refusal is outlined as well.
            if (nudge or self.still) and self.is_refused(cell):
                outline = rounded_square(TILE_PX, corner)
                painter.polygon(pose.project(outline, at=at), Ink(self.view.theme.warning, 1.5))

    # What stands on it.

    def _draw_marks(self, painter: Painter, pose: Pose, finish: Finish) -> None:
        heights = {cell: self.height(cell) for cell in self.view.standing}
        for height in sorted(set(heights.values())):
            cells = [cell for cell in heights if heights[cell] == height]
            self._draw_shadows(painter, pose, cells, height)
        if (held := self.view.held) is not None and self.position.cells[held] == EMPTY:
            side = self.position.to_move
            side = side if self.view.person_to_move else side.other
            ghost = [pose.project(stroke, at=self.centres[held]) for stroke in self._marks[side]]
            painter.strokes(ghost, mark_ink(side, MARK_WIDTH, GHOST_ALPHA, self.view.theme))
        for cell, height in heights.items():
            self._draw_mark(painter, pose, finish, cell, height)

    def _draw_shadows(self, painter: Painter, pose: Pose, cells: list[int], height: float) -> None:
        """The higher a mark is, the further off, wider and fainter its shadow."""
        above, length = height + self.params.depth_px, self.shadow_length(height)
        strokes = []
        for cell in cells:
            x, y = self.centres[cell]
            at = x + self.nudge(cell) + SHADOW_ACROSS * length, y + SHADOW_DOWN * length
            shape = self._shadows[self.position.cells[cell]]
            strokes += [pose.project(stroke, at=at) for stroke in shape]
        alpha = clamp(0.5 - 0.0016 * above, 0.18, 0.5)
        widest = 7 + 0.9 * (SHADOW_PASSES - 1) * (1 + 0.16 * above)
        for ink in shadow_inks(self.view.theme, 7, widest, SHADOW_PASSES, alpha):
            painter.strokes(strokes, ink)

    def _draw_mark(
        self, painter: Painter, pose: Pose, finish: Finish, cell: int, height: float
    ) -> None:
        theme, position = self.view.theme, self.position
        side, (x, y) = Side(position.cells[cell]), self.centres[cell]
        top = theme.marks[side]
        if position.over and cell not in position.line:
            # A solid mark fades by colour, or its wall would show through its top.
            top = mix(top, finish.well, round(1 - theme.faded(1 - 0.35 * self.ending.value), 2))
        wall = mix(top, theme.outline, 0.47)
        width = MARK_WIDTH * EYE_PX / (EYE_PX - height)
        alpha = clamp(0.3 + self.drops[cell].value * 5)
        at = x + self.nudge(cell), y
        strokes = [pose.project(stroke, height, at) for stroke in self._marks[side]]
        painter.strokes(strokes, Ink(wall, width, alpha=alpha))
        with painter.group(
            self.across.value * MARK_THICKNESS, (self.down.value - SKEW) * MARK_THICKNESS
        ):
            painter.strokes(strokes, Ink(top, width, alpha=alpha))

    def _draw_win_line(self, painter: Painter, pose: Pose) -> None:
        theme = self.view.theme
        if self.position.line and (progress := smooth(self.ending.value)):
            x1, y1, x2, y2 = self.layout.span(self.position.line, WIN_LINE_OVERHANG)
            rod = x1, y1, lerp(x1, x2, progress), lerp(y1, y2, progress)
            shadow = Ink(theme.shadow, 9, alpha=0.3 * theme.shadow_strength)
            painter.strokes([pose.project(rod, at=(3, 6))], shadow)
            for ink in (Ink(theme.ground, 10.5), Ink(self.win_colour, 7)):
                painter.strokes([pose.project(rod, MARK_THICKNESS)], ink)

    # The two instruments beside it.

    def _draw_ground(self, painter: Painter) -> None:
        theme = self.view.theme
        draw_ground(painter, theme)
        if not self.view.gauges:
            return
        guide = Ink(theme.muted, 1.5, dash=(0.1, 5))
        painter.circle(LEVEL_X, DIAL_Y, DIAL_RADIUS, Ink(theme.lines, 2, theme.tile))
        reach = DIAL_RADIUS - 7
        painter.line(LEVEL_X - reach, DIAL_Y, LEVEL_X + reach + 1, DIAL_Y, guide)
        painter.line(LEVEL_X, DIAL_Y - reach, LEVEL_X, DIAL_Y + reach + 1, guide)
        painter.strokes([self._gauge(DROP_PX)], guide)
        painter.line(GAUGE_X - 30, GAUGE_FLOOR, GAUGE_X + 30, GAUGE_FLOOR, Ink(theme.lines, 2))
        for x, key in ((LEVEL_X, "tilt.lean"), (GAUGE_X, "tilt.shadow")):
            painter.text(self.say(Phrase(key)), x, 213, 13, theme.muted, max_width=76)

    def _draw_level(self, painter: Painter, pose: Pose) -> None:
        """Seen from above, a ball that rolls to the low side."""
        theme = self.view.theme
        travel = (DIAL_RADIUS - 10) / (self.params.tilt_max or 1)
        x, y = LEVEL_X + self.across.value * travel, DIAL_Y + self.down.value * travel
        painter.circle(x, y, 6.5, Ink(fill=theme.accent))
        painter.text(
            f"{degrees(pose.angle):.0f}°", LEVEL_X, 194, 17, theme.text, bold=True, max_width=76
        )

    def _draw_gauge(self, painter: Painter, height: float) -> None:
        """Seen from the side, the last mark and the ray of light that places its shadow."""
        theme = self.view.theme
        foot, _, x, y, end, _ = triangle = self._gauge(height)
        painter.polygon(triangle, Ink(fill=theme.accent, alpha=0.3))
        painter.line(foot, GAUGE_FLOOR, end, GAUGE_FLOOR, Ink(theme.accent, 4))
        painter.circle(x, y, 6.5, Ink(fill=theme.accent))
        painter.text(
            f"{self.shadow_length(height):.1f}",
            GAUGE_X,
            194,
            17,
            theme.text,
            bold=True,
            max_width=76,
        )

    def _gauge(self, height: float) -> tuple[float, ...]:
        """The point under a mark, the mark, and the end of its shadow, scaled to fit."""
        scale = 46 / max(60, self.shadow_length(DROP_PX))
        x, y = GAUGE_X - 22, GAUGE_FLOOR - (height + self.params.depth_px) * scale
        return x, GAUGE_FLOOR, x, y, x + self.shadow_length(height) * scale, GAUGE_FLOOR


def square_corners(side: float) -> tuple[float, ...]:
    """Stroked widely, these make a rounded square from only four points."""
    reach = side / 2
    return -reach, -reach, reach, -reach, reach, reach, -reach, reach


@cache
def rounded_square(side: float, corner: float) -> tuple[float, ...]:
    """Its outline about (0, 0), clockwise."""
    steps, reach = 5, side / 2 - corner
    outline: list[float] = []
    for quarter, (x, y) in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1))):
        for step in range(steps + 1):
            angle = (quarter + step / steps) * pi / 2
            outline += x * reach + corner * cos(angle), y * reach + corner * sin(angle)
    return tuple(outline)


def side_inks(outline: tuple[float, ...], finish: Finish) -> list[Ink]:
    """For the side that ends at each corner: the more it faces the light, the paler it is."""
    inks = []
    for index in range(0, len(outline), 2):
        run, fall = outline[index] - outline[index - 2], outline[index + 1] - outline[index - 1]
        lit = (run * SHADOW_DOWN - fall * SHADOW_ACROSS) / hypot(run, fall)
        colour = mix(finish.side_in_shade, finish.side_in_light, ((1 + lit) / 2) ** 1.2)
        # The hairline closes the seam between neighbours.
        inks.append(Ink(colour, 0.6, colour))
    return inks
