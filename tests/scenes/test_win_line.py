from math import cos, dist, pi

import pytest

from game.rules.three import LINES
from scenes.kit.marks import WIN_LINE_COLOUR
from scenes.kit.motion import TICK_MS, smooth
from scenes.kit.palette import CREAM, MINT, PINK, SKY, TILE, mix
from scenes.kit.shapes import Arc, Box, Path
from scenes.kit.theme import DARK
from scenes.win_line import CARDS
from stage.environment import Environment
from tests.support.drawing import contrast, points, stroked
from tests.support.rig import Rig

BEFORE_THE_DIAGONAL = "a3,b3,b2,c2"
BEFORE_THE_DRAW = "b2,a3,b3,b1,a2,c2,c3,a1"
PEN_MS = 300


def strikes(rig):
    return [
        path
        for colour in DARK.wins.values()
        for path in stroked(rig.shapes(), colour, Path)
        if path.ink.width == 9
    ]


def length(path):
    return dist(*points(path.strokes[0]))


def on_board(rig, colour):
    arcs = stroked(rig.shapes(), colour, Arc)
    return [arc for arc in arcs if rig.scene.cell_at(arc.x, arc.y) is not None]


def card_at(x, y):
    [line] = [line for line, card in CARDS.items() if card.cell_at(x, y) is not None]
    return line


def outlined_cards(rig, colour):
    bounds = [box.bounds for box in stroked(rig.shapes(), colour, Box)]
    return {card_at(left + side / 2, top + side / 2) for left, top, side, _ in bounds}


def just_won(environment=None, **options):
    rig = Rig("win-line", environment, opponent="none", moves=BEFORE_THE_DIAGONAL, **options)
    rig.click("c1")
    return rig


def test_self_play_finishes_the_eight_lines_in_order_and_begins_again():
    rig = Rig("win-line")
    finished = []
    for _ in range(9):
        rig.until(lambda: rig.scene.position.over)
        rig.rest()
        [strike] = strikes(rig)
        line = rig.scene.position.line
        assert [rig.scene.cell_at(*end) for end in points(strike.strokes[0])] == [line[0], line[2]]
        finished.append(line)
        rig.until(lambda: not rig.scene.position.over)
    assert finished == [*LINES, LINES[0]]


def test_the_line_is_pale_mint_and_overhangs_by_three_tenths_of_a_cell():
    rig = Rig("win-line", moves="a3,a1,b3,b1,c3")
    [strike] = strikes(rig)
    layout = rig.scene.layout
    (left, y), (right, _), overhang = layout.centre(0), layout.centre(2), 0.3 * layout.pitch
    assert strike.strokes[0] == pytest.approx([left - overhang, y, right + overhang, y])
    assert strike.ink.stroke == mix(MINT, CREAM, 0.35)


@pytest.mark.parametrize(
    ("options", "line_ms", "blur"), [({}, 420, 14), ({"line_ms": 1000, "glow_blur": 6}, 1000, 6)]
)
def test_the_glow_grows_with_the_line_and_falls_by_a_quarter_cosine(options, line_ms, blur):
    rig = just_won(**options)
    rig.wait(PEN_MS)
    for ms in range(rig.now - PEN_MS, line_ms + 900 + TICK_MS, TICK_MS):
        [strike] = strikes(rig)
        progress = smooth(min(1, ms / line_ms))
        cooled = min(1, max(0, ms - line_ms) / 900)
        assert length(strike) == pytest.approx(280 * progress, abs=0.1)
        assert strike.ink.glow == pytest.approx(blur * progress * cos(cooled * pi / 2), abs=1e-9)
        rig.tick()
    assert rig.scene.resting
    assert strikes(rig)[0].ink.glow == 0


def test_only_the_other_marks_fade():
    rig = Rig("win-line", moves="a3,a1,b3,b1,a2,c2,b2,c1", fade_alpha=0.3)
    assert sorted(arc.ink.alpha for arc in on_board(rig, PINK)) == pytest.approx([0.3, 1, 1, 1])


def test_faded_marks_can_still_be_read():
    rig = just_won()
    rig.rest()
    assert 3 <= contrast(PINK, TILE, on_board(rig, PINK)[0].ink.alpha) < contrast(PINK, TILE)


def test_a_draw_has_a_frame_and_no_line():
    rig = Rig("win-line", moves=BEFORE_THE_DRAW)
    assert stroked(rig.shapes(), CREAM, Box) == []
    rig.click("c1")
    rig.rest()
    [frame] = stroked(rig.shapes(), CREAM, Box)
    assert frame.ink.alpha == 1
    assert strikes(rig) == []
    assert "All 8 lines are blocked." in rig.status


def test_the_still_has_the_whole_line_and_no_glow():
    rig = just_won(Environment(reduced_motion=True))
    [strike] = strikes(rig)
    assert (round(length(strike)), strike.ink.glow) == (280, 0)
    assert outlined_cards(rig, WIN_LINE_COLOUR) == {(0, 4, 8)}
    assert "The line runs from a3 to c1." in rig.status


def test_undo_takes_the_line_away_at_once():
    rig = just_won()
    rig.wait(800)
    rig.act("back")
    assert strikes(rig) == []
    assert rig.scene.cooling.resting


def test_open_lines_are_banded_in_their_owners_colour_and_counted():
    rig = Rig("win-line", moves=BEFORE_THE_DIAGONAL)
    bands = [path for path in rig.shapes() if isinstance(path, Path) and path.ink.width == 14]
    assert {card_at(*band.strokes[0][:2]): band.ink.stroke for band in bands} == {
        (6, 7, 8): SKY,
        (0, 3, 6): MINT,
        (0, 4, 8): MINT,
        (2, 4, 6): MINT,
        (2, 5, 8): PINK,
    }
    assert "5 of the 8 lines are open." in rig.status


def test_a_cell_shows_and_says_the_open_lines_through_it():
    rig = Rig("win-line", moves=BEFORE_THE_DIAGONAL)
    rig.hover("c3")
    assert outlined_cards(rig, SKY) == {(2, 5, 8), (2, 4, 6)}
    assert rig.cell_name("c3") == "c3, empty, on 2 open lines"
    assert rig.cell_name("a2") == "a2, empty, on 1 open line"
    assert rig.cell_name("b2") == "b2, X"


def test_on_paper_it_is_the_bright_wash_that_glows():
    rig = just_won(Environment(theme="light"))
    rig.wait(PEN_MS + 420)
    glowing = [one.ink.stroke for one in rig.shapes() if isinstance(one, Path) and one.ink.glow]
    assert glowing == [rig.scene.view.theme.first_wash]
