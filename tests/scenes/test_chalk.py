from itertools import pairwise
from math import dist

import pytest

from app.catalogue import BOARDS
from game.position import Side
from inarow.site.previews import poster
from scenes.chalk.strokes import by_hand, chalk_colour
from scenes.kit.motion import TICK_MS
from scenes.kit.painter import Painter
from scenes.kit.shapes import Box, Gradient, Group, Layer, Path
from scenes.kit.theme import DARK, THEMES
from stage.environment import Environment
from tests.support.drawing import contrast, flatten, points, stroked
from tests.support.rig import Rig

STILL = Environment(reduced_motion=True)
X_CHALK, O_CHALK = (chalk_colour(side, DARK) for side in Side)
ONE_FROM_A_WIN = "a1,b2,a2,c3"
DRAWN_GAME = "b2,a3,b3,b1,a1,c3,c2,a2,c1"


def smears(shapes, *colours):
    """The solid core of each stroke of chalk."""
    paths = [path for colour in colours for path in stroked(shapes, colour, Path)]
    return [list(stroke) for path in paths if path.ink.width > 4 for stroke in path.strokes]


def game(rig):
    return smears(rig.shapes(), X_CHALK, O_CHALK)


def specks(rig):
    paths = [shape for shape in rig.shapes() if isinstance(shape, Path) and not shape.ink.dash]
    return [s for path in paths for s in path.strokes if len(s) == 4 and dist(*points(s)) < 0.5]


def eraser(rig):
    """The x of its middle, if it is drawn."""
    for box in rig.shapes():
        wooden = isinstance(box, Box) and isinstance(box.ink.fill, Gradient)
        if wooden and box.ink.fill.stops[0][1] == DARK.pale_wood:
            return box.bounds[0] + box.bounds[2] / 2
    return None


def finish_self_play(**options):
    rig = Rig("chalk", turn_ms=200, **options)
    rig.until(lambda: rig.scene.position.over)
    return rig


@pytest.mark.parametrize("noise", [0, 1.8, 5])
def test_a_stroke_has_a_vertex_per_5_px_that_wanders_smoothly(noise):
    vertices = points(by_hand((0, 0, 200, 0), noise, 7))
    assert [x for x, _ in vertices] == pytest.approx(range(0, 201, 5), abs=noise + 0.05)
    assert noise / 2 <= max(abs(y) for _, y in vertices) <= noise
    assert all(abs(a[1] - b[1]) <= 0.7 * noise for a, b in pairwise(vertices))


@pytest.mark.parametrize(("options", "most"), [({}, 90), ({"dust_n": 20}, 20), ({"dust_n": 0}, 0)])
def test_dust_reaches_its_limit_and_never_passes_it(options, most):
    rig = Rig("chalk", turn_ms=200, **options)
    counts = []
    for _ in range(260):
        rig.tick()
        counts.append(len(specks(rig)))
    assert max(counts) == most
    assert max(after - before for before, after in pairwise(counts)) == min(2, most)


def test_dust_falls_and_the_oldest_is_recycled():
    rig = Rig("chalk", opponent="none", dust_n=10)
    rig.click("b2")
    rig.until(lambda: len(specks(rig)) == 10)
    before = list(rig.scene.dust.specks)
    rig.tick()
    assert list(rig.scene.dust.specks)[:8] == before[2:]
    rig.wait(320)
    high = sum(speck[1] for speck in specks(rig))
    rig.tick(10)
    assert sum(speck[1] for speck in specks(rig)) > high
    rig.rest()
    assert specks(rig) == []


def test_the_wipe_starts_400_ms_after_the_last_move_and_takes_800():
    rig = finish_self_play()
    assert rig.until(lambda: eraser(rig)) * TICK_MS == pytest.approx(400, abs=TICK_MS)
    assert rig.scene.game.resting
    path = []
    while x := eraser(rig):
        path.append(x)
        rig.tick()
    assert len(path) * TICK_MS == pytest.approx(800, abs=TICK_MS)
    assert (path[0], path[-1]) == pytest.approx((74, 406), abs=7.5)
    assert game(rig) == []


def test_no_mark_is_left_of_the_eraser():
    rig = finish_self_play()
    rig.until(lambda: eraser(rig))
    while x := eraser(rig):
        painter = Painter()
        rig.scene.draw(painter)
        [marks] = [s for s in painter.shapes if smears(flatten([s]), X_CHALK, O_CHALK)]
        assert isinstance(marks, Group)
        assert marks.clip[0] == pytest.approx(x, abs=1)
        rig.tick()
    while rig.scene.position.over or not rig.moves:
        assert game(rig) == []
        rig.tick()


def test_the_next_game_waits_for_a_slow_eraser():
    rig = finish_self_play(erase_ms=2400)
    rig.until(lambda: rig.scene.eraser_x)
    rig.until(lambda: not rig.scene.eraser_x or not rig.scene.position.over)
    assert rig.scene.eraser_x is None
    rig.until(lambda: rig.moves.count(" ") == 1)


def test_same_seed_same_frames():
    def frames(seed):
        rig = Rig("chalk", seed=seed, turn_ms=200)
        return [rig.tick() or rig.update.shapes for _ in range(250)]

    assert frames(91) == frames(91) != frames(92)


def test_turn_ms_paces_self_play():
    rig = Rig("chalk", turn_ms=1600)
    rig.until(lambda: rig.moves)
    assert rig.until(lambda: " " in rig.moves) * TICK_MS == 1600


def test_a_persons_result_stays_until_they_open_the_next_game():
    rig = Rig("chalk", moves=ONE_FROM_A_WIN)
    rig.click("a3")
    rig.wait(5000)
    result = game(rig)
    assert len(result) == 3 * 2 + 2 + 1
    rig.click("b2")
    assert game(rig) == result
    rig.until(lambda: eraser(rig))
    rig.click("c1")
    assert rig.moves == ""
    rig.until(lambda: rig.moves == "c1")
    assert eraser(rig) is None


def test_stepping_in_during_the_wipe_brings_the_result_back():
    rig = finish_self_play()
    rig.until(lambda: eraser(rig))
    result = game(rig)
    rig.keys("ArrowLeft")
    rig.wait(3000)
    assert game(rig) == result != []
    assert eraser(rig) is None


def test_a_draw_is_written_beside_the_grid():
    rig = Rig("chalk", moves=DRAWN_GAME)
    beside = [stroke for stroke in game(rig) if min(stroke[::2]) > 360]
    assert len(beside) == 2 + 1
    assert "X=O" in rig.status


def test_stills_keep_the_result_and_have_no_dust_or_eraser():
    rig = Rig("chalk", STILL)
    while not rig.scene.position.over:
        rig.send("button")
        assert specks(rig) == []
    rig.wait(3000)
    assert len(game(rig)) > len(rig.table.match.moves)
    assert eraser(rig) is None


def test_only_the_stroke_in_hand_is_sent_each_frame():
    rig = Rig("chalk", moves=ONE_FROM_A_WIN)
    rig.click("c1")
    rig.tick(5)
    layers = [shape for shape in rig.update.shapes if isinstance(shape, Layer)]
    assert [layer.shapes for layer in layers] == [None] * 3
    live = flatten([shape for shape in rig.update.shapes if shape not in layers])
    assert len(smears(live, X_CHALK, O_CHALK)) == 1


def test_a_refused_mark_shakes_alone():
    rig = Rig("chalk", moves="a1,b2")
    cross, ring = smears(rig.shapes(), X_CHALK), smears(rig.shapes(), O_CHALK)
    rig.click("b2")
    rig.tick(2)
    assert smears(rig.shapes(), X_CHALK) == cross
    assert smears(rig.shapes(), O_CHALK)[0][0] > ring[0][0] + 2


@pytest.mark.parametrize("name", THEMES)
def test_chalk_stands_out_even_between_its_grains(name):
    shapes = Rig("chalk", Environment(theme=name), moves=f"{ONE_FROM_A_WIN},a3").shapes()
    theme = THEMES[name]
    for colour in (theme.first_chalk, theme.second_chalk):
        smear, *_ = stroked(shapes, colour, Path)
        assert contrast(colour, theme.slate, smear.ink.alpha) >= 3


def test_the_poster_is_small():
    assert len(poster(BOARDS["chalk"], {}, "dark")) < 40_000


def test_a_finished_stroke_is_added_to_the_picture_and_the_rest_is_not_sent_again():
    rig = Rig("chalk", opponent="none", moves="a1 b2")
    rig.click("c3")
    sent = []
    while not rig.scene.resting:
        rig.tick()
        sent += [one for one in rig.update.shapes if isinstance(one, Layer) and one.shapes]
    assert [(one.kind, len(one.shapes[0].strokes)) for one in sent] == [("addition", 1)] * 2
