"""A draw list as bytes, for stage/web/wire.js.

Converting a list value by value, or writing it as JSON, takes as long as drawing it. `marshal` is
ten times as fast, but takes only plain values, so frames for the page are recorded as those.
"""

import marshal
from collections.abc import Sequence
from typing import Any

from scenes.kit.painter import Painter
from scenes.kit.palette import CREAM
from scenes.kit.shapes import Align, Bounds, Gradient, Ink

FORMAT = 2
"""The first with binary floats, and the last without references from one value to another."""


class PlainPainter(Painter):
    """Records what `Painter` does, as tuples without names."""

    shapes: list[Any]

    def line(self, x1: float, y1: float, x2: float, y2: float, ink: Ink) -> None:
        self.shapes.append(("path", _plain_ink(ink), ((x1, y1, x2, y2),), False))

    def strokes(self, strokes: Sequence[Sequence[float]], ink: Ink) -> None:
        if strokes:
            self.shapes.append(("path", _plain_ink(ink), strokes, False))

    def polygon(self, corners: Sequence[float], ink: Ink) -> None:
        self.shapes.append(("path", _plain_ink(ink), (corners,), True))

    def arc(self, x: float, y: float, radius: float, start: float, sweep: float, ink: Ink) -> None:
        if radius > 0 and sweep > 0:
            self.shapes.append(("arc", _plain_ink(ink), x, y, radius, start, sweep))

    def box(self, bounds: Bounds, corner: float, ink: Ink) -> None:
        self.shapes.append(("box", _plain_ink(ink), bounds, corner))

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float = 14,
        colour: str = CREAM,
        *,
        alpha: float = 1,
        align: Align = "center",
        bold: bool = False,
        max_width: float | None = None,
    ) -> None:
        self.shapes.append(("text", text, x, y, size, colour, alpha, align, bold, max_width))

    def _add(self, _kind: type, fields: tuple[object, ...]) -> None:
        self.shapes.append(fields)


def pack(shapes: Sequence[object]) -> bytes:
    try:
        return marshal.dumps(shapes, FORMAT)  # type: ignore[arg-type]
    except ValueError:
        # A scene may add shapes of its own making, or give a named tuple or an enum as a value.
        return marshal.dumps(_plain(shapes), FORMAT)


def _plain_ink(ink: Ink) -> tuple[object, ...]:
    fill = ink.fill
    return (*ink[:2], fill[:], *ink[3:]) if type(fill) is Gradient else ink[:]


def _plain(value: object) -> Any:
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, str):
        return "".join(value)
    if isinstance(value, int | float):
        return float(value)
    if isinstance(value, Sequence):
        return tuple(map(_plain, value))
    raise TypeError(f"a shape cannot hold {value!r}")
