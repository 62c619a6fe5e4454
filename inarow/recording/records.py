"""A draw list as a flat run of records: each a template, and the whole numbers that fill it in.

A template is a shape with a mark in place of each value. A positive mark is a number's steps to
the unit; the negative ones are below.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import chain, repeat
from operator import sub
from typing import NamedTuple

from inarow.recording.colours import ColourTable
from scenes.kit.shapes import Arc, Box, Gradient, Group, Ink, Layer, Path, Shape, Text

COLOUR, TEXT, LAYER, CHILDREN, STROKES = -1, -2, -3, -4, -5
PX, THIN, SHARE, ANGLE, SCALE = 4, 20, 100, 400, 1000


class Record(NamedTuple):
    template: int
    values: tuple[int, ...]
    strokes: tuple[tuple[int, ...], ...] = ()
    """Each is its first point, then the step to each further one."""


Frame = tuple[Record, ...]


class Numbering(dict[Hashable, int]):
    """Numbers whatever it is asked for, in that order."""

    def __missing__(self, key: Hashable) -> int:
        self[key] = len(self)
        return self[key]


class Flattener:
    def __init__(self) -> None:
        self.colours = ColourTable()
        self.templates, self.texts = Numbering(), Numbering()
        self.layers = Numbering()
        """Each version of a layer or stamp: the number of the one that it adds to, and a frame."""
        self.ground: Ink | None = None
        """The ink to leave out where a host wants no ground."""
        self._last: list[tuple[Shape, Record]] = []
        self._latest: dict[str, int] = {}
        self._inks: dict[Ink, tuple[Hashable, tuple[int, ...]]] = {}

    def frame(self, shapes: Iterable[Shape]) -> Frame:
        flat, last = [*_in_order(shapes)], self._last
        # Most shapes are as they were, but a layer's name may since have been given to another.
        records = tuple(
            known[1]
            if known and known[0] == shape and type(shape) is not Layer
            else self._record(shape)
            for shape, known in zip(flat, chain(last, repeat(None)), strict=False)
        )
        self._last = [*zip(flat, records, strict=True)]
        return records

    def _record(self, shape: Shape) -> Record:
        template, values = self._parts(shape)
        strokes = tuple(map(_steps, shape.strokes)) if isinstance(shape, Path) else ()
        return Record(self.templates[template], values, strokes)

    def _parts(self, shape: Shape) -> tuple[Hashable, tuple[int, ...]]:
        if isinstance(shape, Path):
            ink, inked = self._ink(shape.ink)
            return ("path", ink, STROKES, shape.closed), inked
        if isinstance(shape, Box):
            ink, inked = self._ink(shape.ink)
            kind = "ground" if shape.ink == self.ground else "box"
            return (kind, ink, (PX,) * 4, PX), inked + _whole((*shape.bounds, shape.corner), PX)
        if isinstance(shape, Arc):
            ink, inked = self._ink(shape.ink)
            # Rounded up, so that a circle stays closed.
            angles = round(shape.start * ANGLE), -int(-shape.sweep * ANGLE // 1)
            place = _whole((shape.x, shape.y, shape.radius), PX)
            return ("arc", ink, PX, PX, PX, ANGLE, ANGLE), inked + place + angles
        if isinstance(shape, Text):
            _, text, x, y, size, colour, alpha, align, bold, width = shape
            values = (self.texts[text], *_whole((x, y, size), PX), self.colours.number(colour))
            values += (round(alpha * SHARE), *_whole([width] if width else [], PX))
            return ("text", TEXT, PX, PX, PX, COLOUR, SHARE, align, bold, width and PX), values
        if isinstance(shape, Group):
            _, shapes, x, y, scale, turn, alpha, clip = shape
            values = (len(shapes), *_whole((x, y), PX), round(scale * SCALE), round(turn * ANGLE))
            values += (round(alpha * SHARE), *_whole(clip or (), PX))
            return ("group", CHILDREN, PX, PX, SCALE, ANGLE, SHARE, clip and (PX,) * 4), values
        kind = "layer" if shape.kind == "addition" else shape.kind
        return (kind, LAYER, shape.name), (self._layer(shape),)

    def _layer(self, layer: Layer) -> int:
        """Every frame names its layers' contents, so that a page can begin at any frame."""
        if layer.shapes is not None:
            under = self._latest[layer.name] if layer.kind == "addition" else -1
            self._latest[layer.name] = self.layers[under, self.frame(layer.shapes)]
        return self._latest[layer.name]

    def _ink(self, ink: Ink) -> tuple[Hashable, tuple[int, ...]]:
        if known := self._inks.get(ink):
            return known
        stroke, width, fill, alpha, dash, glow = ink
        number = self.colours.number
        values = [number(stroke), round(width * THIN)] if stroke else [0]
        filled: Hashable = None
        if isinstance(fill, Gradient):
            filled = ((SHARE, COLOUR),) * len(fill.stops), (PX,) * len(fill.span)
            values += [one for at, stop in fill.stops for one in (round(at * SHARE), number(stop))]
            values += _whole(fill.span, PX)
        elif fill:
            filled = COLOUR
            values.append(number(fill))
        values += (round(alpha * SHARE), *_whole((*dash, glow), THIN))
        template = (COLOUR if stroke else None, THIN, filled, SHARE, (THIN,) * len(dash), THIN)
        self._inks[ink] = template, tuple(values)
        return self._inks[ink]


def _in_order(shapes: Iterable[Shape]) -> Iterator[Shape]:
    for shape in shapes:
        yield shape
        if isinstance(shape, Group):
            yield from _in_order(shape.shapes)


def _whole(numbers: Iterable[float], steps: int) -> tuple[int, ...]:
    return tuple([round(number * steps) for number in numbers])


def _steps(points: Sequence[float]) -> tuple[int, ...]:
    if len(points) == 4:
        # Rounded by itself, the length of a moving speck does not waver.
        x, y, end_x, end_y = points
        return _whole((x, y, end_x - x, end_y - y), PX)
    whole = _whole(points, PX)
    return tuple(map(sub, whole, (0, 0, *whole)))
