"""What the coach draws over a game. Nothing here is round with a number on it, as a stone is.

A proof is a square, an estimate a flat tag, and an expected move a lettered diamond.
"""

from collections.abc import Callable, Mapping
from math import cos, pi, sin

from game.grid import PASS
from game.position import Side
from scenes.kit.counsel import LETTERS, Advice, Counsel, Threat, Verdict
from scenes.kit.layout import square
from scenes.kit.painter import Painter
from scenes.kit.palette import channels, mix
from scenes.kit.shapes import Ink, Point
from scenes.kit.theme import DARK, Stone, Theme

Centre = Callable[[int], Point]
DrawGhost = Callable[[Painter, int, Side], None]

LARGEST_SIGN = 15
ROOMY_PITCH = 24
ROOM_FOR_GHOST_AND_COUNT = 60
WIDEST_TAG = 40
GHOST_SCALE = 0.75
PALE_FROM = 100
"""Of a colour's green, which is most of its brightness."""


def draw_advice(
    painter: Painter,
    advice: Advice,
    centre: Centre,
    pitch: float,
    ghost: DrawGhost | None,
    theme: Theme = DARK,
    outlooks: Mapping[int, str] | None = None,
    stones: Mapping[Side, Stone] | None = None,
) -> None:
    """`outlooks` colours a proof by its merit. Without them, X is taken to be on the move.

    An expected move takes the colour of its side's stone, or else holds its `ghost`.
    """
    outlooks, counsel = outlooks or theme.outlooks, Counsel.of(advice)
    for threat in advice.threats:
        _draw_threat(painter, threat, centre, pitch, theme)
    in_line = [cell for cell, _ in advice.line]
    for cell, verdict in advice.heat.items():
        if cell in in_line and pitch < ROOM_FOR_GHOST_AND_COUNT:
            continue
        if verdict.proven:
            colour = outlooks[round(verdict.merit)]
            _draw_proof(painter, verdict, *centre(cell), pitch, colour, theme)
        else:
            figure = counsel.figures.get(cell, "")
            _draw_estimate(painter, verdict.merit, figure, *centre(cell), pitch, theme)
    if counsel.played is not None and counsel.played not in in_line:
        _draw_mistake(painter, *centre(counsel.played), pitch, theme)
    for letter, (cell, side) in zip(LETTERS, advice.line, strict=False):
        if cell == PASS:
            continue
        if stones:
            _draw_expected_stone(painter, letter, *centre(cell), pitch, stones[side].colour, theme)
        else:
            _draw_expected_mark(painter, letter, cell, side, centre, pitch, ghost, theme)
    if advice.hint is not None:
        radius = min(pitch * 0.5, 6 + pitch * 0.18)
        x, y = centre(advice.hint)
        if advice.hint in advice.heat:
            # Over a figure, it stands aside.
            aside = pitch * (0.3 if pitch >= ROOM_FOR_GHOST_AND_COUNT else 0.42)
            x, y, radius = x + aside, y + aside, radius * 0.7
        _draw_star(painter, x, y, radius, theme)


def _diamond(x: float, y: float, reach: float) -> tuple[float, ...]:
    return x, y - reach, x + reach, y, x, y + reach, x - reach, y


def _draw_expected_stone(
    painter: Painter, letter: str, x: float, y: float, pitch: float, colour: str, theme: Theme
) -> None:
    corners = _diamond(x, y, pitch * 0.5)
    painter.polygon(corners, Ink(theme.outline, pitch * 0.11))
    painter.polygon(corners, Ink(theme.advice, pitch * 0.05, colour))
    writing = theme.outline if channels(colour)[1] > PALE_FROM else theme.chalk
    painter.text(letter, x, y, pitch * 0.55, writing, bold=True)


def _draw_expected_mark(
    painter: Painter,
    letter: str,
    cell: int,
    side: Side,
    centre: Centre,
    pitch: float,
    ghost: DrawGhost | None,
    theme: Theme,
) -> None:
    x, y = centre(cell)
    for ink in (Ink(fill=theme.backing), Ink(theme.marks[side], 0.6 + pitch * 0.012)):
        painter.polygon(_diamond(x, y, pitch * 0.44), ink)
    if ghost:
        with painter.group(x * (1 - GHOST_SCALE), y * (1 - GHOST_SCALE), scale=GHOST_SCALE):
            ghost(painter, cell, side)
    size = min(LARGEST_SIGN, 6 + pitch * 0.13)
    x, y = x + pitch * 0.29, y - pitch * 0.28
    painter.box(square(x, y, size * 1.1), size * 0.2, Ink(theme.outline, 0.6, theme.advice))
    painter.text(letter, x, y, size, theme.outline, bold=True)


def _draw_estimate(
    painter: Painter, merit: float, figure: str, x: float, y: float, pitch: float, theme: Theme
) -> None:
    """The best is golden. Its own ground and edge keep a figure legible on wood."""
    width = min(WIDEST_TAG, pitch * (0.96 if pitch < ROOMY_PITCH else 0.86)) * (
        1 if figure else 0.55 + 0.25 * merit
    )
    height = width * (0.64 if pitch < ROOMY_PITCH else 0.54)
    fill = theme.advice if merit == 1 else mix(theme.faint, theme.chalk, 0.3)
    edge = Ink(theme.outline, max(0.6, pitch * 0.02), fill)
    painter.box((x - width / 2, y - height / 2, width, height), height * 0.1, edge)
    if figure:
        painter.text(figure, x, y, height * 0.84, theme.outline, bold=True, max_width=width * 0.92)


def _draw_mistake(painter: Painter, x: float, y: float, pitch: float, theme: Theme) -> None:
    """A warning sign, with the question mark of a bad move."""
    reach = min(pitch * 0.52, 8 + pitch * 0.2)
    corners = x, y - reach, x + reach, y + reach * 0.8, x - reach, y + reach * 0.8
    painter.polygon(corners, Ink(theme.outline, 1, theme.warning))
    painter.text("?", x, y + reach * 0.2, reach * 1.2, theme.backing, bold=True)


def _draw_proof(
    painter: Painter,
    verdict: Verdict,
    x: float,
    y: float,
    pitch: float,
    colour: str,
    theme: Theme,
) -> None:
    merit, roomy = verdict.merit, pitch > ROOMY_PITCH
    sign = "+" if merit > 0 else "−" if merit < 0 else "="
    # Under a threat most moves lose, and on a crowded board they would bury the stones.
    side = pitch * (0.8 if roomy or merit >= 0 else 0.48)
    # There, too, a win must stand out from the estimates around it.
    golden = merit > 0 and not roomy
    fill = theme.advice if golden else mix(theme.backing, colour, 0.22)
    ink = Ink(colour, max(0.7, pitch * 0.03), fill)
    painter.box(square(x, y, side), side * 0.15, ink)
    if roomy:
        size = min(LARGEST_SIGN, pitch * 0.32)
        corner = x - side * 0.43, y - side * 0.45 + size * 0.6
        painter.text(
            f"{sign}{verdict.plies or ''}", *corner, size, theme.text, align="left", bold=True
        )
    else:
        painter.text(sign, x, y, side * 0.9, theme.outline if golden else theme.text, bold=True)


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
