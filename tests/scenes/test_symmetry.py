from math import dist

import pytest

from game.rules.three import GRID
from game.symmetry import canonical, variants
from scenes.kit.flat import GHOST_ALPHA
from scenes.kit.layout import Layout
from scenes.kit.motion import TICK_MS
from scenes.kit.painter import Painter
from scenes.kit.palette import DUSK, LIT_TILE, MINT, PINK, SKY, TILE, mix
from scenes.kit.shapes import CENTRE_X, CENTRE_Y, HEIGHT, WIDTH, Arc, Box, Group, Path
from scenes.symmetry import COPY, COPY_CORNER, COPY_PX, PANEL_X, PANEL_Y
from stage.environment import Environment
from tests.support.drawing import contrast, flatten, points, stroked, texts
from tests.support.rig import Rig

REDUCED = Environment(reduced_motion=True)
CENTRE = CENTRE_X, CENTRE_Y


def copies(rig):
    painter = Painter()
    rig.scene.draw(painter)
    groups = [shape for shape in painter.shapes if isinstance(shape, Group)]
    return [g for g in groups if isinstance(g.shapes[0], Box) and g.shapes[0].corner == COPY_CORNER]


def read_board(shapes, layout):
    """The position that someone looking at this part of the stage would see."""
    crosses = [points(one) for path in stroked(shapes, MINT, Path) for one in path.strokes]
    marks = {layout.cell_at(*stroke[0]): "X" for stroke in crosses}
    marks |= {layout.cell_at(arc.x, arc.y): "O" for arc in stroked(shapes, PINK, Arc)}
    return "".join(marks.get(cell, ".") for cell in range(9))


def read_copy(copy):
    layout = Layout.fit(GRID, COPY.outline[2] * copy.scale, copy.x, copy.y)
    return read_board(flatten([copy]), layout)


@pytest.mark.parametrize(
    ("moves", "count", "words"),
    [
        ("a3,b3", 8, "8 distinct shapes"),
        ("a3", 4, "4 distinct shapes"),
        ("b2", 1, "1 distinct shape"),
    ],
)
def test_the_distinct_shapes_are_said_printed_and_outlined(moves, count, words):
    rig = Rig("symmetry", REDUCED, moves=moves, opponent="none")
    assert f"{words} out of 8." in rig.status
    assert str(count) in texts(rig.shapes())
    outlined = [read_copy(copy) for copy in copies(rig) if copy.shapes[0].ink.stroke == SKY]
    assert len(outlined) == len(set(outlined)) == count


@pytest.mark.parametrize(("options", "radius"), [({}, 104), ({"spread_r": 90}, 90)])
def test_eight_translucent_variants_open_to_the_ring(options, radius):
    rig = Rig("symmetry", opponent="none", moves="a3", merge_alpha=0.5, **options)
    assert copies(rig) == []
    rig.click("b3")
    rig.wait(400)
    assert [dist((copy.x, copy.y), CENTRE) for copy in copies(rig)] == pytest.approx([radius] * 8)
    assert [read_copy(copy) for copy in copies(rig)] == variants(GRID, "XO.......")
    assert {copy.alpha for copy in copies(rig)} == {0.5}


@pytest.mark.parametrize(("options", "fold_ms"), [({}, 800), ({"fold_ms": 2000}, 2000)])
def test_the_fold_takes_its_time_and_then_settles(options, fold_ms):
    rig = Rig("symmetry", opponent="none", **options)
    rig.click("a3")
    rig.tick()
    folding = 1 + rig.until(lambda: not copies(rig))
    settling = rig.until(lambda: not rig.scene.busy)
    assert folding * TICK_MS == pytest.approx(fold_ms, abs=TICK_MS)
    assert (folding + settling) * TICK_MS == pytest.approx(fold_ms + 260, abs=TICK_MS)


@pytest.mark.parametrize("moves", ["a3 b3", "c1 c2", "a1 a2", "c3 b3", "b1 b2", "b2 c3"])
def test_every_copy_folds_into_the_canonical_form_and_then_the_real_board_is_back(moves):
    rig = Rig("symmetry", opponent="none", moves=moves[:2])
    rig.click(moves[3:])
    rig.wait(720)
    cells = rig.scene.position.cells
    assert {(copy.x, copy.y) for copy in copies(rig)} == {CENTRE}
    assert [read_copy(copy) for copy in copies(rig)] == [canonical(GRID, cells)] * 8
    rig.rest()
    assert read_board(rig.shapes(), rig.scene.layout) == cells


def test_a_tap_during_the_fold_is_a_ghost_until_the_fold_is_over():
    rig = Rig("symmetry", opponent="none")
    rig.click("a3")
    rig.tick(25)
    rig.click("c1")
    [ghost] = [arc for arc in stroked(rig.shapes(), PINK, Arc) if arc.ink.alpha == GHOST_ALPHA]
    assert rig.scene.cell_at(ghost.x, ghost.y) == GRID.find("c1")
    ticks = 25 + rig.until(lambda: rig.moves == "a3 c1")
    assert ticks * TICK_MS == pytest.approx(1060, abs=TICK_MS)


def test_the_computer_waits_for_the_fold():
    rig = Rig("symmetry")
    rig.click("a3")
    assert rig.until(lambda: rig.moves == "a3 b2") * TICK_MS == pytest.approx(1060, abs=TICK_MS)


def test_undo_ends_the_fold_and_recounts():
    rig = Rig("symmetry", opponent="none", moves="b2")
    rig.click("a3")
    rig.tick(10)
    rig.act("back")
    assert copies(rig) == []
    assert "1 distinct shape" in rig.status


def test_the_still_pins_the_variants_and_the_real_board_plays_on():
    rig = Rig("symmetry", REDUCED, autoplay="off")
    rig.click("b3")
    assert rig.moves == "b3 a3"
    assert rig.scene.resting
    assert read_board(rig.shapes(), rig.scene.layout) == "OX......."
    assert [read_copy(copy) for copy in copies(rig)] == variants(GRID, "OX.......")


@pytest.mark.parametrize("spread_r", [88, 104, 116])
def test_pinned_variants_keep_clear_of_the_board_each_other_and_the_edge(spread_r):
    rig = Rig("symmetry", REDUCED, spread_r=spread_r)
    squares = [(copy.x, copy.y, COPY_PX * copy.scale / 2) for copy in copies(rig)]
    squares.append((*CENTRE, rig.scene.layout.outline[2] / 2))
    assert len(squares) == 9
    for index, (x, y, half) in enumerate(squares):
        assert half < y < HEIGHT - half
        for other_x, other_y, other_half in squares[:index]:
            assert max(abs(x - other_x), abs(y - other_y)) > half + other_half


def test_marks_in_a_copy_can_be_read():
    alpha = copies(Rig("symmetry", REDUCED))[0].alpha
    assert min(contrast(mark, mix(DUSK, LIT_TILE, alpha), alpha) for mark in (MINT, PINK)) >= 3


def test_the_margin_shows_the_canonical_form():
    rig = Rig("symmetry", moves="a3,b3,b2", opponent="none")
    shown = read_board(rig.shapes(), Layout.fit(GRID, 60, WIDTH - PANEL_X, PANEL_Y))
    assert shown == canonical(GRID, "XO..X....") != "XO..X...."


def test_moves_that_are_the_same_are_lit_and_named_together():
    rig = Rig("symmetry", moves="a3", opponent="none")
    rig.hover("b3")
    rig.rest()
    boxes = [box for box in rig.shapes() if isinstance(box, Box) and box.ink.fill != TILE]
    assert {rig.scene.cell_at(*box.bounds[:2]) for box in boxes} - {None} == {1, 3}
    assert rig.cell_name("b3") == "b3, empty, the same move as a2"
    assert rig.cell_name("b2") == "b2, empty"


@pytest.mark.parametrize("spread_r", [88, 116])
def test_the_canonical_form_passes_above_its_label(spread_r):
    rig = Rig("symmetry", opponent="none", spread_r=spread_r)
    rig.click("c1")
    rig.wait(816)
    arrivals = []
    while rig.scene.busy:
        left, top, width, height = stroked(rig.shapes(), rig.scene.view.theme.accent, Box)[
            -1
        ].bounds
        if left + width > WIDTH - PANEL_X - 32:
            arrivals.append(top + height)
        rig.tick()
    assert max(arrivals) < PANEL_Y + 44
