"""Reading draw lists."""

from math import cos, sin

from scenes.kit.palette import channels, mix
from scenes.kit.shapes import Arc, Box, Group, Layer, Path, Text


def flatten(shapes):
    """Every shape in stage coordinates, with its groups' scale and alpha applied."""
    flat = []
    for shape in shapes:
        if isinstance(shape, Group):
            flat += [_moved(inner, shape) for inner in flatten(shape.shapes)]
        elif isinstance(shape, Layer):
            flat += flatten(shape.shapes)
        else:
            flat.append(shape)
    return flat


def _moved(shape, group):
    scale, c, s = group.scale, cos(group.turn), sin(group.turn)

    def place(x, y):
        return group.x + scale * (x * c - y * s), group.y + scale * (x * s + y * c)

    if isinstance(shape, Text):
        x, y = place(shape.x, shape.y)
        return shape._replace(x=x, y=y, size=shape.size * scale, alpha=shape.alpha * group.alpha)
    ink = shape.ink._replace(width=shape.ink.width * scale, alpha=shape.ink.alpha * group.alpha)
    if isinstance(shape, Arc):
        x, y = place(shape.x, shape.y)
        start = shape.start + group.turn
        return shape._replace(ink=ink, x=x, y=y, radius=shape.radius * scale, start=start)
    if isinstance(shape, Box):
        left, top, width, height = shape.bounds
        x, y = place(left + width / 2, top + height / 2)
        width, height = width * scale, height * scale
        return shape._replace(ink=ink, bounds=(x - width / 2, y - height / 2, width, height))
    left, top, a, b = group.x, group.y, scale * c, scale * s
    strokes = [list(stroke) for stroke in shape.strokes]
    for stroke in strokes:
        # As `place`, but chalk has thousands of points a frame.
        pairs = points(stroke)
        stroke[::2] = [left + a * x - b * y for x, y in pairs]
        stroke[1::2] = [top + b * x + a * y for x, y in pairs]
    return shape._replace(ink=ink, strokes=strokes)


def points(stroke):
    return list(zip(stroke[::2], stroke[1::2], strict=True))


def stroked(shapes, colour, kind=(Path, Arc, Box)):
    return [shape for shape in shapes if isinstance(shape, kind) and shape.ink.stroke == colour]


def texts(shapes):
    return [shape.text for shape in shapes if isinstance(shape, Text)]


def contrast(colour, ground, alpha=1):
    """The WCAG contrast ratio of a colour laid on a ground."""
    darker, lighter = sorted(map(_luminance, (mix(ground, colour, alpha), ground)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour):
    shares = [value / 255 for value in channels(colour)]
    linear = [v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in shares]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
