"""Lines as chalk makes them: wavering, grainy, and written one after another."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from math import cos, dist, sin, sqrt
from typing import NamedTuple

from game.chance import Chance
from game.position import Side
from scenes.kit.marks import mark_strokes
from scenes.kit.motion import Tween, lerp, smooth
from scenes.kit.painter import Painter
from scenes.kit.shapes import Ink
from scenes.kit.theme import Theme

VERTEX_PX, VERTICES_PER_WAVE = 5, 5
GRAIN_SEED = 5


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
    chance, golden_angle = Chance(GRAIN_SEED), 2.4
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


def chalk_colour(side: Side, theme: Theme) -> str:
    return theme.first_chalk if side is Side.FIRST else theme.second_chalk


def loose_mark(side: Side, x: float, y: float, radius: float) -> list[list[float]]:
    """A hand carries an O on past the place where it began."""
    return mark_strokes(side, x, y, radius, progress=1.07)
