"""The draw list's vocabulary. `stage/web/replay.js` reads these tuples by position.

Lengths are logical px on the 480x300 stage. Angles are radians, clockwise from three o'clock.
Line ends and joins are always round.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

WIDTH, HEIGHT = 480, 300
CENTRE_X, CENTRE_Y = WIDTH / 2, HEIGHT / 2

Point = tuple[float, float]
Bounds = tuple[float, float, float, float]
"""Left, top, width, height."""
Align = Literal["left", "center", "right"]


class Gradient(NamedTuple):
    stops: tuple[tuple[float, str], ...]
    """Offsets from 0 to 1, each with a colour."""
    span: tuple[float, float, float] | tuple[float, float, float, float]
    """(x, y, radius) for a radial gradient; (x1, y1, x2, y2) for a linear one."""


class Ink(NamedTuple):
    stroke: str | None = None
    width: float = 1
    fill: str | Gradient | None = None
    alpha: float = 1
    dash: tuple[float, ...] = ()
    glow: float = 0
    """Shadow blur in the stroke's colour, in stage px whatever the zoom or pixel ratio."""


class Path(NamedTuple):
    kind: Literal["path"]
    ink: Ink
    strokes: Sequence[Sequence[float]]
    """Polylines, each a flat run of x, y. One path's overlaps do not darken each other."""
    closed: bool


class Arc(NamedTuple):
    kind: Literal["arc"]
    ink: Ink
    x: float
    y: float
    radius: float
    start: float
    sweep: float


class Box(NamedTuple):
    kind: Literal["box"]
    ink: Ink
    bounds: Bounds
    corner: float


class Text(NamedTuple):
    kind: Literal["text"]
    text: str
    x: float
    y: float
    """The middle of the line, not its baseline."""
    size: float
    colour: str
    alpha: float
    align: Align
    bold: bool
    max_width: float | None
    """Longer text is set smaller, so a translation cannot run into its neighbours."""


class Group(NamedTuple):
    """Shapes moved to (x, y), then turned and scaled about that point."""

    kind: Literal["group"]
    shapes: list["Shape"]
    x: float
    y: float
    scale: float
    turn: float
    alpha: float
    clip: Bounds | None
    """In the coordinates outside the group."""


class Layer(NamedTuple):
    """Shapes that the browser keeps under a name, so that they cross over only once.

    A "layer" is kept as a stage-sized picture, and an "addition" is drawn onto that picture. A
    "stamp" is kept as shapes, so it stays sharp in a group that scales it.
    """

    kind: Literal["layer", "addition", "stamp"]
    shapes: list["Shape"] | None
    """None when the browser holds them already."""
    name: str


Shape = Path | Arc | Box | Text | Group | Layer
