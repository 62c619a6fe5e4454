"""Shared positions, taking a side, and the first tap on a board that is playing itself."""

import pytest

from app.storage.store import MemoryStore
from game import solver
from game.side import Side
from stage.environment import Environment
from tests.support.boards import PLAYING
from tests.support.profile import SCOPE, Profile
from tests.support.rig import Rig

REDUCED = Environment(reduced_motion=True)
every_showcase = pytest.mark.parametrize("name", PLAYING)


def persons_side(rig):
    return next(side for side in Side if rig.view.seating.at(side).is_here)


def demo(name, marks, **options):
    rig = Rig(name, **options)
    rig.until(lambda: rig.table.self_playing and len(rig.table.match.moves) == marks)
    return rig


@every_showcase
def test_a_shared_position_waits_for_the_person_who_has_the_side_to_move(name):
    rig = Rig(name, link={"moves": "b2"})
    rig.wait(3000)
    assert (rig.moves, persons_side(rig), rig.table.awaits_person) == ("b2", Side.SECOND, True)


def test_a_side_that_is_asked_for_is_given():
    rig = Rig("heat", moves="b2", side="first")
    rig.wait(500)
    assert rig.moves == "b2 a3"


@pytest.mark.parametrize(
    "actions", [["type=c1"], ["go-to=1"], ["go-to=2"], ["seat:first=easy"], ["seat:second=none"]]
)
def test_a_games_link_opens_as_it_was_copied(actions):
    tab = Profile().tab(opponent="hard", first="Ada", moves="b2,a1,c3,a3").do(*actions)
    opened = Profile().tab(**tab.view.link_options)
    opened.wait(3000)
    assert (opened.moves, opened.table.awaits_person) == (tab.moves, True)


def test_your_own_link_from_the_computers_turn_leaves_you_your_side():
    tab = Profile().tab(opponent="hard").do("type=b2")
    again = tab.visit(**tab.view.link_options)
    assert (again.view.game_id, again.view.seating) == (tab.view.game_id, tab.view.seating)


def test_taking_a_side_goes_on_from_the_board_and_survives_reset_and_reload():
    tab = Profile().tab("heat", moves="b2,a1").do("play-as:second", "play-as:second")
    tab.wait(500)
    assert (tab.moves, persons_side(tab)) == ("b2 a1 a3", Side.SECOND)
    tab = tab.reload()
    tab.wait(500)
    assert (tab.moves, persons_side(tab)) == ("b2 a1 a3", Side.SECOND)
    tab = tab.play("c1").do("play-as:first").reload()
    assert (tab.moves.startswith("b2 a1 a3 c1"), persons_side(tab)) == (True, Side.FIRST)
    assert persons_side(tab.do("play-as:second", "reset").reload()) is Side.SECOND


def test_taking_a_side_after_going_back_lets_the_opponent_move():
    tab = Profile().tab("heat").play("b2 c1").do("back", "play-as:second")
    tab.wait(500)
    assert (len(tab.table.match.moves), tab.table.awaits_person) == (3, True)


@pytest.mark.parametrize(("side", "moves"), [("first", ""), ("second", "a3")])
def test_taking_a_side_from_a_demo_or_a_still_gives_a_fresh_board(side, moves):
    for rig in (demo("spring", 3), Rig("spring", REDUCED)):
        rig.act(f"play-as:{side}")
        rig.wait(4000)
        assert (rig.moves, rig.table.self_playing) == (moves, False)


@every_showcase
@pytest.mark.parametrize("nexts", [0, 1])
def test_on_a_still_any_first_tap_is_x_on_a_fresh_board(name, nexts):
    for taken in (True, False):
        rig = Rig(name, REDUCED)
        for _ in range(nexts):
            rig.send("button")
        match = rig.table.match
        cell = match.moves[0] if taken else match.legal()[0]
        rig.send("activate", cell)
        assert (rig.table.match.moves[0], len(rig.table.match.moves)) == (cell, 2)
        assert rig.status.startswith(f"X played {match.grid.name(cell)}. O played ")


@pytest.mark.parametrize("side", ["first", "second"])
def test_no_first_tap_on_a_demo_is_refused_beaten_or_already_lost(side):
    outcomes = set()
    for marks in range(2, 6):
        for cell in range(9):
            rig = demo("chalk", marks, side=side, seed=cell)
            showing, mine = rig.table.match, persons_side(rig)
            rig.send("activate", cell)
            rig.until(lambda rig=rig: rig.table.held is None)
            match = rig.table.match
            assert (match.moves[-1], match.mover(-1)) == (cell, mine)
            before = solver.score(match.positions[-2].cells)
            assert before >= 0 if mine is Side.FIRST else before <= 0
            outcomes.add(match.continues(showing))
            assert match.continues(showing) or len(match.moves) == 1 + (side == "second")
    assert outcomes == {True, False}


def test_a_tap_on_a_demo_that_has_ended_is_played_too():
    rig = demo("win-line", 5)
    assert rig.table.match.position.over
    rig.send("activate", 4)
    assert rig.moves == "b2"


@pytest.mark.parametrize("name", ["symmetry", "chalk", "nested"])
@pytest.mark.parametrize("side", ["first", "second"])
def test_an_effect_in_progress_does_not_lose_the_tap(name, side):
    rig = demo(name, 3, side=side)
    rig.tick(2)
    cell = rig.table.match.moves[0]
    rig.send("activate", cell)
    rig.until(lambda: rig.table.match.position.cells[cell] == persons_side(rig), 200)
    assert rig.table.match.moves.index(cell) == (side == "second")


@pytest.mark.parametrize("name", ["odds", "tree"])
def test_a_touch_that_aims_first_is_not_beaten_to_its_cell(name):
    rig = demo(name, 3)
    rig.until(lambda: rig.scene.resting or len(rig.table.match.moves) > 3)
    showing = rig.table.match
    cell = showing.grid.name(solver.best_cells(showing.position.cells)[0])
    rig.touch(cell)
    rig.wait(3000)
    assert (rig.table.match, "Tap a cell to start a game as X." in rig.status) == (showing, True)
    rig.touch(cell)
    assert (rig.moves.split()[-1], rig.table.match.mover(-1)) == (cell, Side.FIRST)


def test_arrows_hold_a_demo_or_a_still_for_enter():
    for rig in (demo("spring", 3), Rig("spring", REDUCED)):
        showing = rig.moves
        rig.keys("ArrowLeft")
        rig.wait(3000)
        assert rig.moves == showing
        rig.keys("Enter")
        assert rig.moves.split()[0] == "a2"


def test_with_autoplay_always_an_aim_holds_the_demo_only_while_someone_is_there():
    rig = demo("spring", 3, autoplay="always")
    rig.keys("ArrowLeft")
    assert rig.until(lambda: len(rig.table.match.moves) == 4) > 150


@every_showcase
@pytest.mark.parametrize("options", [{}, {"moves": "b2"}])
def test_reset_under_reduced_motion_gives_the_starting_board_for_good(name, options):
    rig = Rig(name, REDUCED, **options)
    rig.send("button")
    rig.act("reset")
    rig.send("motion", True)
    rig.wait(4000)
    assert (rig.moves, rig.table.awaits_person) == (options.get("moves", ""), True)


def test_a_link_that_is_opened_again_gives_the_side_to_move_again():
    tab = Profile().tab("heat", moves="b2").do("play-as:first").follow(moves="b2")
    for opened in (tab, tab.reload()):
        opened.wait(3000)
        assert (opened.moves, persons_side(opened)) == ("b2", Side.SECOND)


def test_a_link_that_is_opened_again_leaves_the_earlier_game_in_my_games():
    profile = Profile()
    tab = profile.tab("heat", moves="a1").play("b2").reload()
    played = tab.moves
    assert played.startswith("a1 b2 ")
    tab = tab.follow(moves="a1")
    assert (tab.moves, tab.reload().moves, profile.kept()) == ("a1", "a1", [played])


@pytest.mark.parametrize("link", [{}, {"lang": "ko"}])
def test_an_address_that_shares_nothing_comes_back_to_the_game(link):
    assert Profile().tab("heat").play("b2").follow(**link).moves == "b2 a3"


def test_without_motion_a_side_that_was_taken_is_answered_after_a_reload_or_a_reset():
    device, environment = Profile().device(MemoryStore()), REDUCED._replace(storage_scope=SCOPE)
    Rig("heat", environment, link={"moves": "b2"}, device=device).act("play-as:first")
    rig = Rig("heat", environment, link={"moves": "b2"}, device=device)
    for _ in range(2):
        rig.tick(2)
        assert (rig.moves, persons_side(rig)) == ("b2 a3", Side.FIRST)
        assert "X to move" in rig.status
        rig.act("reset")


@pytest.mark.parametrize(("side", "mark"), [("first", "X"), ("second", "O")])
def test_the_invitation_names_the_persons_side(side, mark):
    assert f"Tap a cell to start a game as {mark}." in Rig("spring", REDUCED, side=side).status
    assert demo("spring", 3, side=side).status == f"Self-play: tap to play as {mark}."


def test_an_aim_at_the_persons_turn_offers_the_game_that_is_showing():
    rig = demo("spring", 2)
    rig.keys("ArrowLeft")
    assert "X to move. Tap a cell to play as X." in rig.status


@pytest.mark.parametrize(
    ("name", "options", "plays"),
    [("heat", {}, False), ("heat", {"autoplay": "always"}, True), ("chalk", {}, True)],
)
def test_reset_leaves_the_board_to_the_person(name, options, plays):
    rig = demo(name, 2, **options)
    rig.act("reset")
    rig.wait(4000)
    assert (rig.table.self_playing, bool(rig.moves)) == (plays, plays)
