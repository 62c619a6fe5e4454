from math import cos, hypot, sin, tau

import pytest

from scenes.kit.palette import BLACK, MINT, ORANGE, PINK
from scenes.kit.params import parameters
from scenes.kit.scene import CURSOR_INK
from scenes.kit.shapes import HEIGHT, WIDTH, Path
from scenes.kit.theme import DARK
from scenes.tilt import PIVOT_X, PIVOT_Y, Tilt, finish_of
from stage.environment import Environment
from tests.support.drawing import contrast, points, stroked, texts
from tests.support.rig import Rig

WELL, LIT_WELL = finish_of(DARK).well, finish_of(DARK).lit_well

STILL = Environment(reduced_motion=True)
DRAWN_GAME = "b2,a3,b3,b1,a1,c3,c2,a2,c1"


def middle(path):
    xs, ys = zip(*(point for stroke in path.strokes for point in points(stroke)), strict=True)
    return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


def wells(rig):
    return [s for s in rig.shapes() if isinstance(s, Path) and s.ink.fill and s.ink.width > 15]


def shadow(rig):
    return [path for path in stroked(rig.shapes(), BLACK, Path) if not path.closed]


def lean(rig):
    return rig.scene.across.value, rig.scene.down.value


def point_and_rest(rig, x, y):
    rig.send("move", x, y, False)
    rig.rest()


def test_95_percent_of_the_tilt_takes_32_ticks():
    rig = Rig("tilt", autoplay="off")
    point_and_rest(rig, PIVOT_X, PIVOT_Y)
    rig.send("move", WIDTH - 1, PIVOT_Y, False)
    assert rig.until(lambda: rig.scene.pose.angle >= 0.95 * 0.42) == 32
    rig.rest()
    assert lean(rig) == pytest.approx((0.42, 0))


def test_the_shadow_at_90_px_and_at_rest():
    rig = Rig("tilt", opponent="none")
    point_and_rest(rig, PIVOT_X, PIVOT_Y)
    rig.send("activate", 4)
    for length, width, alpha in ((59.4, 56.4, 0.3272), (9.9, 17.5, 0.4712)):
        passes = shadow(rig)
        assert len(passes) == 4
        assert middle(passes[0]) == pytest.approx((PIVOT_X + 0.5 * length, PIVOT_Y + 0.8 * length))
        assert passes[0].ink.width == 7
        assert passes[-1].ink.width == pytest.approx(width, abs=0.05)
        assert sum(one.ink.alpha for one in passes) == pytest.approx(alpha)
        assert f"{length}" in texts(rig.shapes())
        rig.rest()


@pytest.mark.parametrize("tilt_max", [0.42, 0.6])
@pytest.mark.parametrize("eighth", range(8))
def test_at_full_tilt_a_cell_is_hit_where_it_is_drawn(tilt_max, eighth):
    rig = Rig("tilt", autoplay="off", tilt_max=tilt_max)
    angle = eighth * tau / 8
    point_and_rest(rig, PIVOT_X + 140 * cos(angle), PIVOT_Y + 140 * sin(angle))
    pose = rig.scene.pose
    assert pose.angle == pytest.approx(tilt_max)
    assert [rig.scene.cell_at(*middle(well)) for well in wells(rig)] == list(range(9))
    assert pose.unproject(*pose.project((125, -43))) == pytest.approx((125, -43))
    assert rig.scene.cell_at(*pose.project((127, 0))) is None


def test_the_side_under_the_pointer_dips_away():
    rig = Rig("tilt", autoplay="off")
    point_and_rest(rig, WIDTH - 1, PIVOT_Y)
    ys = [middle(well)[1] for well in wells(rig)]
    assert ys[8] - ys[2] < ys[6] - ys[0]


def test_without_a_pointer_it_leans_toward_the_cursor():
    rig = Rig("tilt", autoplay="off")
    rig.keys("ArrowRight", "ArrowDown")
    rig.rest()
    across, down = lean(rig)
    assert across == down > 0
    [cursor] = [s for s in rig.shapes() if isinstance(s, Path) and s.ink == CURSOR_INK]
    assert rig.scene.cell_at(*middle(cursor)) == 8


def test_self_play_leans_toward_the_last_move():
    rig = Rig("tilt", lerp_k=0.5)
    for count in range(1, 5):
        rig.until(lambda count=count: len(rig.table.match.moves) == count)
        rig.rest()
        column, row = rig.table.match.grid.place(rig.table.match.moves[-1])
        assert lean(rig) == pytest.approx(((column - 1) * 0.28, (row - 1) * 0.28))


@pytest.mark.parametrize("environment", [None, STILL])
def test_the_first_frame_shows_the_side_of_a_slab(environment):
    rig = Rig("tilt", environment, autoplay="off")
    solid = [s for s in rig.shapes() if isinstance(s, Path) and s.ink.fill]
    lowest = max(y for shape in solid for _, y in points(shape.strokes[0]))
    _, face_bottom = rig.scene.pose.project((126, 126))
    assert lowest > face_bottom + 5


def test_the_cell_is_lit_while_its_mark_falls():
    rig = Rig("tilt", opponent="none")
    rig.send("activate", 2)
    while rig.scene.height(2) > 10:
        assert [well.ink.fill for well in wells(rig)] == [WELL] * 2 + [LIT_WELL] + [WELL] * 6
        [mark] = stroked(rig.shapes(), MINT)
        rig.tick()
    rig.rest()
    assert {well.ink.fill for well in wells(rig)} == {WELL}
    assert stroked(rig.shapes(), MINT) != [mark]


def test_the_still_has_no_tilt_and_no_drop():
    rig = Rig("tilt", STILL, opponent="none")
    rig.click("a1")
    assert hypot(*lean(rig)) == rig.scene.height(6) == 0
    assert "lies level" in rig.status
    rig.click("a1")
    assert len(stroked(rig.shapes(), ORANGE)) == 1


@pytest.mark.parametrize("moves", [DRAWN_GAME, "a1,b2,a2,c3,a3"])
def test_marks_outside_a_win_fade_but_stay_readable(moves):
    rig = Rig("tilt", moves=moves)
    tops = [s for s in rig.shapes() if isinstance(s, Path) and s.ink.width == 8][1::2]
    assert len(tops) == len(rig.table.match.moves)
    assert sum(top.ink.stroke in (MINT, PINK) for top in tops) == len(rig.scene.position.line)
    assert min(contrast(top.ink.stroke, WELL) for top in tops) >= 3


@pytest.mark.parametrize("end", ["low", "high"])
def test_the_slab_stays_on_the_stage_at_the_ends_of_the_ranges(end):
    options = {name: getattr(p.range, end) for name, p in parameters(Tilt.defaults).items()}
    rig = Rig("tilt", moves=DRAWN_GAME, **options)
    for sixteenth in range(16):
        angle = sixteenth * tau / 16
        point_and_rest(rig, PIVOT_X + 140 * cos(angle), PIVOT_Y + 140 * sin(angle))
        solid = [s for s in rig.shapes() if isinstance(s, Path) and s.ink.fill]
        assert all(0 < x < WIDTH and 0 < y < HEIGHT for s in solid for x, y in points(s.strokes[0]))


def test_on_paper_no_step_of_a_shadow_is_strong_enough_to_show_as_a_band():
    rig = Rig("tilt", Environment(theme="light"), opponent="none")
    rig.send("activate", 4)
    coats = stroked(rig.shapes(), rig.scene.view.theme.shadow, Path)
    assert max(coat.ink.alpha for coat in coats) < 0.025
