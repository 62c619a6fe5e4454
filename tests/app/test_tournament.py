"""Swap2, Pro, clocks, resigning, draws and passes, through the page."""

import pytest

from app.table.terms import read_time_control
from game.errors import OptionError
from game.outcome import Outcome, Reason
from game.search.findings import Level
from game.side import Side
from stage.environment import Environment
from tests.support.profile import Profile
from tests.support.rig import Rig


def gomoku(profile=None, **options):
    return (profile or Profile()).tab("gomoku", **{"size": 15, "seed": 1, **options})


def two_people(profile=None, **options):
    return gomoku(profile, opponent="none", first="Ada", second="Bo", **options)


def idle(tab, ms):
    tab.now += ms
    tab.send("frame")
    return tab


def outcome(tab):
    return tab.table.match.position.outcome


def clocks(tab):
    return [one[2] for one in tab.shown(class_="clock")]


# Swap2


@pytest.mark.parametrize(
    ("choices", "names", "to_move"),
    [
        ("Take Red", ("Bo", "Ada"), "Ada"),
        ("Take Blue", ("Ada", "Bo"), "Bo"),
        ("Add two stones, Take Red", ("Ada", "Bo"), "Bo"),
        ("Add two stones, Take Blue", ("Bo", "Ada"), "Ada"),
    ],
)
def test_every_way_through_swap2_between_two_people(choices, names, to_move):
    tab = two_people(opening="swap2")
    assert "Ada: stone 1 of 3, for Red." in tab.status
    tab.play("h8 i9 j7")
    for choice in choices.split(", "):
        tab = tab.reload()
        tab.send("activate", 0)
        assert "first choose what to do" in tab.status
        if tab.press(choice).table.in_swap2:
            assert "Bo: stone 4 of 5, for Blue." in tab.status
            assert "Ada: take a side." in tab.play("a2 b3").status
            assert not tab.offers("take:more")
    tab = tab.do("take:first", "take:second", "take:more").reload()
    assert (tab.view.seating.names, tab.table.match.position.to_move) == (names, Side.SECOND)
    assert tab.status.endswith(f"{to_move} to move.")


def test_stones_can_be_taken_back_until_a_choice_rests_on_them():
    tab = two_people(opening="swap2").play("h8 i9 j7").do("undo", "undo", "undo").play("c3 d4 e3")
    assert len(tab.my_games.games) == 1
    tab.press("Take Red").play("f5").do("undo", "undo")
    assert tab.moves == "c3 d4 e3"
    for elsewhere in "go-to=2", "branch=0":
        tab.do(elsewhere).send("activate", 0)
        assert "The opening is settled" in tab.status
        assert "a15" not in tab.moves


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("side", ["first", "second"])
def test_every_level_opens_and_chooses(level, side):
    tab = gomoku(opening="swap2", opponent=level, side=side)
    if side == "first":
        tab.play("a1 h8 a15")
        assert tab.view.seating.players == (None, level)
    else:
        tab.settle()
        assert len(tab.moves.split()) == 3
        tab.press("Add two stones").do(
            "type=o15", "type=g8" if "g8" not in tab.moves else "type=h7"
        )
        tab.until(lambda: not tab.table.in_swap2)
    assert tab.table.swap2.settled


def test_a_swap2_game_counts_for_its_players_and_the_other_seat_opens_the_next():
    profile = Profile()
    tab = two_people(profile, opening="swap2").play("h8 a1 i8").press("Take Red")
    tab.play("a3 j8 a5 k8 a7 l8")
    assert profile.records("gomoku") == {("Ada", "Bo"): (0, 1, 0)}
    assert "Ada: stone 1 of 3" in tab.reload().press("Restart").status
    tab = two_people(opening="swap2").play("h8 a1 i8").press("Take Red").do("resign:first")
    assert "Bo: stone 1 of 3" in tab.press("Play again").status


def test_a_swap2_game_against_a_level_counts_whichever_side_it_took():
    profile = Profile()
    tab = gomoku(profile, opening="swap2", opponent="easy").play("h8 a1 i8")
    tab.play("o1").do("resign:second")
    assert profile.records("gomoku") == {"easy": (0, 1, 0)}
    assert outcome(tab) == Outcome(Side.FIRST, Reason.RESIGNATION)
    assert "Easy won by resignation" in tab.do("tab:games").panel_text.replace("\xa0", " ")


def test_a_second_tab_sees_the_choice_and_cannot_make_it_again():
    profile = Profile()
    one = two_people(profile, opening="swap2").play("h8 i9 j7")
    other = profile.tab("gomoku")
    one.press("Take Red")
    assert other.do("take:second").view.seating.names == ("Bo", "Ada")


# Pro


@pytest.mark.parametrize(
    ("opening", "near", "far"), [("pro", "j8", "k8"), ("long-pro", "k8", "l8")]
)
def test_pro_says_where_to_play_and_lasts_through_a_reload_a_link_and_a_restart(opening, near, far):
    tab = gomoku(opening=opening, opponent="medium")
    assert "in the ring" in tab.status
    assert "goes in the centre" in tab.do("type=a1").notices
    tab = tab.play("h8").reload()
    for one in tab, gomoku(**tab.link_options):
        assert "too near the centre" in one.do(f"type={near}").notices
    tab.do("hint")
    assert tab.view.scene.advice.hint in tab.table.match.legal()
    assert far in tab.play(far).moves
    assert len(tab.press("Restart").table.match.legal()) == 1


# Clocks


def test_a_game_is_untimed_unless_asked_and_the_sheet_can_ask():
    tab = gomoku(opponent="none").play("h8")
    assert (outcome(idle(tab, 10**8)), clocks(tab)) == (None, [])
    tab.new_game(minutes=3, increment=2, opening="pro")
    assert tab.view.terms.options() == {"opening": "pro", "time": "3+2"}
    assert tab.link_options["time"] == "3+2"
    assert tab.new_game(where="link").view.terms.options() == {"opening": "pro"}


@pytest.mark.parametrize("asked", [{"size": 19}, {"opponent": "hard"}, {"opponent": "link"}])
def test_a_link_to_another_game_takes_no_terms_from_the_last_one(asked):
    profile = Profile()
    gomoku(profile, opponent="none", opening="pro", time="1+0").play("h8")
    same = gomoku(profile, opponent="none")
    assert (same.moves, same.view.terms.options()) == ("h8", {"opening": "pro", "time": "1+0"})
    assert gomoku(profile, **asked).view.terms.options() == {}


@pytest.mark.parametrize("board", ["tic-tac-toe", "ultimate", "gomoku"])
def test_time_runs_down_gains_its_increment_and_runs_out(board):
    profile = Profile()
    tab = profile.tab(board, opponent="none", time="1+5")
    assert clocks(idle(tab, 99_000)) == ["1:00", "1:00"]
    tab.send("activate", tab.table.match.grid.centre)
    idle(tab, 20_000).send("activate", tab.table.match.legal()[0])
    assert clocks(idle(tab, 59_500)) == ["0:01", "0:45"]
    assert tab.update.wake_in_ms <= 500
    assert outcome(idle(tab, 500)) == Outcome(Side.SECOND, Reason.TIME)
    assert "ran out of time" in tab.status
    assert "On time. Series 1–0" in tab.text("ending")
    assert tab.effects[-1][0] == "sound"
    assert tab.effects[-2][2] | {"moves": 0} == {
        "result": "second",
        "reason": "time",
        "moves": 0,
        "selfPlay": False,
    }
    tab.rest()
    tab = idle(tab.reload(), 5000)
    assert (outcome(tab).reason, clocks(tab)) == (Reason.TIME, ["0:00", "0:45"])
    assert profile.records(board) == {(0, 1): (0, 1, 0)}


def test_looking_back_costs_time_and_no_move_is_taken_back_until_the_game_is_over():
    tab = two_people(time="1+0").play("h8 i9").do("undo", "go-to=1")
    tab.send("activate", 0)
    assert (tab.moves, clocks(idle(tab, 10_000))) == ("h8", ["0:50", "1:00"])
    assert (outcome(idle(tab, 50_000)).reason, tab.moves) == (Reason.TIME, "h8 i9")
    tab.do("undo").play("a1")
    assert (outcome(idle(tab, 10**6)), tab.moves) == (None, "h8 a1")


@pytest.mark.parametrize(
    "away", [("pause", True), ("visible", False), ("action", "daily-puzzle", "")]
)
def test_the_clock_stands_while_the_game_is_paused_hidden_or_behind_a_puzzle(away):
    tab = idle(two_people(time="1+0").play("h8"), 10_000)
    tab.send(*away)
    tab = idle(tab, 10**6).reload().do("leave-puzzles")
    assert (outcome(tab), clocks(tab)) == (None, ["1:00", "0:50"])


def test_a_tab_that_has_missed_a_move_does_not_call_time():
    profile = Profile()
    one = two_people(profile, time="1+0").play("h8")
    other = idle(profile.tab("gomoku"), 59_000)
    one.play("i9")
    assert (outcome(idle(other, 2000)), other.moves) == (None, "h8 i9")


def test_the_computer_keeps_within_a_short_clock_however_slow_the_device():
    tab = gomoku(opponent="best", time="0.1+0")
    tab.do("type=h8", "seat:first=best")
    while len(tab.table.match.moves) < 40 and not outcome(tab):
        # Each slice of thought takes as long as a frame.
        tab.now += 16
        tab.stage.controller.think(running=True)
        tab.send("frame")
    assert len(tab.table.match.moves) > 10
    assert outcome(tab) is None or outcome(tab).reason is Reason.LINE


def test_a_slim_board_shows_the_clocks_in_its_status():
    rig = Rig("tic-tac-toe", Environment(ui="compact"), opponent="none", time="1")
    rig.send("activate", 4)
    assert idle(rig, 3000).page["status"].commentary == "Player 1 1:00 · Player 2 0:57"


@pytest.mark.parametrize(
    ("text", "read"), [("5", "5+0"), ("5 3", "5+3"), (" 0,5+1", "0.5+1"), ("None", "None")]
)
def test_a_time_control_is_read_as_people_type_it(text, read):
    assert str(read_time_control(text)) == read


@pytest.mark.parametrize("text", ["0", "181", "5+181", "5+", "fast", "-1"])
def test_a_time_control_out_of_range_is_refused(text):
    with pytest.raises(OptionError):
        read_time_control(text)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"opponent": "link", "time": "5"}, "by link"),
        ({"opponent": "link", "opening": "swap2"}, "by link"),
        ({"start": "a1/b2", "opening": "pro"}, "with start"),
        ({"result": "won"}, "second-resignation"),
    ],
)
def test_options_that_cannot_hold_are_named(options, cause):
    assert cause in gomoku(**options).notices


# Resigning, draws and passes


def test_resigning_asks_first_counts_once_and_is_in_the_link_and_the_file():
    profile = Profile()
    tab = gomoku(profile, opponent="easy")
    assert not tab.offers("ask-resign")
    assert outcome(tab.play("h8").press("Resign").press("Keep playing")) is None
    tab.press("Resign").do("resign:second", "resign:first", "resign:first")
    lost = Outcome(Side.SECOND, Reason.RESIGNATION)
    assert outcome(tab) == outcome(tab.reload()) == outcome(gomoku(**tab.link_options)) == lost
    assert profile.records("gomoku") == {"easy": (0, 1, 0)}
    assert "RE[W+R" in tab.do("save:sgf").effects[-1][2]
    assert tab.do("review").view.coach.review
    assert "As recorded: Red resigned" in tab.do("study").status
    assert outcome(tab.play("a1")) is None


def test_a_puzzle_cannot_resign_the_game_behind_it():
    tab = gomoku(opponent="easy").play("h8").do("daily-puzzle", "resign:first", "offer-draw:first")
    assert outcome(tab) is outcome(tab.do("leave-puzzles")) is None


@pytest.mark.parametrize("after_moving", [False, True])
def test_a_resignation_is_sent_to_a_friend_and_counts_for_both(after_moving):
    mine, theirs = Profile(), Profile()
    me = gomoku(mine, opponent="link", first="Ada", second="Bo").play("h8")
    friend = gomoku(theirs, **me.link_options).play("i9")
    me = me.visit(**friend.link_options).play("j7" * after_moving).do("resign:first")
    assert me.offers("send")
    friend = friend.visit(**me.link_options)
    assert (outcome(friend), friend.offers("send")) == (outcome(me), False)
    assert mine.records("gomoku") == theirs.records("gomoku") == {("Ada", "Bo"): (0, 1, 0)}
    assert len(friend.visit(**me.link_options).my_games.games) == 1


def test_two_people_agree_a_draw_or_decline_it_by_answering_or_moving():
    profile = Profile()
    tab = two_people(profile).play("h8").press("Offer a draw")
    assert "Bo offers a draw" in tab.text("question")
    assert "declined" in tab.press("Decline").notices
    assert not tab.do("offer-draw:second").table.offered_by
    assert outcome(tab.play("g7").press("Offer a draw").play("i9").do("accept-draw")) is None
    assert outcome(tab.press("Offer a draw").press("Accept")) == Outcome(None, Reason.AGREEMENT)
    assert profile.records("gomoku") == {("Ada", "Bo"): (0, 0, 1)}


@pytest.mark.parametrize(
    ("board", "moves", "accepts"),
    [
        ("tic-tac-toe", "b2 a1", True),
        ("tic-tac-toe", "a2 b2 c2 a3", False),
        ("gomoku", "j10 k11", False),
        ("gomoku", "j10 a1 k10 a3 l10 a5", True),
    ],
)
def test_the_computer_takes_a_draw_unless_it_is_better_or_the_game_is_young(board, moves, accepts):
    tab = Profile().tab(board, opponent="easy", moves=moves)
    tab.do("offer-draw:first", "accept-draw").wait(100)
    assert (bool(outcome(tab)), "declined" in tab.notices) == (accepts, not accepts)


def test_a_pass_is_offered_in_renju_is_drawn_and_stored_and_two_are_a_draw():
    assert not two_people().play("h8 i9 j7").offers("pass")
    tab = two_people(rule="renju").do("setting:move_numbers=on").play("h8 i9")
    assert tab.do("pass").moves == "h8 i9"
    tab.play("j7").press("Pass").rest()
    assert tab.status == "Bo (Blue) passed. Ada to move."
    tab = tab.play("a1").press("Pass").reload()
    assert tab.moves == gomoku(**tab.link_options).moves == "h8 i9 j7 pass a1 pass"
    assert "5" in tab.cell_name("a1")
    assert tab.do("type=Pass").status.endswith("A draw: both sides passed.")


@pytest.mark.parametrize(
    ("moves", "draws"), [("h8 a1 i8 a15 h9 o1 i9 o15", True), ("a1 h8 a3 i8", False)]
)
def test_the_computer_answers_a_pass_with_one_only_if_a_draw_suits_it(moves, draws):
    tab = gomoku(rule="renju", opponent="hard", moves=moves).do("pass")
    tab.settle()
    assert (outcome(tab) == Outcome(None, Reason.PASSES)) is draws
