"""What the coach draws over a game. A proven result is a solid square; an estimate, a soft disc."""

from collections.abc import Callable
from math import cos, pi, sin

from game.position import Side
from scenes.kit.layout import square
from scenes.kit.painter import Painter
from scenes.kit.palette import CREAM, GOLD, MUTED, NIGHT, PINK, SKY, mix
from scenes.kit.shapes import Ink, Point
from scenes.kit.view import Advice, Threat, Verdict

Centre = Callable[[int], Point]
DrawGhost = Callable[[Painter, int, Side], None]

LARGEST_SIGN = 15


def draw_advice(
    painter: Painter, advice: Advice, centre: Centre, pitch: float, ghost: DrawGhost
) -> None:
    for threat in advice.threats:
        _draw_threat(painter, threat, centre, pitch)
    expected = dict(advice.line)
    for cell, verdict in advice.heat.items():
        _draw_verdict(painter, verdict, *centre(cell), pitch, signed=cell not in expected)
    for number, (cell, side) in enumerate(advice.line, 1):
        x, y = centre(cell)
        ghost(painter, cell, side)
        # On a roomy cell the number stands in a corner, clear of the ghost.
        aside, radius = (pitch * 0.27 if pitch > 24 else 0), min(pitch * 0.3, 4 + pitch * 0.06)
        painter.circle(x + aside, y + aside, radius, Ink(fill=NIGHT))
        painter.text(str(number), x + aside, y + aside, radius * 1.7, bold=True)
    if advice.hint is not None:
        _draw_star(painter, *centre(advice.hint), min(pitch * 0.5, 6 + pitch * 0.18))


def _draw_verdict(
    painter: Painter, verdict: Verdict, x: float, y: float, pitch: float, signed: bool
) -> None:
    """Sky blue is good for the side to move and pink is bad. Size and sign say the same."""
    merit = verdict.merit
    if not verdict.proven:
        colour = mix(MUTED, SKY if merit > 0 else PINK, abs(merit))
        radius = pitch * (0.26 + 0.17 * merit)
        painter.circle(x, y, radius, Ink(fill=colour, alpha=0.45))
        painter.circle(
            x, y, radius, Ink(colour, max(0.8, pitch * 0.03), dash=(0.1, max(2, pitch * 0.09)))
        )
        return
    colour = SKY if merit > 0 else PINK if merit < 0 else MUTED
    side = pitch * 0.8
    painter.box(
        square(x, y, side), pitch * 0.12, Ink(colour, max(1, pitch * 0.03), mix(NIGHT, colour, 0.3))
    )
    sign = "+" if merit > 0 else "−" if merit < 0 else "="
    if pitch > 24:
        label = f"{sign}{verdict.plies or ''}"
        size = min(LARGEST_SIGN, pitch * 0.32)
        painter.text(
            label,
            x - side * 0.43,
            y - side * 0.45 + size * 0.6,
            size,
            CREAM,
            align="left",
            bold=True,
        )
    elif signed:
        painter.text(sign, x, y, pitch * 0.75, CREAM, bold=True)


def _draw_threat(painter: Painter, threat: Threat, centre: Centre, pitch: float) -> None:
    """A solid stroke joins a four, and a dotted one an open three."""
    ends = *centre(threat.marks[0]), *centre(threat.marks[-1])
    width = pitch * (0.2 if threat.is_four else 0.17)
    dash = () if threat.is_four else (0.1, pitch * 0.36)
    painter.line(*ends, Ink(NIGHT, width + 1.6, dash=dash))
    painter.line(*ends, Ink(GOLD, width, dash=dash))


def _draw_star(painter: Painter, x: float, y: float, radius: float) -> None:
    corners: list[float] = []
    for point in range(10):
        reach, angle = radius * (0.48 if point % 2 else 1), point * pi / 5
        corners += x + reach * sin(angle), y - reach * cos(angle)
    painter.polygon(corners, Ink(NIGHT, 1, GOLD))
