"""Records what a scene draws. The browser replays the list; the build turns it into a poster."""

from collections.abc import Callable, Sequence
from math import tau
from typing import Any, TypeVar

from scenes.kit.palette import CREAM
from scenes.kit.shapes import Align, Arc, Bounds, Box, Group, Ink, Layer, Path, Shape, Text

Draw = Callable[["Painter"], None]
Part = TypeVar("Part")


class Painter:
    def __init__(self, baked: dict[str, object] | None = None) -> None:
        """`baked` outlives the frame: it holds the version of each layer that the browser has."""
        self.shapes: list[Shape] = []
        self._baked = {} if baked is None else baked
        self._draws_once = baked is None

    def line(self, x1: float, y1: float, x2: float, y2: float, ink: Ink) -> None:
        self.shapes.append(Path("path", ink, ((x1, y1, x2, y2),), closed=False))

    def strokes(self, strokes: Sequence[Sequence[float]], ink: Ink) -> None:
        """Several polylines, each a flat run of x, y, as one shape."""
        if strokes:
            self.shapes.append(Path("path", ink, strokes, closed=False))

    def polygon(self, corners: Sequence[float], ink: Ink) -> None:
        self.shapes.append(Path("path", ink, (corners,), closed=True))

    def circle(self, x: float, y: float, radius: float, ink: Ink) -> None:
        self.arc(x, y, radius, 0, tau, ink)

    def arc(self, x: float, y: float, radius: float, start: float, sweep: float, ink: Ink) -> None:
        if radius > 0 and sweep > 0:
            self.shapes.append(Arc("arc", ink, x, y, radius, start, sweep))

    def box(self, bounds: Bounds, corner: float, ink: Ink) -> None:
        self.shapes.append(Box("box", ink, bounds, corner))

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
        self.shapes.append(Text("text", text, x, y, size, colour, alpha, align, bold, max_width))

    def group(
        self,
        x: float = 0,
        y: float = 0,
        *,
        scale: float = 1,
        turn: float = 0,
        alpha: float = 1,
        clip: Bounds | None = None,
    ) -> "_Block":
        """Inside the block, (0, 0) is at (x, y), and alpha multiplies that of each shape."""
        block = _Block()
        block.painter, block.placing = self, (x, y, scale, turn, alpha, clip)
        return block

    def layer(self, name: str, version: object, draw: Draw) -> None:
        """Draw something costly only when `version` changes. A scaled layer would blur."""
        self._add(Layer, ("layer", self._if_changed(name, version, draw), name))

    def stamp(self, name: str, version: object, draw: Draw) -> None:
        """Like a layer, for something small that is moved and scaled."""
        if self._draws_once:
            # Replayed later as part of a layer, it would replace a newer stamp of that name.
            draw(self)
        else:
            self._add(Layer, ("stamp", self._if_changed(name, version, draw), name))

    def growing_layer(
        self, name: str, parts: tuple[Part, ...], draw: Callable[["Painter", Sequence[Part]], None]
    ) -> None:
        """A layer to which further parts are added without drawing the earlier ones again."""
        had = self._baked.get(name)
        if isinstance(had, tuple) and len(had) < len(parts) and parts[: len(had)] == had:
            added = self._if_changed(name, parts, lambda layer: draw(layer, parts[len(had) :]))
            self._add(Layer, ("addition", added, name))
        else:
            self.layer(name, parts, lambda layer: draw(layer, parts))

    def _if_changed(self, name: str, version: object, draw: Draw) -> list[Shape] | None:
        if name in self._baked and self._baked[name] == version:
            return None
        self._baked[name] = version
        painter = type(self)()
        draw(painter)
        return painter.shapes

    def _add(self, kind: type[Shape], fields: tuple[Any, ...]) -> None:
        self.shapes.append(kind(*fields))


class _Block:
    """The `with` of a group. A frame has dozens, and `contextmanager` would triple their cost."""

    __slots__ = ("outer", "painter", "placing")
    painter: Painter
    placing: tuple[object, ...]

    def __enter__(self) -> None:
        self.outer, self.painter.shapes = self.painter.shapes, []

    def __exit__(self, *_: object) -> None:
        painter = self.painter
        inner, painter.shapes = painter.shapes, self.outer
        painter._add(Group, ("group", inner, *self.placing))
