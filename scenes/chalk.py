"""Two computers play on a blackboard, and an eraser clears it between their games.

A person's game is left up until they open the next one, so that they can read the result.
"""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from math import cos, dist, sin, sqrt
from typing import Annotated, NamedTuple

from game.chance import Chance
from game.phrase import Phrase
from game.position import Side
from scenes.kit.flat import GHOST_ALPHA
from scenes.kit.layout import Layout
from scenes.kit.marks import WIN_LINE_OVERHANG, mark_strokes
from scenes.kit.motion import Follow, Tween, clamp, lerp, smooth
from scenes.kit.painter import Painter
from scenes.kit.palette import BLACK, CREAM, NIGHT, PINK, SIDE_COLOURS, SKY, mix, translucent
from scenes.kit.params import Range
from scenes.kit.scene import CURSOR_INK, Scene
from scenes.kit.shapes import CENTRE_X, HEIGHT, WIDTH, Gradient, Ink
from scenes.kit.view import View

BOARD_PX, BOARD_Y, LEDGE_Y = 228, 143, 280
VERTEX_PX, VERTICES_PER_WAVE = 5, 5
GRID_WEIGHT = 0.64
MARK_MS, VERDICT_MS, GRID_MS = 320, 320, 448
WIPE_DELAY_MS, WIPE_FROM, WIPE_TO = 400, 74, 406
DUST_PER_TICK, DUST_TICKS, DUST_SHADES = 2, 64, 4
BACKGROUND_SEED, DUST_SEED = 5, 91

SLATE, SLATE_EDGE = "#20354a", "#172138"
WOOD, PALE_WOOD, DARK_WOOD = "#7d5d55", "#ab8570", "#4a3745"
STRIKE_COLOUR = mix(SKY, CREAM, 0.2)


class Params(NamedTuple):
    turn_ms: Annotated[int, Range(200, 2000, step=50)] = 700
    chalk_noise: Annotated[float, Range(0, 5, step=0.1)] = 1.8
    dust_n: Annotated[int, Range(0, 200, step=10)] = 90
    erase_ms: Annotated[int, Range(200, 2400, step=50)] = 800


# Chalk.


class Stroke(NamedTuple):
    points: tuple[float, ...]
    """A flat run of x, y."""
    colour: str
    ms: float
    """How long it takes to write."""
    cell: int | None = None


def value_noise(chance: Chance, count: int) -> list[float]:
    """Values between -1 and 1 that glide from one random knot to the next."""
    knots = [chance.between(-1, 1) for _ in range(count // VERTICES_PER_WAVE + 2)]
    places = (divmod(index, VERTICES_PER_WAVE) for index in range(count))
    return [lerp(knots[at], knots[at + 1], smooth(past / VERTICES_PER_WAVE)) for at, past in places]


@lru_cache(maxsize=256)
def by_hand(line: tuple[float, ...], noise: float, seed: int) -> tuple[float, ...]:
    """A polyline with a vertex every 5 px, each pushed a little off its course."""
    corners = list(zip(line[::2], line[1::2], strict=True))
    reached = [0, *accumulate(dist(*leg) for leg in pairwise(corners))]
    steps, chance = max(1, round(reached[-1] / VERTEX_PX)), Chance(seed)
    pushes = zip(value_noise(chance, steps + 1), value_noise(chance, steps + 1), strict=True)
    points: list[float] = []
    leg = 0
    for step, push in enumerate(pushes):
        along = reached[-1] * step / steps
        while leg < len(corners) - 2 and along > reached[leg + 1]:
            leg += 1
        share = (along - reached[leg]) / (reached[leg + 1] - reached[leg])
        for start, end, off in zip(corners[leg], corners[leg + 1], push, strict=True):
            points.append(round(lerp(start, end, share) + noise * off, 1))
    return tuple(points)


def _grains(count: int, radius: float) -> list[tuple[float, float, tuple[float, ...]]]:
    """Spots on the chalk's tip, each with its own rhythm of catching and skipping."""
    chance, golden_angle = Chance(BACKGROUND_SEED), 2.4
    grains = []
    for index in range(count):
        out, angle = sqrt((index + 0.5) / count), index * golden_angle
        rhythm: list[float] = []
        for _ in range(9):
            rhythm += 0.1 + 3 * chance.fraction() ** 3, chance.between(0.9, 1.4 + 2.6 * out**2)
        dash = tuple(round(length, 1) for length in rhythm)
        grains.append((radius * out * cos(angle), radius * out * sin(angle), dash))
    return grains


GRAINS = _grains(10, radius=2.9)


def draw_chalk(painter: Painter, strokes: Iterable[Stroke], weight: float = 1) -> None:
    """A thin smear, and over it the broken trail of each grain."""
    by_colour = defaultdict(list)
    for stroke in strokes:
        by_colour[stroke.colour].append(stroke.points)
    for colour, lines in by_colour.items():
        painter.strokes(lines, Ink(colour, 4.2 * weight, alpha=0.58))
        for x, y, dash in GRAINS[: round(len(GRAINS) * weight)]:
            with painter.group(x * weight, y * weight):
                painter.strokes(lines, Ink(colour, 0.9, alpha=0.8, dash=dash))


class Writing(Tween):
    """Strokes that go up one after another."""

    def __init__(self, strokes: Sequence[Stroke]) -> None:
        super().__init__(0)
        self.write(strokes, len(strokes))

    def write(self, strokes: Sequence[Stroke], already: int) -> None:
        self.strokes = tuple(strokes)
        self.duration_ms = sum(stroke.ms for stroke in strokes)
        self.elapsed_ms = sum(stroke.ms for stroke in strokes[:already])

    def so_far(self) -> tuple[tuple[Stroke, ...], Stroke | None]:
        """The finished strokes, and as much of the next as there is."""
        left_ms = self.elapsed_ms
        for index, stroke in enumerate(() if self.resting else self.strokes):
            if left_ms <= stroke.ms:
                vertices = round(left_ms / stroke.ms * len(stroke.points) / 2)
                begun = stroke._replace(points=stroke.points[: 2 * vertices])
                return self.strokes[:index], begun if vertices > 1 else None
            left_ms -= stroke.ms
        return self.strokes, None


class Speck(NamedTuple):
    born: int
    x: float
    y: float
    drift: float
    fall: float
    colour: str


class Dust:
    """A speck's place follows from its age, so a tick only has to count."""

    def __init__(self, most: int) -> None:
        self.specks: deque[Speck] = deque(maxlen=most)
        self._tick = 0
        self._chance = Chance(DUST_SEED)

    @property
    def resting(self) -> bool:
        return not self.specks

    def shed(self, x: float, y: float, colour: str, spread: float = 3) -> None:
        between = self._chance.between
        for _ in range(DUST_PER_TICK):
            start = x + between(-3, 3), y + between(-spread, spread)
            speeds = between(-0.3, 0.3), between(0.004, 0.018)
            self.specks.append(Speck(self._tick, *start, *speeds, colour))

    def step(self) -> None:
        self._tick += 1
        while self.specks and self._tick - self.specks[0].born >= DUST_TICKS:
            self.specks.popleft()

    def settle(self) -> None:
        self.specks.clear()

    def draw(self, painter: Painter) -> None:
        clouds = defaultdict(list)
        for born, x, y, drift, fall, colour in self.specks:
            age = self._tick - born
            x, y = x + drift * age, min(LEDGE_Y - 1, y + (0.15 + fall * age) * age)
            clouds[colour, age * DUST_SHADES // DUST_TICKS].append((x, y, x, y + 0.2))
        for (colour, shade), dots in clouds.items():
            left = 1 - shade / DUST_SHADES
            painter.strokes(dots, Ink(colour, 0.9 + 0.8 * left, alpha=0.8 * left))


# The board.


class Chalk(Scene[Params]):
    defaults = Params()

    def prepare(self) -> None:
        self.turn_ms = self.params.turn_ms
        self.layout = Layout.fit(self.view.match.grid, BOARD_PX, y=BOARD_Y)
        self.grid = self.motion.add(Writing(self._strokes(self.layout.dividers(), CREAM, GRID_MS)))
        self.game = self.motion.add(Writing(self._game_strokes()))
        self.wipe = self.motion.add(Tween(self.params.erase_ms))
        self.dust = self.motion.add(Dust(self.params.dust_n))
        self.lights = self.motion.each(lambda: Follow(0, 0.25))
        self._doomed: tuple[Stroke, ...] = ()
        """What the eraser is clearing."""

    def cell_at(self, x: float, y: float) -> int | None:
        return self.layout.cell_at(x, y)

    def placed(self, cell: int) -> None:
        strokes = self._game_strokes()
        self.game.write(strokes, already=[stroke.cell for stroke in strokes].index(cell))
        self.wipe.settle()
        if self._clears_itself(self.view):
            self._start_wipe(self.game.duration_ms - self.game.elapsed_ms + WIPE_DELAY_MS)

    def rearranged(self, before: View) -> None:
        """A finished game is wiped for the next, unless the eraser is already at it or done."""
        if not before.match.position.over or self.view.match.moves:
            self.wipe.settle()
        elif not self._clears_itself(before) or self.wipe.value == 0:
            self._start_wipe()
        strokes = self._game_strokes()
        self.game.write(strokes, already=len(strokes))

    def retarget(self) -> None:
        if self.position.over and not self._clears_itself(self.view):
            # A person has stepped in during the ending, so the result is theirs to read.
            self.wipe.settle()
        offered = self.offered
        for cell in range(self.layout.grid.size):
            self.lights[cell].target = 1 if cell == offered else 0

    def step(self) -> None:
        was_wiping = self.busy
        super().step()
        if was_wiping and not self.busy:
            self.grid.write(self.grid.strokes, already=0)
        if self.eraser_x is not None:
            self.dust.shed(self.eraser_x - 18, BOARD_Y, CREAM, spread=BOARD_PX / 2)
        elif stroke := self.game.so_far()[1] or self.grid.so_far()[1]:
            self.dust.shed(stroke.points[-2], stroke.points[-1], stroke.colour)

    @property
    def busy(self) -> bool:
        return not self.wipe.resting

    @property
    def eraser_x(self) -> float | None:
        share = self.wipe.value
        return lerp(WIPE_FROM, WIPE_TO, share) if 0 < share < 1 else None

    def caption(self) -> Phrase:
        if self.position.over and not self._clears_itself(self.view):
            return Phrase("chalk.caption.line" if self.position.line else "chalk.caption.even")
        return Phrase("chalk.caption")

    def _clears_itself(self, view: View) -> bool:
        return view.match.position.over and view.self_playing and not self.still

    def _start_wipe(self, delay_ms: float = 0) -> None:
        self._doomed = self.game.strokes
        self.wipe.start(delay_ms)

    # What is written.

    def _strokes(
        self, lines: Sequence[Sequence[float]], colour: str, ms: float, cell: int | None = None
    ) -> list[Stroke]:
        noise, each_ms = self.params.chalk_noise, ms / len(lines)
        # Seeded by place, a stroke is the same however often it is made.
        return [
            Stroke(by_hand(tuple(line), noise, round(line[0] * line[-1])), colour, each_ms, cell)
            for line in lines
        ]

    def _mark(self, side: Side, cell: int) -> list[Stroke]:
        lines = loose_mark(side, *self.layout.centre(cell), self.layout.pitch * 0.28)
        return self._strokes(lines, chalk_colour(side), MARK_MS, cell)

    def _game_strokes(self) -> list[Stroke]:
        moves = enumerate(self.view.match.moves)
        strokes = [stroke for ply, cell in moves for stroke in self._mark(Side.after(ply), cell)]
        if self.position.line:
            line = self.layout.span(self.position.line, WIN_LINE_OVERHANG + 0.12)
            strokes += self._strokes([line], STRIKE_COLOUR, VERDICT_MS)
        elif self.position.over:
            strokes += self._x_equals_o(x=388, y=BOARD_Y)
        return strokes

    def _x_equals_o(self, x: float, y: float) -> list[Stroke]:
        equals = [(x - 10, y + gap, x + 10, y + gap) for gap in (-6, 6)]
        cross, ring = loose_mark(Side.FIRST, x, y - 34, 13), loose_mark(Side.SECOND, x, y + 34, 13)
        return [
            *self._strokes(cross, chalk_colour(Side.FIRST), VERDICT_MS / 3),
            *self._strokes(equals, CREAM, VERDICT_MS / 3),
            *self._strokes(ring, chalk_colour(Side.SECOND), VERDICT_MS / 3),
        ]

    # Drawing.

    def draw(self, painter: Painter) -> None:
        painter.layer("blackboard", None, draw_blackboard)
        for cell, light in self.lights.items():
            if light.value and isinstance(cell, int):
                ink = Ink(fill=CREAM, alpha=light.value * (0.16 if self.hand.pressed else 0.1))
                painter.box(self.layout.bounds(cell, 7), 12, ink)
        if (x := self.eraser_x) is None:
            self._draw_writing(painter)
        else:
            with painter.group(clip=(x, 0, WIDTH - x, HEIGHT)):
                self._draw_finished(painter, self.grid.strokes, self._doomed)
            draw_eraser(painter, x)
        self.dust.draw(painter)
        if (held := self.view.held) is not None:
            side = self.position.to_move
            with painter.group(alpha=GHOST_ALPHA):
                draw_chalk(
                    painter, self._mark(side if self.view.person_to_move else side.other, held)
                )
        refused = self.view.refused
        # Without motion there is no nudge to see, so the refusal is outlined as well.
        if refused and (self.still or self.nudge(refused.cell)):
            painter.box(self.layout.bounds(refused.cell, 7), 12, Ink(PINK, 1.5))
        if self.hand.cursor is not None:
            painter.box(self.layout.bounds(self.hand.cursor, 7), 12, CURSOR_INK)

    def _draw_writing(self, painter: Painter) -> None:
        grid, fresh_line = self.grid.so_far()
        game, fresh_mark = self.game.so_far()
        if not self.position.over and self.busy:
            game = self._doomed
        elif self._clears_itself(self.view) and not self.busy:
            game = ()
        refused = self.view.refused
        nudge = self.nudge(refused.cell) if refused else 0
        shaken = [stroke for stroke in game if refused and nudge and stroke.cell == refused.cell]
        self._draw_finished(painter, grid, tuple(one for one in game if one not in shaken))
        with painter.group(nudge):
            draw_chalk(painter, shaken)
        draw_chalk(painter, [fresh_line] if fresh_line else [], GRID_WEIGHT)
        draw_chalk(painter, [fresh_mark] if fresh_mark else [])

    def _draw_finished(
        self, painter: Painter, grid: tuple[Stroke, ...], game: tuple[Stroke, ...]
    ) -> None:
        painter.layer("grid", grid, lambda layer: draw_chalk(layer, grid, GRID_WEIGHT))
        painter.layer("game", game, lambda layer: draw_chalk(layer, game))


def chalk_colour(side: Side) -> str:
    return mix(SIDE_COLOURS[side], CREAM, 0.2)


def loose_mark(side: Side, x: float, y: float, radius: float) -> list[list[float]]:
    """A hand carries an O on past the place where it began."""
    return mark_strokes(side, x, y, radius, progress=1.07)


# The furniture.


def draw_eraser(painter: Painter, x: float) -> None:
    """It is as tall as the game, so one pass clears everything."""
    reach = BOARD_PX / 2 + 7
    alpha = clamp(min(x - WIPE_FROM, WIPE_TO - x) / 20)
    haze = Gradient(((0, translucent(CREAM, 0)), (1, translucent(CREAM, 0.13))), (-70, 0, -10, 0))
    wood = Gradient(((0, PALE_WOOD), (1, WOOD)), (-12, 0, 12, 0))
    with painter.group(x, BOARD_Y, alpha=alpha):
        painter.box((-70, 3 - reach, 60, 2 * reach - 6), 0, Ink(fill=haze))
        painter.box((-12, 4 - reach, 33, 2 * reach), 8, Ink(fill=BLACK, alpha=0.25))
        painter.box((-17, -reach, 34, 2 * reach), 6, Ink(fill=mix(CREAM, SLATE, 0.35)))
        painter.box((-13, 3 - reach, 27, 2 * reach - 6), 5, Ink(DARK_WOOD, 1, wood))
        painter.line(0, -50, 0, 50, Ink(DARK_WOOD, 7, alpha=0.55))


def draw_blackboard(painter: Painter) -> None:
    chance = Chance(BACKGROUND_SEED)
    painter.box(
        (0, 0, WIDTH, HEIGHT), 0, Ink(fill=Gradient(((0, WOOD), (1, DARK_WOOD)), (0, 0, 90, 420)))
    )
    slate = Gradient(((0, SLATE), (1, SLATE_EDGE)), (CENTRE_X, BOARD_Y - 20, 300))
    painter.box((8, 8, WIDTH - 16, LEDGE_Y + 10), 11, Ink(NIGHT, 2, slate))
    with painter.group(clip=(9, 9, WIDTH - 18, LEDGE_Y)):
        _draw_smears(painter, chance)
    _draw_old_lesson(painter)
    painter.box((0, LEDGE_Y, WIDTH, 7), 0, Ink(fill=PALE_WOOD))
    ledge = Gradient(((0, WOOD), (1, DARK_WOOD)), (0, LEDGE_Y + 7, 0, HEIGHT))
    painter.box((0, LEDGE_Y + 7, WIDTH, HEIGHT - LEDGE_Y - 7), 0, Ink(fill=ledge))
    for x, colour in (
        (42, chalk_colour(Side.FIRST)),
        (76, chalk_colour(Side.SECOND)),
        (404, CREAM),
    ):
        painter.box((x, LEDGE_Y - 4, 27, 6), 2, Ink(fill=mix(colour, SLATE, 0.3)))
        painter.box((x, LEDGE_Y - 4, 27, 4), 2, Ink(fill=colour))


def _draw_smears(painter: Painter, chance: Chance) -> None:
    """What years of wiping leave: clouds of dust, and the arcs of the felt."""
    cloud = Gradient(((0, translucent(CREAM, 0.05)), (1, translucent(CREAM, 0))), (0, 0, 80))
    for _ in range(9):
        x, y = chance.between(20, WIDTH - 20), chance.between(30, LEDGE_Y)
        with painter.group(x, y, scale=chance.between(0.7, 1.4)):
            painter.circle(0, 0, 80, Ink(fill=cloud))
        radius, start = chance.between(70, 130), chance.between(3.5, 4.4)
        for _ in range(6):
            ink = Ink(CREAM, chance.between(2, 16), alpha=0.01)
            streak = radius + chance.between(-16, 16), start + chance.between(-0.2, 0.2)
            painter.arc(x, y + radius, *streak, chance.between(1, 1.6), ink)


def _draw_old_lesson(painter: Painter) -> None:
    """Half rubbed out: a game tree on the left, and two grids on the right."""
    lines = loose_mark(Side.SECOND, 34, BOARD_Y, 6)
    for branch in (BOARD_Y - 66, BOARD_Y, BOARD_Y + 66):
        lines += [[42, lerp(BOARD_Y, branch, 0.13), 59, lerp(BOARD_Y, branch, 0.88)]]
        lines += loose_mark(Side.SECOND, 67, branch, 5)
        lines += [[75, branch + lean * 0.2, 98, branch + lean] for lean in (-19, 0, 19)]
    for x, y, turn in ((424, 56, 0.1), (428, 230, -0.08)):
        for gap in (-8, 8):
            lines += [[x + gap + 23 * turn, y - 23, x + gap - 23 * turn, y + 23]]
            lines += [[x - 23, y + gap - 23 * turn, x + 23, y + gap + 23 * turn]]
    strokes = [Stroke(by_hand(tuple(line), 1, seed), CREAM, 0) for seed, line in enumerate(lines)]
    with painter.group(alpha=0.2):
        draw_chalk(painter, strokes, weight=0.4)
