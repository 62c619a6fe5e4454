"""One game after another: the New game sheet, Play again, the next level and the score."""

import pytest

from app.commands import NewGame
from app.table.seats import Seat, Seating
from app.table.series import Series
from game.search.findings import Level
from game.setup import Setup
from tests.support.profile import Profile

X_WINS, O_WINS = "a1 a2 b1 b2 c1", "a1 a2 b1 b2 c3 c2"
DRAW = "b2 a1 a3 c1 b1 b3 a2 c2 c3"
CLASSIC = Setup.of("tic-tac-toe")


def begin(tab, *seats, setup=CLASSIC, starter=0):
    tab.stage.controller.handle(NewGame(setup, Seating(seats, starter)))
    tab.send("frame")
    return tab


def beat(level, profile=None):
    """From a position with two ways to win."""
    return (profile or Profile()).tab(opponent=level, moves="b2,b3,a3,c1,a2,c3").play("a1")


def test_the_sheet_is_applied_together_and_the_old_game_is_a_tap_away():
    profile, setup = Profile(), CLASSIC.with_options({"size": "5", "line": "4"})
    tab = profile.tab(opponent="none").play("b2 a1").do("next-puzzle")
    begin(tab, Seat(name=" Ada\n"), Seat(Level.HARD), setup=setup, starter=1)
    assert (tab.view.puzzle, tab.table.match.setup, tab.moves) == (None, setup, "")
    assert tab.view.seating == Seating((Seat(name="Ada"), Seat(Level.HARD)), 1)
    assert tab.do(f"resume:{tab.view.notices[0].way_back}").moves == "b2 a1"


def test_a_sheet_for_another_game_is_ignored():
    tab = Profile().tab(opponent="none").play("b2")
    assert begin(tab, Seat(), Seat(), setup=Setup.of("gomoku")).moves == "b2"


def test_play_again_needs_an_ended_game_so_a_second_tap_does_nothing():
    tab = Profile().tab(opponent="none", first="Ada").play("a1").do("play-again")
    assert tab.moves == "a1"
    game_id = tab.play("a2 b1 b2 c1").do("play-again").view.game_id
    tab.do("play-again")
    assert (tab.view.game_id, tab.moves, tab.view.seating.names) == (game_id, "", ("", "Ada"))


@pytest.mark.parametrize(("beaten", "offered"), [("easy", "medium"), ("hard", "best")])
def test_a_win_offers_the_next_level_once(beaten, offered):
    tab = beat(beaten).reload()
    assert tab.view.next_level == offered
    view = tab.do("next-level", "next-level").view
    assert (view.seating.players, view.next_level, tab.moves) == ((None, offered), None, "")
    assert view.series == Series()


def test_no_next_level_without_a_win_of_your_own_below_best():
    tabs = (
        beat("best"),
        beat("easy").do("next-puzzle"),
        Profile().tab(opponent="easy", moves=X_WINS),
        Profile().tab(opponent="easy", moves="a1,a2,b1,b2,c3"),
        Profile().tab(opponent="none").play(X_WINS),
    )
    for tab in tabs:
        tab.wait(600)
        assert tab.view.next_level is None


def test_the_series_follows_the_players_from_side_to_side_and_through_reloads():
    profile = Profile()
    tab = profile.tab(opponent="none").play(X_WINS)
    assert tab.view.series == Series((1, 0), 0)
    tab = tab.do("play-again").reload()
    assert tab.view.series == Series((0, 1), 0)
    assert tab.play(O_WINS).reload().view.series == Series((0, 2), 0)
    tab = profile.tab().do("restart").play("a1").do("restart").play(DRAW)
    assert tab.view.series == Series((0, 2), 1)
    other = Profile().tab()
    other.send("file", "restore", "backup.json", tab.stage.controller.backup().encode())
    assert other.profile.tab().view.series == Series((0, 2), 1)


def test_only_a_games_first_result_is_in_the_series():
    tab = Profile().tab(opponent="none").play(X_WINS).do("undo").play("c3 c2")
    assert tab.view.series == Series((1, 0), 0)
    assert tab.do("go-to=0").play(X_WINS).view.series == Series((2, 0), 0)


@pytest.mark.parametrize(
    ("change", "wins"),
    [
        (lambda tab: begin(tab, Seat(name="Ada"), Seat(Level.EASY), starter=1), (0, 1)),
        (lambda tab: begin(tab, Seat(name="Cat"), Seat(Level.EASY)), (0, 0)),
        (lambda tab: begin(tab, Seat(name="Ada"), Seat(Level.HARD)), (0, 0)),
        (lambda tab: begin(tab, Seat(name="Ada"), Seat()), (0, 0)),
        (lambda tab: tab.do("new:width=4"), (0, 0)),
        (lambda tab: tab.do("seat:second=hard"), (0, 0)),
        (lambda tab: tab.do("next-puzzle", "leave-puzzles"), (1, 0)),
    ],
)
def test_other_players_level_or_board_start_at_nought(change, wins):
    tab = beat("easy").do("restart", "name:first=Ada").play("b2").do("restart")
    assert change(tab).view.series == Series(wins, 0)


def test_dismissing_clears_the_notices_and_the_warning_until_storage_fails_anew():
    profile = Profile()
    tab = profile.tab(opponent="none", size="99")
    profile.store.fill()
    assert tab.view.notices
    assert tab.do("dismiss").view.notices == ()
    assert tab.play("a1").view.notices
    assert tab.do("dismiss").play("a2").view.notices == ()
    profile.store.room = None
    tab.play("b1")
    profile.store.fill()
    assert [one.phrase.key for one in tab.play("b2").view.notices] == ["storage.back-up"]
