import pytest

from app.text import status
from game.side import Side
from tests.support.rig import Rig


@pytest.mark.parametrize(
    ("options", "names"),
    [
        ({}, ["You", "Medium"]),
        ({"opponent": "best", "side": "second", "second": "Ada"}, ["Best", "Ada"]),
        ({"opponent": "link", "moves": "b2"}, ["Friend", "You"]),
        ({"opponent": "none", "side": "second"}, ["Player 2", "Player 1"]),
        ({"opponent": "link", "lang": "ko"}, ["나", "친구"]),
    ],
)
def test_what_the_cards_call_the_players(options, names):
    rig = Rig("tic-tac-toe", **options)
    called = [status.player_name(rig.view, side) for side in Side]
    assert [one if isinstance(one, str) else rig.stage.words.say(one) for one in called] == names


def test_the_status_uses_names_and_says_whose_mark_is_whose():
    rig = Rig("tic-tac-toe", opponent="none", first="Ada")
    assert rig.status == "Ada plays X. Ada to move."
    rig.click("a1")
    assert rig.status == "Ada (X) played a1. Player 2 to move."
    rig.act("name:second", "{side}")
    rig.click("a2")
    assert rig.status == "{side} (O) played a2. Ada to move."
    rig.click("b1", "b2", "c1")
    assert rig.status == "Ada (X) played c1. Ada wins."


@pytest.mark.parametrize(
    ("actions", "standing", "tapped"),
    [
        (["setting:moves_are_final=on", "go-to=2"], "Moves are final", "an earlier position"),
        (["go-to=1"], "The computer would move here", "it is not your turn"),
        (["seat:first=easy", "pause"], "The computer moves when you press Play", "not your turn"),
    ],
)
def test_a_board_that_takes_no_move_says_why(actions, standing, tapped):
    rig = Rig("tic-tac-toe", moves="b2 a1 c3 a3")
    for action in actions:
        rig.send("button") if action == "pause" else rig.act(*action.split("="))
    assert (standing in rig.status, tapped in rig.status) == (True, False)
    rig.click("c1")
    assert (standing in rig.status, f"{tapped}." in rig.status) == (True, True)
    assert (rig.status.startswith("Not c1"), "c1" in rig.moves) == (True, False)


def test_analysis_that_is_switched_on_under_a_pause_says_what_it_waits_for():
    rig = Rig("tic-tac-toe")
    rig.send("button")
    rig.act("analyse", "on")
    assert rig.status == "X to move. Paused. Analysis goes on when you press Play."
    rig.send("button")
    rig.think()
    rig.send("button")
    assert rig.status == "X to move. Proven: best play leads to a draw. Paused."


def test_a_proof_counts_the_winners_own_moves_whoever_is_to_move():
    rig = Rig("tic-tac-toe", opponent="none", moves="b2 b3 a3")
    rig.act("analyse", "on")
    rig.think()
    assert rig.status == "O to move. Proven: X wins in 2 moves."
    assert rig.cell_name("a1") == "a1, empty, proven to lose: the other side wins in 1 move"
