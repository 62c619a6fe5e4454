import pytest

from app.storage.scores import Tally
from app.table.clock import clock_face
from app.thinking.requests import THINKING_CAP_MS
from stage.environment import Environment
from tests.support.rig import Rig

X_WINS = ("a1", "a2", "b1", "b2", "c1")


def two_people(**options):
    return Rig("tic-tac-toe", opponent="none", **options)


def effects(rig, name):
    return [effect[1:] for effect in rig.effects if effect[0] == name]


def test_a_filled_cell_or_any_after_the_end_changes_nothing():
    rig = two_people()
    rig.click("a1", "a1", *X_WINS[1:])
    rig.wait(5000)
    rig.click("c3")
    assert (rig.moves, rig.status) == (" ".join(X_WINS), "X played c1. X wins.")
    assert rig.cell_name("b1") == "b1, X, in the winning line"


@pytest.mark.parametrize("reduced", [False, True])
def test_the_computer_pauses_and_a_tap_out_of_turn_is_not_played(reduced):
    rig = Rig("tic-tac-toe", Environment(reduced_motion=reduced))
    rig.click("b2", "a1", "c3")
    assert rig.until(lambda: len(rig.table.match.moves) == 2) == 27
    rig.wait(2000)
    assert len(rig.table.match.moves) == 2
    assert rig.scene.view.computer_moved


def test_undo_goes_back_to_your_turn_and_redo_returns():
    rig = Rig("tic-tac-toe", side="second", moves="b2 a1 c3 a3 a2")
    rig.act("undo")
    assert rig.moves == "b2 a1 c3"
    rig.act("undo")
    rig.act("undo")
    assert rig.moves == "b2"
    rig.act("redo")
    rig.act("redo")
    assert rig.moves == "b2 a1 c3 a3 a2"


def test_the_computer_waits_in_the_past_until_told_to_play_on():
    rig = Rig("tic-tac-toe", moves="b2 a1 c3 a3")
    rig.act("go-to", "1")
    rig.wait(2000)
    why = "The computer would move here. Let it play on, or step to a turn of yours."
    assert (rig.moves, rig.status) == ("b2", f"Move 1 of 4. O to move. {why}")
    rig.act("play-from-here")
    rig.wait(2000)
    assert (rig.table.history.ply, rig.status.endswith("X to move.")) == (2, True)


def test_final_moves_can_be_looked_at_but_not_changed():
    rig = two_people(moves="b2 a1")
    rig.act("setting:moves_are_final", "on")
    rig.act("undo")
    assert rig.moves == "b2 a1"
    rig.act("step:-1")
    rig.click("c3")
    rig.act("play-from-here")
    rig.act("step:1")
    assert rig.moves == "b2 a1"


@pytest.mark.parametrize(
    ("action", "value", "left"),
    [
        ("undo", "", "h8 i9"),
        ("restart", "", ""),
        ("new:size", "9", ""),
        ("seat:second", "none", "h8 i9 j8"),
    ],
)
def test_a_stale_move_never_lands(action, value, left):
    rig = Rig("gomoku", opponent="best", size=15, moves="h8 i9")
    rig.click("j8")
    rig.send("think")
    assert rig.update.thinking
    rig.act(action, value)
    assert not rig.update.thinking
    rig.wait(3000)
    assert rig.moves == left


def test_on_a_slow_device_the_computer_answers_at_the_cap():
    rig = Rig("gomoku", opponent="best", size=15, moves="h8 i9 j8")
    while len(rig.table.match.moves) == 3:
        rig.stage.controller.think(running=True)
        rig.now += 16
        rig.send("frame")
    assert THINKING_CAP_MS <= rig.now < 2000


def test_a_side_changes_hands_mid_game():
    rig = two_people(moves="b2")
    rig.act("seat:second", "best")
    rig.act("seat:first", "best")
    rig.until(lambda: "Draw" in rig.status)
    assert rig.my_games.tallies == {}


def test_who_starts():
    rig = Rig("tic-tac-toe")
    rig.act("name:first", "Ada")
    rig.act("swap-sides")
    rig.wait(500)
    assert (len(rig.table.match.moves), rig.view.seating.names) == (1, ("", "Ada"))


def test_clocks_run_for_the_side_to_move_and_pause_stops_them_and_the_computer():
    rig = two_people()
    rig.wait(1600)
    rig.click("b2")
    rig.wait(3200)
    rig.click("a1")
    rig.wait(1600)
    assert rig.clocks == (1600, 3200, 1600)
    rig.send("button")
    rig.act("seat:first", "easy")
    rig.wait(5000)
    assert (rig.clocks, rig.moves) == ((1600, 3200, 1600), "b2 a1")
    rig.send("button")
    rig.wait(500)
    assert len(rig.table.match.moves) == 3
    assert [clock_face(ms) for ms in (999, 61_000, 3_600_000)] == ["0:00", "1:01", "1:00:00"]


def test_a_game_is_recorded_once():
    rig = Rig("tic-tac-toe", opponent="easy", moves="b2 b3 a3 c1 a2")
    rig.until(lambda: rig.table.awaits_person)
    winning = "a1" if "empty" in rig.cell_name("a1") else "c2"
    rig.click(winning)
    rig.act("undo")
    rig.click(winning)
    assert "had its result already" in rig.notices
    assert rig.my_games.tallies == {"easy": Tally(won=1)}
    rig.act("reset-records")
    assert rig.my_games.tallies == {}


def test_typing_a_cell():
    rig = Rig("gomoku", size=15)
    rig.act("type", " H8 ")
    assert rig.moves == "h8"
    for text, said in (("i9", "not your turn"), ("z9", "“z9”"), ("h8", "taken"), ("", "one cell")):
        rig.act("type", text)
        assert said in rig.notices
    assert rig.moves == "h8"


def test_sound_needs_a_gesture_a_person_and_no_mute():
    rig = Rig("tic-tac-toe", side="second")
    rig.wait(500)
    assert rig.moves
    assert not effects(rig, "sound")
    rig.click(rig.table.match.grid.name(rig.table.match.legal()[0]))
    assert len(effects(rig, "sound")) == 1
    rig.act("seat:second", "best")
    rig.wait(1000)
    muted = two_people()
    muted.act("setting:sound", "")
    muted.click("b2")
    assert (len(effects(rig, "sound")), effects(muted, "sound")) == (1, [])


def test_a_bad_file_leaves_the_game_and_a_good_one_sets_it_aside():
    rig = Rig("gomoku", opponent="none", size=19)
    rig.click("k10", "k11")
    for data, said in ((b"h8 h8", "Line 1: Move 2"), (b"game: ultimate\ne5", "Ultimate")):
        rig.send("file", "open", "a.txt", data)
        assert rig.notices.startswith("a.txt was not opened.")
        assert said in rig.notices
        assert rig.moves == "k10 k11"
    rig.send("file", "open", "b.sgf", b"(;GM[4]SZ[15]PB[<b>];B[hh])")
    rig.wait(1000)
    assert (rig.moves, rig.view.seating.names) == ("h8", ("<b>", ""))
    rig.act(f"resume:{rig.view.notices[0].way_back}")
    assert rig.moves == "k10 k11"


def test_a_link_opens_the_same_game():
    rig = Rig("gomoku", size=15, rule="renju", side="second", opponent="hard", moves="h8")
    rig.act("name:second", 'A&B=c% +느릅 "<i>')
    other = Rig("gomoku", link=rig.link_options)
    assert (other.table.match, other.view.seating) == (rig.table.match, rig.view.seating)
    assert rig.link.isascii()


def test_moves_and_results_are_announced_once():
    rig = two_people()
    rig.click(*X_WINS)
    rig.act("undo")
    rig.act("redo")
    events = effects(rig, "emit")
    assert [name for name, _ in events] == ["inarow-move"] * 5 + ["inarow-result"]
    assert events[1][1] == {
        "cell": "a2",
        "side": "second",
        "moves": ["a1", "a2"],
        "selfPlay": False,
    }
    assert events[-1][1]["result"] == "first"
