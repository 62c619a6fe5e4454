"""The blackboard and its eraser."""

from game.chance import Chance
from game.position import Side
from scenes.chalk.strokes import Stroke, by_hand, chalk_colour, draw_chalk, loose_mark
from scenes.kit.motion import clamp, lerp
from scenes.kit.painter import Painter
from scenes.kit.palette import mix, translucent
from scenes.kit.shapes import CENTRE_X, HEIGHT, WIDTH, Gradient, Ink
from scenes.kit.theme import Theme

BOARD_PX, BOARD_Y, LEDGE_Y = 228, 143, 280
WIPE_FROM, WIPE_TO = 74, 406
BACKGROUND_SEED = 5


def draw_eraser(painter: Painter, x: float, theme: Theme) -> None:
    """It is as tall as the game, so one pass clears everything."""
    reach = BOARD_PX / 2 + 7
    alpha = clamp(min(x - WIPE_FROM, WIPE_TO - x) / 20)
    fading = (0, translucent(theme.chalk, 0)), (1, translucent(theme.chalk, 0.13))
    haze = Gradient(fading, (-70, 0, -10, 0))
    wood = Gradient(((0, theme.pale_wood), (1, theme.wood)), (-12, 0, 12, 0))
    with painter.group(x, BOARD_Y, alpha=alpha):
        painter.box((-70, 3 - reach, 60, 2 * reach - 6), 0, Ink(fill=haze))
        painter.box((-12, 4 - reach, 33, 2 * reach), 8, Ink(fill=theme.shadow, alpha=0.25))
        painter.box((-17, -reach, 34, 2 * reach), 6, Ink(fill=mix(theme.chalk, theme.slate, 0.35)))
        painter.box((-13, 3 - reach, 27, 2 * reach - 6), 5, Ink(theme.dark_wood, 1, wood))
        painter.line(0, -50, 0, 50, Ink(theme.dark_wood, 7, alpha=0.55))


def draw_blackboard(painter: Painter, theme: Theme) -> None:
    chance = Chance(BACKGROUND_SEED)
    frame = Gradient(((0, theme.wood), (1, theme.dark_wood)), (0, 0, 90, 420))
    painter.box((0, 0, WIDTH, HEIGHT), 0, Ink(fill=frame))
    slate = Gradient(((0, theme.slate), (1, theme.slate_edge)), (CENTRE_X, BOARD_Y - 20, 300))
    painter.box(
        (8, 8, WIDTH - 16, LEDGE_Y + 10),
        11,
        Ink(mix(theme.slate_edge, theme.shadow, 0.3), 2, slate),
    )
    with painter.group(clip=(9, 9, WIDTH - 18, LEDGE_Y)):
        _draw_smears(painter, chance, theme)
    _draw_old_lesson(painter, theme)
    painter.box((0, LEDGE_Y, WIDTH, 7), 0, Ink(fill=theme.pale_wood))
    ledge = Gradient(((0, theme.wood), (1, theme.dark_wood)), (0, LEDGE_Y + 7, 0, HEIGHT))
    painter.box((0, LEDGE_Y + 7, WIDTH, HEIGHT - LEDGE_Y - 7), 0, Ink(fill=ledge))
    for x, colour in (
        (42, chalk_colour(Side.FIRST, theme)),
        (76, chalk_colour(Side.SECOND, theme)),
        (404, theme.chalk),
    ):
        painter.box((x, LEDGE_Y - 4, 27, 6), 2, Ink(fill=mix(colour, theme.slate, 0.3)))
        painter.box((x, LEDGE_Y - 4, 27, 4), 2, Ink(fill=colour))


def _draw_smears(painter: Painter, chance: Chance, theme: Theme) -> None:
    """What years of wiping leave: clouds of dust, and the arcs of the felt."""
    cloud = Gradient(
        ((0, translucent(theme.chalk, 0.05)), (1, translucent(theme.chalk, 0))), (0, 0, 80)
    )
    for _ in range(9):
        x, y = chance.between(20, WIDTH - 20), chance.between(30, LEDGE_Y)
        with painter.group(x, y, scale=chance.between(0.7, 1.4)):
            painter.circle(0, 0, 80, Ink(fill=cloud))
        radius, start = chance.between(70, 130), chance.between(3.5, 4.4)
        for _ in range(6):
            ink = Ink(theme.chalk, chance.between(2, 16), alpha=0.01)
            streak = radius + chance.between(-16, 16), start + chance.between(-0.2, 0.2)
            painter.arc(x, y + radius, *streak, chance.between(1, 1.6), ink)


def _draw_old_lesson(painter: Painter, theme: Theme) -> None:
    """Half rubbed out: a game tree on the left, and two grids on the right."""
    lines = loose_mark(Side.SECOND, 34, BOARD_Y, 6)
    for branch in (BOARD_Y - 66, BOARD_Y, BOARD_Y + 66):
        lines += [[42, lerp(BOARD_Y, branch, 0.13), 59, lerp(BOARD_Y, branch, 0.88)]]
        lines += loose_mark(Side.SECOND, 67, branch, 5)
        lines += [[75, branch + lean * 0.2, 98, branch + lean] for lean in (-19, 0, 19)]
    for x, y, turn in ((424, 56, 0.1), (428, 230, -0.08)):
        for gap in (-8, 8):
            lines += [[x + gap + 23 * turn, y - 23, x + gap - 23 * turn, y + 23]]
            lines += [[x - 23, y + gap - 23 * turn, x + 23, y + gap + 23 * turn]]
    strokes = [
        Stroke(by_hand(tuple(line), 1, seed), theme.chalk, 0) for seed, line in enumerate(lines)
    ]
    with painter.group(alpha=0.2):
        draw_chalk(painter, strokes, weight=0.4)
