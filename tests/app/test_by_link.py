"""Two friends, each with a browser of their own, who send each other links."""

import pytest

from app.table.series import Series
from game.side import Side
from stage import sounds
from tests.support.profile import Profile
from tests.support.rig import Rig

X_WINS = "a1 a2 b1 b2 c1"


def exchange(link, moves, *profiles):
    """Each in turn opens the link, moves and sends one back. Gives the last mover's tab."""
    for number, move in enumerate(moves.split()):
        tab = profiles[number % 2].tab(**link)
        assert (tab.view.to_send, tab.table.awaits_person) == (False, True)
        assert tab.play(move).view.to_send
        link = tab.view.link_options
    return tab


def test_on_the_friends_turn_the_board_takes_no_tap_and_says_why():
    tab = Profile().tab(opponent="link").play("a1")
    assert tab.view.link_options == {"size": "3", "line": "3", "opponent": "link", "moves": "a1"}
    assert tab.status == "X played a1. O to move. Send the link, and open the one that comes back."
    for lens in ("lens", "lens:heat"):
        tab.do(lens).click("b2")
        tab.wait(1000)
        assert (tab.moves, tab.table.awaits_friend, tab.table.held) == ("a1", True, None)
        assert tab.status.startswith("Not b2: it is your friend’s turn.")
    assert tab.reload().table.awaits_friend


def test_one_move_can_be_entered_for_the_friend():
    profile = Profile()
    tab = profile.tab(opponent="link")
    for mine, theirs in (("a1", "a2"), ("b1", "b2"), ("c3", "c2")):
        assert tab.play(mine).table.awaits_friend
        assert not tab.do("play-from-here", "play-from-here").table.awaits_friend
        assert not tab.play(theirs).view.to_send
    assert profile.records() == {(0, 1): (0, 1, 0)}
    notes = sounds.for_move(tab.table.match, tab.view.seating)
    assert tuple(pitch for pitch, _, _ in notes[1:]) == sounds.LOST_HZ


def test_undo_goes_back_to_your_own_turn():
    tab = exchange({"opponent": "link"}, "a1 a2 b1", Profile(), Profile())
    assert [tab.do("undo").moves for _ in range(2)] == ["a1 a2", ""]
    assert not tab.do("go-to=1").view.to_send


@pytest.mark.parametrize("final", ["", "on"])
def test_a_series_of_games_that_all_go_alike(final):
    ada, bo = Profile(), Profile()
    for profile in (ada, bo):
        profile.tab().do(f"setting:moves_are_final={final}")
    link, order = {"opponent": "link"}, [ada, bo]
    for wins in ((1, 0), (1, 1), (2, 1)):
        winner = exchange(link, X_WINS, *order)
        loser = order[1].tab(**winner.view.link_options)
        assert winner.view.series == loser.view.series == Series(wins, 0)
        assert not loser.view.to_send
        assert winner.do("play-again").view.to_send
        link, order = winner.view.link_options, order[::-1]
    assert ada.kept() == bo.kept() == [X_WINS] * 3
    assert (ada.records(), bo.records()) == ({(0, 1): (2, 1, 0)}, {(0, 1): (1, 2, 0)})


def test_the_loser_may_begin_the_rematch_with_a_move():
    ada, bo = Profile(), Profile()
    ended = exchange({"opponent": "link"}, X_WINS, ada, bo).view.link_options
    tab = ada.tab(**bo.tab(**ended).do("play-again").play("a1").view.link_options)
    assert (tab.moves, tab.view.seating.friend) == ("a1", Side.FIRST)
    assert (tab.table.awaits_person, tab.view.series) == (True, Series((0, 1), 0))


@pytest.mark.parametrize("sent", ["a1", "a1,a2,b1", "a1,a2,b1,b2,c3"])
@pytest.mark.parametrize("meanwhile", [(), ("restart", "seat:second=easy")])
def test_opening_your_own_link_again_changes_nothing(sent, meanwhile):
    ada = Profile()
    game = exchange({"opponent": "link"}, "a1 a2 b1 b2 c3", ada, Profile()).view
    ada.tab().do(*meanwhile)
    tab = ada.tab(opponent="link", moves=sent)
    assert (tab.view.game_id, tab.view.seating) == (game.game_id, game.seating)
    assert (tab.table.awaits_friend, ada.kept()) == (True, ["a1 a2 b1 b2 c3"])


def test_an_invitation_with_no_moves_lets_the_friend_start_and_stays_so_for_its_sender():
    sender = Profile().tab(opponent="link", side="second", second="Ada").do("restart")
    link = sender.view.link_options
    assert (sender.view.to_send, "side" in link) == (True, False)
    friend = Profile().tab(**link)
    assert (friend.view.seating.friend, friend.view.seating.names) == (Side.SECOND, ("", "Ada"))
    assert sender.visit(**link).view.seating == sender.view.seating
    assert friend.play("b2").visit(**link).moves == "b2"


def test_a_link_that_is_copied_on_your_own_turn_does_not_give_your_side_away():
    ada, bo = Profile(), Profile()
    mine = ada.tab(**exchange({"opponent": "link"}, "a1 a2", ada, bo).view.link_options)
    for profile in (bo, Profile()):
        assert profile.tab(**mine.view.link_options).table.awaits_friend


def test_a_released_link_still_seats_two_people_here():
    tab = Profile().tab(opponent="none", moves="a1").play("a2 b1")
    assert (tab.view.to_send, tab.view.link_options["opponent"]) == (False, "none")


@pytest.mark.parametrize(
    ("board", "options", "named"),
    [("heat", {"opponent": "link"}, "opponent “link”"), ("gomoku", {"series": "2"}, "like 2-1-0")],
)
def test_bad_options_are_named(board, options, named):
    rig = Rig(board, **options)
    assert named in rig.stage.words.say(rig.view.notices[0].phrase)
