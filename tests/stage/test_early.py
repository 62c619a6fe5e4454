"""What was done on a poster or a loop, once Python is up."""

import pytest

from app.catalogue import SHOWCASE
from inarow.recording.takes import self_play
from inarow.recording.truth import picture
from stage.environment import Environment
from tests.support.profile import Profile
from tests.support.rig import Rig

PHONE = Environment(css_width=340)
every_showcase = pytest.mark.parametrize("name", [board.name for board in SHOWCASE])


def live_at(name, tick, environment=None):
    rig = Rig(name, environment)
    assert tick in self_play(rig.stage)
    return rig


def early(rig, *events):
    """Python is slow to start, so time passes between them."""
    for event in events:
        rig.now += 90
        rig.send("early", *event)
    return rig


def tapped(rig, point, seen=True, waited=True, touch=True):
    return early(rig, ("poster", seen, waited), ("tap", *point, touch))


@every_showcase
@pytest.mark.parametrize("paused", [False, True])
def test_the_board_takes_over_on_the_loops_very_frame(name, paused):
    rig = Rig(name)
    rig.tick(7)
    rig.send("pause", paused)
    early(rig, ("loop", 113), ("poster", True, True))
    assert picture(rig.stage) == picture(live_at(name, 113).stage)


@every_showcase
@pytest.mark.parametrize("tick", [-10, 75, 140])
def test_a_tap_on_a_loop_does_what_it_would_on_the_live_board(name, tick):
    for point in ((240, 150), (300, 90)):
        live = live_at(name, tick)
        live.tap_at(*point)
        rig = tapped(early(Rig(name), ("loop", tick)), point, waited=False, touch=False)
        assert (rig.moves, rig.table.held) == (live.moves, live.table.held)
        assert not rig.table.self_playing or live.table.self_playing


@pytest.mark.parametrize("name", ["tilt", "nested"])
def test_the_cell_is_the_one_that_had_moved_under_the_finger(name):
    before, then = Rig(name).scene, live_at(name, 75).scene
    points = ((x, y) for y in range(40, 260, 7) for x in range(140, 340, 7))
    point = next(one for one in points if before.cell_at(*one) != then.cell_at(*one) is not None)
    rig = tapped(early(Rig(name), ("loop", 75)), point)
    assert rig.table.match.moves[-1] == then.cell_at(*point)


@pytest.mark.parametrize(
    ("name", "cell"), [("odds", "a3"), ("tree", "a3"), ("nested", "e5"), ("gomoku", "k11")]
)
def test_a_touch_that_was_waited_for_is_played_and_any_other_aims(name, cell):
    waited, other = Rig(name, PHONE), Rig(name, PHONE)
    assert tapped(waited, waited.where(cell)).moves == cell
    assert tapped(other, other.where(cell), waited=False).moves == ""
    assert other.scene.hand.aiming or other.scene.picked is not None


@every_showcase
def test_a_tap_on_the_still_of_reduced_motion_is_played(name):
    rig = Rig(name, Environment(reduced_motion=True))
    cell = rig.table.match.grid.name(min(rig.table.match.legal()))
    assert tapped(early(rig, ("loop", 200)), rig.where(cell)).moves.split()[0] == cell


@pytest.mark.parametrize(
    ("name", "options", "cell", "played"),
    [
        ("heat", {"moves": "b2 a1"}, "c3", True),
        ("gomoku", {"moves": "a1 a2"}, "k11", True),
        ("gomoku", {"size": "15", "moves": "a1 a2"}, "h8", True),
        ("nested", {"moves": "a9 b8"}, "d6", True),
        ("tic-tac-toe", {"puzzle": "1"}, None, False),
    ],
)
def test_a_tap_on_a_placeholder_is_played_unless_it_would_spoil_a_puzzle(
    name, options, cell, played
):
    blind, seen = Rig(name, **options), Rig(name, **options)
    before, match = blind.moves, blind.table.match
    point = blind.where(cell or match.grid.name(min(match.legal())))
    assert (tapped(blind, point, seen=False).moves != before) == played
    assert tapped(seen, point).moves != before


@pytest.mark.parametrize("name", ["tic-tac-toe", "heat"])
@pytest.mark.parametrize("seen", [False, True])
def test_a_stored_game_takes_no_tap_and_no_loop(name, seen):
    profile = Profile()
    tab = profile.tab(name).play("a1")
    before, tab = tab.moves, tab.reload()
    assert tapped(early(tab, ("loop", 200)), tab.where("c3"), seen).moves == before
    assert before.startswith("a1")


def test_a_stored_empty_board_of_another_size_takes_no_tap():
    profile = Profile()
    profile.tab("gomoku").new_game(size="15")
    assert tapped(profile.tab("gomoku"), (240, 150)).moves == ""
