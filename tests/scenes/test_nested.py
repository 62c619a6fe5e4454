import pytest

from scenes.kit.big_board import GHOST_ALPHA, GRID_INK
from scenes.kit.layout import square
from scenes.kit.motion import TICK_MS
from scenes.kit.palette import CREAM, DUSK, MINT, PINK, SKY, WHITE
from scenes.kit.shapes import CENTRE_X, CENTRE_Y, HEIGHT, Arc, Box, Path
from scenes.nested import CARD_HEIGHT, CARD_WIDTH, GAUGE_X, MAP, MAP_CELLS, MAP_X
from stage.environment import Environment
from tests.support.drawing import stroked, texts
from tests.support.rig import Rig
from tests.support.ultimate_games import DRAW, first

PHONE = Environment(css_width=330)


def cell_px(rig):
    """The distance between the first two grid lines, as drawn."""
    lines = stroked(rig.shapes(), GRID_INK.stroke, Path)[0].strokes
    return lines[1][0] - lines[0][0]


def drawn_centre(rig, name):
    """Where a cell is, judging by the grid lines of its board: two upright, then two level."""
    column, row = rig.table.match.grid.place(rig.table.match.grid.find(name))
    lines = stroked(rig.shapes(), GRID_INK.stroke, Path)[0].strokes
    upright, _, level, _ = lines[4 * (row // 3 * 3 + column // 3) :][:4]
    pitch = cell_px(rig)
    return upright[0] + (column % 3 - 0.5) * pitch, level[1] + (row % 3 - 0.5) * pitch


def in_the_middle(rig):
    return rig.table.match.grid.name(rig.scene.cell_at(CENTRE_X, CENTRE_Y))


def zoom_in(**params):
    """The scale at each tick, and the time from which it stays within 2% of its travel."""
    rig = Rig("nested", opponent="none", **params)
    rig.click("d6")
    scales = [cell_px(rig) / 30]
    while not rig.scene.resting:
        rig.tick()
        scales.append(cell_px(rig) / 30)
    outside = [tick for tick, scale in enumerate(scales) if abs(scale - 2.6) > 0.02 * 1.6]
    return scales, (outside[-1] + 1) * TICK_MS


def test_the_zoom_peaks_and_settles():
    scales, settled_ms = zoom_in()
    assert max(scales) == pytest.approx(2.726, abs=5e-4)
    assert settled_ms == 576
    assert (scales[0] * 30, scales[-1] * 30) == pytest.approx((30, 78))


@pytest.mark.parametrize("focus_ms", [256, 1216])
def test_focus_ms_is_the_settling_time(focus_ms):
    assert zoom_in(focus_ms=focus_ms)[1] == pytest.approx(focus_ms, rel=0.05)


def test_critical_damping_does_not_overshoot():
    assert max(zoom_in(spring_zeta=1)[0]) == pytest.approx(2.6)


@pytest.mark.parametrize("ticks", [2, 6, 10, 16, 24])
@pytest.mark.parametrize("name", ["a9", "b8", "c7"])
def test_a_hit_during_the_zoom_lands_on_the_cell_drawn_under_it(ticks, name):
    rig = Rig("nested", opponent="none")
    rig.click("d6")
    rig.tick(ticks)
    assert cell_px(rig) not in (30, 78)
    rig.tap_at(*drawn_centre(rig, name))
    assert rig.moves == f"d6 {name}"


def test_the_other_boards_are_dimmed():
    shapes = Rig("nested", opponent="none", moves="d6", dim_alpha=0.3).shapes()
    veils = [s.ink.alpha for s in shapes if isinstance(s, Box) and s.ink.fill == DUSK]
    assert veils == pytest.approx([0.7] * 8)


def test_a_free_choice_zooms_out_even_on_the_loosest_spring():
    rig = Rig("nested", opponent="none", moves=first(33, DRAW), zoom_k=3, spring_zeta=0.3)
    rig.click("a9")
    while not rig.scene.resting:
        rig.tick()
        assert cell_px(rig) >= 14.9
    assert (cell_px(rig), in_the_middle(rig)) == (30, "e5")


def test_the_camera_stays_to_show_the_computers_move():
    rig = Rig("nested", autoplay="off")
    rig.click("d6")
    rig.until(lambda: rig.moves == "d6 b8")
    rig.until(lambda: rig.scene.pen.resting)
    assert in_the_middle(rig) == "b8"
    rig.rest()
    assert in_the_middle(rig) == "e5"


def test_a_tap_during_the_wait_is_a_ghost():
    rig = Rig("nested", PHONE, autoplay="off")
    rig.send("activate", rig.table.match.grid.find("d6"))
    rig.click("f4")
    assert any(cross.ink.alpha == GHOST_ALPHA for cross in stroked(rig.shapes(), MINT, Path))
    rig.until(lambda: rig.moves == "d6 b8 f4")


def test_the_map_shows_and_names_the_board_in_view():
    rig = Rig("nested", opponent="none", moves="f4")
    left, top, width, height = stroked(rig.shapes(), SKY, Box)[0].bounds
    assert (left + width / 2, top + height / 2) == pytest.approx(MAP.centre(8))
    assert {"bottom right", "2.6×"} <= set(texts(rig.shapes()))
    assert "Play is in the bottom right board." in rig.status


def test_the_instruments_hide_the_cells_under_them():
    scene = Rig("nested", opponent="none", moves="e5").scene
    assert scene.cell_at(MAP_X, CENTRE_Y) is scene.cell_at(GAUGE_X, CENTRE_Y) is None
    assert scene.cell_at(MAP_X, 50) is not None


@pytest.mark.parametrize("moves", ["d6", "e5", "e4"])
def test_the_cursor_stays_in_sight_on_every_cell(moves):
    rig = Rig("nested", Environment(reduced_motion=True), opponent="none", moves=moves, zoom_k=3)
    rig.send("focus", True)
    for cell in range(81):
        rig.scene.point(rig.scene.hand._replace(cursor=cell))
        rig.scene.settle()
        [cursor] = stroked(rig.shapes(), WHITE, Box)
        left, top, width, height = cursor.bounds
        assert MAP_X + CARD_WIDTH / 2 < left < left + width < GAUGE_X - CARD_WIDTH / 2
        assert 0 < top < top + height < HEIGHT
        assert cursor.ink.width == pytest.approx(2.5)


def test_the_camera_closes_in_as_the_cursor_enters_the_board():
    rig = Rig("nested", opponent="none", moves="d6")
    rig.send("focus", True)
    rig.keys(*["ArrowDown", "ArrowRight"] * 3)
    rig.rest()
    assert 30 < cell_px(rig) < 60
    rig.keys("ArrowUp", "ArrowUp", "ArrowLeft", "ArrowLeft")
    rig.rest()
    assert cell_px(rig) == pytest.approx(78)


@pytest.mark.parametrize(("css_width", "moves"), [(383, ""), (384, "a1")])
def test_a_first_tap_plays_only_where_cells_are_24_css_px(css_width, moves):
    rig = Rig("nested", Environment(css_width=css_width), opponent="none")
    rig.touch("a1")
    assert rig.moves == moves


def test_a_first_tap_picks_a_board_and_a_second_plays():
    rig = Rig("nested", PHONE, opponent="none")
    rig.touch("a1")
    rig.rest()
    assert (cell_px(rig), in_the_middle(rig)) == (pytest.approx(78), "b2")
    rig.touch("c3")
    rig.rest()
    assert (rig.moves, in_the_middle(rig)) == ("c3", "h8")


def test_a_pick_can_be_changed_or_given_up():
    rig = Rig("nested", PHONE._replace(reduced_motion=True), opponent="none")
    rig.touch("a1", "d3")
    assert in_the_middle(rig) == "e2"
    rig.tap_at(MAP_X, CENTRE_Y, touch=True)
    assert (rig.moves, cell_px(rig)) == ("", 30)


def test_a_closed_board_cannot_be_picked():
    rig = Rig("nested", PHONE, opponent="none", moves=first(34, DRAW))
    rig.touch("b9")
    rig.rest()
    assert cell_px(rig) == 30
    assert "its board is closed" in rig.status


def test_a_still_has_the_camera_on_target():
    rig = Rig("nested", Environment(reduced_motion=True), autoplay="off")
    rig.click("d6")
    assert rig.scene.resting
    assert (rig.moves, in_the_middle(rig), cell_px(rig)) == ("d6 b8", "e5", pytest.approx(78))


def test_the_map_shows_the_marks_and_the_last_move():
    rig = Rig("nested", opponent="none", moves="d6,a9")
    x, y = MAP_CELLS.centre(rig.table.match.grid.find("a9"))
    assert (x, y) in [(arc.x, arc.y) for arc in stroked(rig.shapes(), PINK, Arc)]
    assert square(x, y, 8) in [box.bounds for box in stroked(rig.shapes(), CREAM, Box)]


@pytest.mark.parametrize("zoom_k", [1.4, 2.6, 3])
def test_no_card_hides_the_last_move_and_the_viewfinder_keeps_to_its_card(zoom_k):
    for cell in range(81):
        name = "abcdefghi"[cell % 9] + str(1 + cell // 9)
        rig = Rig("nested", opponent="none", moves=name, zoom_k=zoom_k)
        x, y = drawn_centre(rig, name)
        assert rig.scene.cell_at(x, y) == rig.scene.position.last
        left, top, width, height = stroked(rig.shapes(), SKY, Box)[0].bounds
        card_top = CENTRE_Y + rig.scene.slides[MAP_X].value - CARD_HEIGHT / 2
        assert MAP_X - CARD_WIDTH / 2 < left < left + width < MAP_X + CARD_WIDTH / 2
        assert card_top < top < top + height < card_top + CARD_HEIGHT
