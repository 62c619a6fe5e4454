"""What each shape of a picture really lies on, found by painting single points."""

from cmath import phase, rect
from itertools import pairwise
from math import inf, tau

from scenes.kit.motion import clamp
from scenes.kit.palette import mix
from scenes.kit.shapes import Arc, Box, Gradient, Group, Layer, Path, Text


class Placed:
    """A shape, with what its groups do to it. Points are complex numbers."""

    def __init__(self, shape, origin, factor, alpha, clip):
        self.shape, self.origin, self.factor, self.clip = shape, origin, factor, clip
        self.alpha = alpha * (shape.alpha if isinstance(shape, Text) else shape.ink.alpha)
        self.colour = shape.colour if isinstance(shape, Text) else shape.ink.stroke
        self.lines = _lines(shape)
        corners = [origin + factor * point for line in self.lines for point in line]
        pad = 1 if isinstance(shape, Text) else 1 + shape.ink.width * abs(factor)
        xs, ys = [one.real for one in corners], [one.imag for one in corners]
        self.bounds = min(xs) - pad, min(ys) - pad, max(xs) + pad, max(ys) + pad

    def spots(self):
        """A few places along its stroke or its letters, each as a point near either edge."""
        legs = [(a, b) for line in self.lines for a, b in pairwise(line) if a != b]
        along = [(a + (b - a) * share, b - a) for a, b in legs for share in (0.13, 0.45, 0.8)]
        reach = 0 if isinstance(self.shape, Text) else 0.45 * self.shape.ink.width
        for point, way in along[:: 1 + len(along) // 7]:
            aside = 1j * reach * way / abs(way)
            edges = {self.origin + self.factor * edge for edge in (point + aside, point - aside)}
            yield [edge for edge in edges if _within(self.clip, edge)]

    def coats(self, spot):
        """The colours, each with its alpha, that it lays on that point."""
        if isinstance(self.shape, Text) or not _within(self.clip, spot):
            return
        ink, point = self.shape.ink, (spot - self.origin) / self.factor
        if ink.fill and _inside(self.lines[0], point):
            colour, alpha = _shade(ink.fill, point)
            yield colour, alpha * self.alpha
        legs = (leg for line in self.lines for leg in pairwise(line))
        solid = ink.stroke and not ink.dash
        if solid and any(_distance(*leg, point) <= ink.width / 2 for leg in legs):
            yield ink.stroke, self.alpha


def placed(shapes, origin=0j, factor=1, alpha=1, clip=(0, 0, 480, 300)):
    for shape in shapes:
        if isinstance(shape, Layer):
            yield from placed(shape.shapes, origin, factor, alpha, clip)
        elif isinstance(shape, Group):
            moved = origin + factor * complex(shape.x, shape.y)
            turned = factor * rect(shape.scale, shape.turn)
            yield from placed(shape.shapes, moved, turned, alpha * shape.alpha, shape.clip or clip)
        else:
            yield Placed(shape, origin, factor, alpha, clip)


def with_and_without(everything, index, spot):
    """The colour at a point of that shape's stroke, and what it would be without the stroke.

    None where something else hides it. Strokes of one colour that meet count as one figure.
    """
    subject = everything[index]
    figure = None if isinstance(subject.shape, Text) else subject.colour
    x, y, seen, unseen, showing = spot.real, spot.imag, "#808080", "#808080", 1
    for at, one in enumerate(everything):
        left, top, right, bottom = one.bounds
        if at == index:
            seen = mix(seen, one.colour, clamp(one.alpha))
        elif left <= x <= right and top <= y <= bottom and not (figure and one.colour == figure):
            for colour, alpha in one.coats(spot):
                seen, unseen = mix(seen, colour, clamp(alpha)), mix(unseen, colour, clamp(alpha))
                showing *= 1 - alpha if at > index else 1
    return (seen, unseen) if showing > 0.6 else None


def _lines(shape):
    match shape:
        case Path():
            lines = [list(map(complex, one[::2], one[1::2])) for one in shape.strokes]
            return [line + line[:1] for line in lines] if shape.closed else lines
        case Arc():
            angles = (shape.start + shape.sweep * step / 32 for step in range(33))
            return [[complex(shape.x, shape.y) + rect(shape.radius, angle) for angle in angles]]
        case Box():
            x, y, width, height = shape.bounds
            xs, ys = (x, x + width, x + width, x, x), (y, y, y + height, y + height, y)
            return [list(map(complex, xs, ys))]
    width = min(len(shape.text) * shape.size * 0.55, shape.max_width or inf)
    left = shape.x - width * {"left": 0, "center": 0.5, "right": 1}[shape.align]
    return [[complex(left, shape.y), complex(left + width, shape.y)]]


def _within(bounds, spot):
    left, top, width, height = bounds
    return left < spot.real < left + width and top < spot.imag < top + height


def _inside(outline, point):
    turns = (phase((b - point) * (a - point).conjugate()) for a, b in pairwise(outline))
    return abs(sum(turns)) > tau / 2


def _share(start, end, point):
    return clamp(((point - start) / (end - start)).real) if end != start else 0


def _distance(start, end, point):
    return abs(start + (end - start) * _share(start, end, point) - point)


def _shade(fill, point):
    if not isinstance(fill, Gradient):
        return fill, 1
    start, rest = complex(*fill.span[:2]), fill.span[2:]
    share = abs(point - start) / rest[0] if len(rest) == 1 else _share(start, complex(*rest), point)
    share = clamp(share, fill.stops[0][0], fill.stops[-1][0])
    (low, near), (high, far) = next(two for two in pairwise(fill.stops) if share <= two[1][0])
    share = (share - low) / (high - low)
    alphas = [int(colour[7:] or "ff", 16) / 255 for colour in (near, far)]
    return mix(near, far, share), alphas[0] + (alphas[1] - alphas[0]) * share
