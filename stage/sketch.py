"""A draw list with what the eye would miss left out, so that it makes a short SVG."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import dist
from typing import NamedTuple

from scenes.kit.shapes import Arc, Box, Gradient, Group, Ink, Layer, Path, Shape, Text

FAINTEST = 0.1
SHORTEST_STEP = 7
STEPS_IN_A_SMALL_CURVE = 9
LONGEST_PLAIN_DASH = 4
"""A longer pattern is texture: one of many broken strands along the same line."""
STRANDS = 5


class Place(NamedTuple):
    x: float = 0
    y: float = 0
    scale: float = 1
    alpha: float = 1

    def length(self, length: float) -> float:
        return round(length * self.scale, 1)

    def points(self, *run: float) -> tuple[float, ...]:
        return tuple(round(self[at % 2] + one * self.scale, 1) for at, one in enumerate(run))

    def bounds(self, bounds: Sequence[float]) -> tuple[float, float, float, float]:
        left, top = self.points(*bounds[:2])
        return left, top, self.length(bounds[2]), self.length(bounds[3])


def sketch(shapes: Iterable[Shape], alpha: float = 1) -> list[Shape]:
    kept: list[Shape] = []
    for shape in _placed(shapes, Place(alpha=alpha), []):
        last = kept[-1] if kept else None
        if isinstance(shape, Path) and isinstance(last, Path) and _can_join(last, shape):
            kept[-1] = last._replace(strokes=[*last.strokes, *shape.strokes])
        else:
            kept.append(shape)
    return kept


def _can_join(one: Path, other: Path) -> bool:
    return (one.ink, one.closed) == (other.ink, other.closed) and not one.ink.fill


def _placed(shapes: Iterable[Shape], place: Place, textured: list[object]) -> Iterator[Shape]:
    for shape in shapes:
        if isinstance(shape, Layer):
            yield from _placed(shape.shapes or (), place, textured)
        elif isinstance(shape, Group):
            yield from _group(shape, place, textured)
        elif isinstance(shape, Text):
            x, y = place.points(shape.x, shape.y)
            room = shape.max_width and place.length(shape.max_width)
            size, alpha = place.length(shape.size), shape.alpha * place.alpha
            yield shape._replace(x=x, y=y, size=size, alpha=alpha, max_width=room)
        elif shape.ink.alpha * place.alpha < FAINTEST:
            continue
        elif not isinstance(shape, Path) or len(shape.ink.dash) <= LONGEST_PLAIN_DASH:
            yield _outline(shape, place)
        elif shape.strokes not in textured:
            textured.append(shape.strokes)
            solid = shape.ink._replace(dash=(), width=shape.ink.width * STRANDS)
            yield _outline(shape._replace(ink=solid), place)


def _group(group: Group, place: Place, textured: list[object]) -> Iterable[Shape]:
    x, y = place.points(group.x, group.y)
    scale, alpha = place.scale * group.scale, place.alpha * group.alpha
    if not (group.turn or group.clip):
        return _placed(group.shapes, Place(x, y, scale, alpha), textured)
    clip = group.clip and place.bounds(group.clip)
    inside = sketch(group.shapes, alpha)
    return [Group("group", inside, x, y, scale, group.turn, 1, clip)] if inside else []


def _outline(shape: Path | Arc | Box, place: Place) -> Shape:
    ink = _ink(shape.ink, place)
    if isinstance(shape, Box):
        return Box("box", ink, place.bounds(shape.bounds), place.length(shape.corner))
    if isinstance(shape, Arc):
        x, y = place.points(shape.x, shape.y)
        return shape._replace(ink=ink, x=x, y=y, radius=place.length(shape.radius))
    lines = [place.points(*line) for line in shape.strokes]
    return shape._replace(ink=ink, strokes=lines if shape.closed else [*map(_thinned, lines)])


def _ink(ink: Ink, place: Place) -> Ink:
    fill = ink.fill
    if isinstance(fill, Gradient):
        x, y, *end = place.points(*fill.span)
        span = (x, y, end[0], end[1]) if end[1:] else (x, y, place.length(fill.span[2]))
        fill = fill._replace(span=span)
    dash = tuple(map(place.length, ink.dash))
    return Ink(ink.stroke, place.length(ink.width), fill, round(ink.alpha * place.alpha, 2), dash)


def _thinned(line: Sequence[float]) -> Sequence[float]:
    """Only a curve has points to spare."""
    if len(line) < 20:
        return line
    length = sum(dist(*ends) for ends in pairwise(zip(line[::2], line[1::2], strict=True)))
    kept, step = list(line[:2]), min(SHORTEST_STEP, length / STEPS_IN_A_SMALL_CURVE)
    for at in range(2, len(line) - 2, 2):
        if dist(kept[-2:], line[at : at + 2]) >= step:
            kept += line[at : at + 2]
    return [*kept, *line[-2:]]
