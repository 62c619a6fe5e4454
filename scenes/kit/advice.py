"""What the coach draws over a game. A proven result is a solid square; an estimate, a soft disc."""

from collections.abc import Callable, Mapping
from math import cos, pi, sin

from game.position import Side
from scenes.kit.layout import square
from scenes.kit.painter import Painter
from scenes.kit.palette import mix, translucent
from scenes.kit.shapes import Gradient, Ink, Point
from scenes.kit.theme import DARK, Theme
from scenes.kit.view import Advice, Threat, Verdict

Centre = Callable[[int], Point]
DrawGhost = Callable[[Painter, int, Side], None]

LARGEST_SIGN = 15
ROOMY_PITCH = 24
ROOM_FOR_GHOST_AND_COUNT = 60


def draw_advice(
    painter: Painter,
    advice: Advice,
    centre: Centre,
    pitch: float,
    ghost: DrawGhost,
    theme: Theme = DARK,
    outlooks: Mapping[int, str] | None = None,
) -> None:
    """`outlooks` colours a proof by its merit. Without them, X is taken to be on the move."""
    outlooks = outlooks or theme.outlooks
    for threat in advice.threats:
        _draw_threat(painter, threat, centre, pitch, theme)
    roomy = pitch > ROOMY_PITCH
    in_line = [cell for cell, _ in advice.line]
    for cell, verdict in advice.heat.items():
        if cell in in_line[1:] and not roomy:
            continue
        if verdict.proven:
            crowded = cell in in_line and pitch < ROOM_FOR_GHOST_AND_COUNT
            colour = outlooks[round(verdict.merit)]
            _draw_proof(painter, verdict, *centre(cell), pitch, colour, theme, not crowded)
        else:
            _draw_estimate(painter, verdict.merit, *centre(cell), pitch, theme)
    for number, (cell, side) in enumerate(advice.line, 1):
        x, y = centre(cell)
        if roomy and cell in advice.heat and not advice.heat[cell].proven:
            # A ghost is too faint to be read against a bright disc.
            painter.circle(x, y, pitch * 0.27, Ink(fill=theme.backing, alpha=0.9))
        ghost(painter, cell, side)
        # On a roomy cell the number stands in a corner, clear of the ghost.
        aside, radius = (pitch * 0.27 if roomy else 0), min(pitch * 0.3, 4 + pitch * 0.06)
        painter.circle(x + aside, y + aside, radius, Ink(fill=theme.backing))
        painter.text(str(number), x + aside, y + aside, radius * 1.7, theme.text, bold=True)
    if advice.hint is not None:
        _draw_star(painter, *centre(advice.hint), min(pitch * 0.5, 6 + pitch * 0.18), theme)


def _draw_estimate(
    painter: Painter, merit: float, x: float, y: float, pitch: float, theme: Theme
) -> None:
    """Larger and more golden is better. The colour is neither side's, for nothing is proven."""
    colour, radius = mix(theme.faint, theme.advice, max(0, merit)), pitch * (0.3 + 0.14 * merit)
    stops = (
        (0, translucent(colour, 0.95)),
        (0.4, translucent(colour, 0.8)),
        (1, translucent(colour, 0)),
    )
    painter.circle(x, y, radius, Ink(fill=Gradient(stops, (x, y, radius))))
    if merit > 0:
        # Gold alone is lost on paper and on wood.
        painter.circle(x, y, radius * 0.42, Ink(theme.outline, max(0.5, pitch * 0.015), colour))


def _draw_proof(
    painter: Painter,
    verdict: Verdict,
    x: float,
    y: float,
    pitch: float,
    colour: str,
    theme: Theme,
    with_count: bool,
) -> None:
    merit, roomy = verdict.merit, pitch > ROOMY_PITCH
    sign = "+" if merit > 0 else "−" if merit < 0 else "="
    # Under a threat most moves lose, and on a crowded board they would bury the stones.
    side = pitch * (0.8 if roomy or merit >= 0 else 0.48)
    ink = Ink(colour, max(0.7, pitch * 0.03), mix(theme.backing, colour, 0.22))
    painter.box(square(x, y, side), side * 0.15, ink)
    if roomy:
        size = min(LARGEST_SIGN, pitch * 0.32)
        corner = x - side * 0.43, y - side * 0.45 + size * 0.6
        count = verdict.plies if with_count else None
        painter.text(f"{sign}{count or ''}", *corner, size, theme.text, align="left", bold=True)
    else:
        painter.text(sign, x, y, side * 0.9, theme.text, bold=True)


def _draw_threat(
    painter: Painter, threat: Threat, centre: Centre, pitch: float, theme: Theme
) -> None:
    """A solid stroke joins a four, and a dotted one an open three."""
    ends = *centre(threat.marks[0]), *centre(threat.marks[-1])
    width = pitch * (0.2 if threat.is_four else 0.17)
    dash = () if threat.is_four else (0.1, pitch * 0.36)
    painter.line(*ends, Ink(theme.outline, width + 1.6, dash=dash))
    painter.line(*ends, Ink(theme.advice, width, dash=dash))


def _draw_star(painter: Painter, x: float, y: float, radius: float, theme: Theme) -> None:
    corners: list[float] = []
    for point in range(10):
        reach, angle = radius * (0.48 if point % 2 else 1), point * pi / 5
        corners += x + reach * sin(angle), y - reach * cos(angle)
    painter.polygon(corners, Ink(theme.outline, 1, theme.advice))
