from math import tau

import pytest

from game.rules.three import GRID
from scenes.kit.palette import CREAM, MINT, PINK
from scenes.kit.shapes import Arc, Path
from scenes.odds import ARC_GAP_PX, RING_WIDTH
from stage.environment import Environment
from tests.support.drawing import stroked, texts
from tests.support.rig import Rig


def odds(**options):
    return Rig("odds", opponent="none", **options)


def pointing_at(name, **options):
    rig = odds(**options)
    rig.hover(name)
    rig.rest()
    return rig


def arcs(rig):
    return [s for s in rig.shapes() if isinstance(s, Arc) and s.ink.width == RING_WIDTH]


def shares(rig):
    return [(arc.sweep + ARC_GAP_PX / arc.radius) / tau for arc in arcs(rig)]


def ringed(rig):
    return {GRID.name(rig.scene.cell_at(arc.x, arc.y)) for arc in arcs(rig)}


def dotted_rings(rig):
    return [arc for arc in stroked(rig.shapes(), CREAM, Arc) if arc.ink.dash]


def test_the_endings_of_the_empty_board():
    assert "X 131,184, drawn 46,080, O 77,904" in odds().status


@pytest.mark.parametrize(
    ("name", "endings"),
    [
        ("a3", (14_652, 5_184, 7_896)),
        ("b3", (14_232, 5_184, 10_176)),
        ("b2", (15_648, 4_608, 5_616)),
    ],
)
def test_the_ring_shows_the_endings_after_a_move(name, endings):
    rig = pointing_at(name)
    assert "X {:,}, drawn {:,}, O {:,}".format(*endings) in rig.status
    assert ringed(rig) == {name}
    assert [arc.ink.stroke for arc in arcs(rig)] == [MINT, CREAM, PINK]
    assert shares(rig) == pytest.approx([count / sum(endings) for count in endings])
    assert {f"{count / sum(endings):.0%}" for count in endings} <= set(texts(rig.shapes()))
    assert not dotted_rings(rig)


@pytest.mark.parametrize(("moves", "positions"), [("", "59,705"), ("b2", "6,812")])
def test_the_positions_behind_a_corner(moves, positions):
    assert f"{positions} positions" in texts(pointing_at("a3", moves=moves).shapes())


def test_a_capped_count_says_so():
    rig = pointing_at("a3", enum_cap=20_000)
    assert "Positions capped at 20,000: 9,074 of 27,732 endings" in rig.status
    assert "positions capped, 9,074 endings" in rig.cell_name("a3")
    [dotted] = dotted_rings(rig)
    assert dotted.radius > arcs(rig)[0].radius


def test_a_cap_that_is_not_reached_changes_nothing():
    capped, exact = (pointing_at("a3", moves="b2", enum_cap=cap) for cap in (20_000, 0))
    assert (capped.shapes(), capped.status) == (exact.shapes(), exact.status)


def test_a_cap_before_the_first_ending_leaves_the_ring_empty():
    rig = pointing_at("a3", enum_cap=1)
    assert not arcs(rig)
    assert "0 of 27,732 endings" in rig.status


def test_the_arcs_ease_by_hover_lerp():
    rig = pointing_at("b2", hover_lerp=0.1)
    start = rig.scene.shares[0].value
    rig.hover("b3")
    rig.tick(30)
    target = 14_232 / 29_592
    assert shares(rig)[0] == pytest.approx(target + (start - target) * 0.9**30)


def test_a_still_has_the_ring_at_its_target():
    rig = Rig("odds", Environment(reduced_motion=True), opponent="none")
    rig.hover("b3")
    assert shares(rig) == shares(pointing_at("b3"))


def test_the_ghost_and_the_ring_follow_their_parameters():
    rig = pointing_at("c1", ghost_alpha=0.3, odds_radius=24)
    [ghost] = [path for path in stroked(rig.shapes(), MINT, Path) if len(path.strokes) == 2]
    assert ghost.ink.alpha == 0.3
    assert {arc.radius for arc in arcs(rig)} == {24}


def test_with_no_hand_the_ring_is_on_the_most_promising_move():
    assert ringed(odds()) == {"b2"}
    assert ringed(odds(moves="a3,a2,b3")) == {"c3"}
    assert len(ringed(Rig("odds", Environment(reduced_motion=True)))) == 1


def test_no_ring_on_a_filled_cell_or_while_the_computer_thinks():
    assert not arcs(pointing_at("b2", moves="b2"))
    rig = Rig("odds", moves="b2", side="first")
    rig.hover("c1")
    rig.tick(20)
    assert rig.moves == "b2"
    assert not arcs(rig)
    assert "From here" in texts(rig.shapes())


def test_the_cursor_moves_the_ring():
    rig = odds()
    rig.keys("ArrowLeft")
    rig.rest()
    assert ringed(rig) == {"a2"}


def test_a_first_touch_previews_and_a_second_plays():
    rig = odds()
    rig.touch("c1")
    rig.rest()
    assert (rig.moves, ringed(rig)) == ("", {"c1"})
    rig.touch("c1")
    assert rig.moves == "c1"


def test_the_percentages_add_up_to_100():
    rig = Rig("odds", opponent="none", moves="c1,b2")
    for cell in rig.table.match.legal():
        name = rig.table.match.grid.name(cell)
        rig.hover(name)
        rig.rest()
        drawn = [text for text in texts(rig.shapes()) if text.endswith("%")]
        assert sum(int(text[:-1]) for text in drawn) == 100
        assert rig.cell_name(name).endswith("X {}, drawn {}, O {}".format(*drawn))
