from math import dist, log

import pytest

from game import solver
from game.rules.three import GRID
from scenes.kit.flat import GHOST_ALPHA
from scenes.kit.motion import TICK_MS
from scenes.kit.palette import CREAM, MINT, PINK, TILE, WHITE
from scenes.kit.shapes import CENTRE_X, CENTRE_Y, Box, Path, Text
from scenes.tree import DOTS_R
from stage.environment import Environment
from tests.support.drawing import stroked, texts
from tests.support.rig import Rig

CENTRE = CENTRE_X, CENTRE_Y
THREATS = "b2,b3,a2,a3"
"""X wins at c2, or more slowly by blocking at c3. Anything else loses."""


def tree(**options):
    return Rig("tree", opponent="none", **options)


def paths(rig):
    return [shape for shape in rig.shapes() if isinstance(shape, Path)]


def solid_paths(rig):
    """Without the ring of the move before, which is fading."""
    return [path for path in paths(rig) if path.ink.alpha == 1]


def limbs(rig):
    return [path for path in solid_paths(rig) if tuple(path.strokes[0][:2]) == CENTRE]


def branches(rig):
    return {GRID.name(rig.scene.cell_at(*limb.strokes[0][2:])): limb for limb in limbs(rig)}


def dots(rig):
    strokes = [stroke for path in solid_paths(rig) for stroke in path.strokes]
    return [s for s in strokes if dist(s[:2], s[2:]) < 0.02 and dist(s[:2], CENTRE) > 70]


def middle(box):
    left, top, width, height = box.bounds
    return left + width / 2, top + height / 2


def printed_counts(rig):
    """What each branch prints on itself when pointed at."""
    counts = {}
    for name, branch in branches(rig).items():
        rig.send("move", *branch.strokes[0][2:], False)
        [label] = [
            shape
            for shape in rig.shapes()
            if isinstance(shape, Text) and dist((shape.x, shape.y), CENTRE) < DOTS_R
        ]
        assert GRID.name(rig.scene.cell_at(label.x, label.y)) == name
        counts[name] = int(label.text.replace(",", ""))
    return counts


def test_the_empty_board():
    rig = tree()
    assert "255,168" in texts(rig.shapes())
    counts = printed_counts(rig).values()
    assert (len(counts), min(counts), max(counts)) == (9, 25_872, 29_592)
    widths = [branch.ink.width for branch in limbs(rig)]
    assert (round(min(widths), 1), max(widths)) == (5.9, 6)
    assert len(dots(rig)) == 9 * 8


def test_x_in_a_corner_and_o_in_the_centre():
    counts = printed_counts(tree(moves="a3,b2")).values()
    assert (len(counts), min(counts), max(counts)) == (7, 441, 576)


def test_width_is_the_logarithm_of_the_endings():
    rig = tree(moves=THREATS, branch_w=8)
    counts = printed_counts(rig)
    for name, branch in branches(rig).items():
        share = log(1 + counts[name]) / log(1 + max(counts.values()))
        assert branch.ink.width == pytest.approx(1 + 8 * share)


@pytest.mark.parametrize(
    ("options", "side", "radius"), [({}, 26, 70), ({"node_r": 20, "ring_r": 80}, 20, 80)]
)
def test_sizes(options, side, radius):
    boxes = [s for s in tree(**options).shapes() if isinstance(s, Box) and s.ink.fill == TILE]
    cards = [(round(box.bounds[2]), round(dist(middle(box), CENTRE))) for box in boxes]
    assert (cards.count((54, 0)), cards.count((side, radius))) == (1, 9)


def test_colour_follows_the_score_and_a_sign_says_the_same():
    rig = tree(moves=THREATS)
    colours = {name: branch.ink.stroke for name, branch in branches(rig).items()}
    assert colours == {"c2": MINT, "c3": MINT, "a1": PINK, "b1": PINK, "c1": PINK}
    signs = [path for path in paths(rig) if path.ink.width == 1.8]
    bars = {rig.scene.cell_at(*sign.strokes[0][:2]): len(sign.strokes) for sign in signs}
    assert all(bars[GRID.find(name)] == (2 if colours[name] == MINT else 1) for name in colours)
    assert {limb.ink.stroke for limb in limbs(tree())} == {CREAM}
    assert rig.cell_name("c2") == "c2, empty, X wins in 1, one ending"


def test_children_open_in_turn_and_their_dots_later():
    rig = tree()
    rig.click("b2")
    rig.tick()
    opened_ms = [rig.until(lambda n=n: len(limbs(rig)) > n) * TICK_MS for n in range(8)]
    assert opened_ms[1:] == pytest.approx([55] * 7, abs=TICK_MS)
    rig = tree()
    rig.click("b2")
    rig.tick()
    rig.until(lambda: limbs(rig))
    assert rig.until(lambda: dots(rig)) * TICK_MS == pytest.approx(160, abs=TICK_MS)


def test_the_old_ring_fades_as_the_chosen_child_flies_in():
    rig = tree()
    rig.click("b2")
    rig.tick(2)
    old = [path for path in paths(rig) if tuple(path.strokes[0][:2]) == CENTRE]
    assert len(old) == 9
    assert all(0 < path.ink.alpha < 1 for path in old)
    assert 0 < dist(rig.scene.root.centre(4), CENTRE) < 70


def test_a_still_is_fully_open():
    rig = Rig("tree", Environment(reduced_motion=True), opponent="none")
    rig.click("b2")
    assert [dist(limb.strokes[0][2:], CENTRE) for limb in limbs(rig)] == pytest.approx([70] * 8)
    assert len(dots(rig)) == 8 * 7


def test_choosing_a_child_plays_it():
    for name, branch in branches(tree(moves="a3,b2")).items():
        rig = tree(moves="a3,b2")
        rig.tap_at(*branch.strokes[0][2:])
        assert rig.moves == f"a3 b2 {name}"


def test_a_first_touch_previews_and_a_second_plays():
    rig = tree()
    rig.touch("b3")
    assert rig.moves == ""
    assert "29,592" in texts(rig.shapes())
    rig.touch("b3")
    assert rig.moves == "b3"


def test_a_held_tap_is_a_ghost_on_the_root():
    rig = Rig("tree", moves="b2", side="first")
    rig.click("c1")
    [ghost] = [path for path in stroked(rig.shapes(), MINT, Path) if path.ink.alpha == GHOST_ALPHA]
    assert GRID.name(rig.scene.root.cell_at(*ghost.strokes[0][:2])) == "c1"


def test_the_cursor_outlines_a_child_and_then_its_cell_on_the_root():
    rig = tree()
    rig.keys("ArrowLeft")
    [cursor] = stroked(rig.shapes(), WHITE)
    assert dist(middle(cursor), CENTRE) == pytest.approx(70)
    chosen = rig.scene.cell_at(*middle(cursor))
    rig.keys("Enter")
    rig.rest()
    [cursor] = stroked(rig.shapes(), WHITE)
    assert rig.table.match.moves == (chosen,)
    assert rig.scene.root.cell_at(*middle(cursor)) == chosen


def test_arrows_go_the_way_they_point_and_reach_every_child_of_every_position():
    scene = tree().scene
    # The ring depends only on which cells are free.
    views = {frozenset(): scene.view}
    waiting = [scene.view]
    while waiting:
        view = waiting.pop()
        scene.show(view)
        for start in range(9):
            assert reachable(scene, start) >= set(solver.children(view.match.position.cells))
        for match in map(view.match.play, view.match.legal()):
            if not match.position.over and frozenset(match.moves) not in views:
                views[frozenset(match.moves)] = view._replace(match=match)
                waiting.append(view._replace(match=match))
    assert len(views) > 500


def reachable(scene, start):
    reached = [start]
    for cell in reached:
        for across, down in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            near = scene.neighbour(cell, across, down)
            if cell in scene.branches and near != cell:
                (x1, y1), (x2, y2) = (scene.branches[one].at(1) for one in (cell, near))
                assert (x2 - x1) * across + (y2 - y1) * down >= 0
            if near not in reached:
                reached.append(near)
    return set(reached)


@pytest.mark.parametrize(
    ("moves", "result"), [(f"{THREATS},c2", "X wins"), ("b2,a3,c1,c3,b3,b1,a2,c2,a1", "Draw")]
)
def test_a_finished_game_is_a_leaf(moves, result):
    rig = tree(moves=moves)
    assert not limbs(rig)
    assert texts(rig.shapes())[-2:] == [result, "at this leaf"]


def test_each_child_crosses_to_the_browser_once_while_the_ring_opens():
    rig = Rig("tree", opponent="none")
    rig.click("b2")
    sent = []
    while not rig.scene.resting:
        rig.tick()
        sent += stamps_sent(rig.update.shapes)
    children = [name for name in sent if name.startswith("child")]
    assert sorted(children) == [f"child {cell}" for cell in range(9) if cell != 4]


def stamps_sent(shapes):
    for shape in shapes:
        if shape.kind == "stamp" and shape.shapes:
            yield shape.name
        elif shape.kind in ("group", "layer"):
            yield from stamps_sent(shape.shapes or ())
