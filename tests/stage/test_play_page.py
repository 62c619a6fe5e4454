"""The play page's controls, used by their names as a person would."""

import re

import pytest

from app.catalogue import GAMES
from app.table.seats import Seat
from game.search.findings import Level
from game.setup import Setup
from game.variants import VARIANTS
from scenes.kit.theme import DARK, LIGHT
from stage.desk import Tab
from stage.environment import Environment
from stage.panels.tabs import tabs_of
from tests.support.playing import X_WINS
from tests.support.profile import Profile
from tests.support.rig import Rig, nodes_in, text_of

BAR = ["Hint", "Undo", "Redo", "Restart", "New game", "More"]


@pytest.fixture
def profile():
    return Profile()


def names_in(rig, part):
    return [text_of(one) for one in nodes_in(list(rig.shown(class_=part)), "button")]


def main_action(rig):
    return [text_of(one) for one in nodes_in(list(rig.shown(class_="next")), class_="primary")]


def is_open(rig):
    return bool(list(rig.shown(class_="open")))


def front_tab(rig):
    return next(text_of(one) for one in rig.shown("button") if one[1].get("aria-selected"))


def chosen(rig, field):
    radios = (one[1] for one in rig.shown("input") if one[1].get("name") == f"draft:{field}")
    return next((one["value"] for one in radios if one["checked"]), None)


def cards(rig):
    return [(text_of(one), "aria-current" in one[1]) for one in rig.shown(class_="player")]


@pytest.mark.parametrize("board", [one.name for one in GAMES])
def test_a_first_visit_has_no_sheet_up_and_the_bar_keeps_its_places(profile, board):
    tab = profile.tab(board)
    assert (is_open(tab), names_in(tab, "actions")) == (False, BAR)
    assert names_in(tab.play("b2").do("more"), "actions") == BAR
    assert names_in(tab.do("next-puzzle"), "actions") == [*BAR[:4], "My game", "More"]
    assert tab.press("My game").moves.startswith("b2")


def test_the_cards_stay_in_place_while_sides_and_score_change(profile):
    tab = profile.tab(opponent="none", first="Ada", second="Bo").play("a1")
    tab.wait(2100)
    assert cards(tab) == [
        ("Ada X 0:00 Games won in this series: 0", False),
        ("Bo O 0:02 to move Games won in this series: 0", True),
    ]
    assert tab.text("times") == "Game 0:02 This move 0:02"
    tab.play("a2 b1 b2 c1").press("Play again")
    assert cards(tab) == [
        ("Ada O 0:00 Games won in this series: 1", False),
        ("Bo X 0:00 to move Games won in this series: 0", True),
    ]
    assert tab.play(X_WINS).text("ending") == "Bo wins Series 1–1 Play again Review"
    assert "Series 2–1" in tab.press("Play again").play(X_WINS).text("ending")
    tab.press("Play again").play("b2 a3 c3 a1 a2 c2 b1 b3 c1")
    assert tab.text("ending").startswith("A draw Series 2–1, 1 drawn")


def test_a_win_offers_the_next_level_and_a_loss_does_not(profile):
    won = profile.tab(opponent="easy", moves="a1,a2,b1,b2").do("more").play("c1")
    assert (is_open(won), main_action(won)) == (False, ["Play again"])
    assert won.text("ending") == "You win! Series 1–0 Play again Review Try Medium"
    assert (won.press("Try Medium").moves, won.view.seating.players) == ("", (None, Level.MEDIUM))
    lost = Profile().tab(opponent="best", moves="a1,a2,b1,b2").play("a3")
    assert lost.text("ending") == "Best wins Series 1–0 Play again Review"
    lost.press("Review")
    assert (is_open(lost), front_tab(lost)) == (True, "Coach")
    assert "threw away the win" in lost.text("mistakes")


def test_the_new_game_sheet_changes_nothing_until_it_is_started(profile):
    tab = profile.tab("gomoku").play("k10").press("New game")
    before = tab.moves, tab.view.seating, tab.view.settings
    tab.do("draft:level=hard", "draft:side=second", "draft:preset=0")
    assert (tab.moves, tab.view.seating, tab.view.settings) == before
    tab.press("Cancel").do("start").press("New game")
    assert (tab.moves, tab.view.seating, tab.view.settings) == before
    assert [chosen(tab, field) for field in ("level", "side", "preset")] == ["medium", "first", "2"]

    tab.do("draft:level=hard", "draft:side=second", "draft:preset=0").press("Start the game")
    assert tab.table.match.setup == Setup.of("gomoku").with_option("size", "15")
    assert (tab.view.seating.players, is_open(tab)) == ((Level.HARD, None), False)
    assert (tab.status, profile.kept("gomoku")) == ("Black to move.", [before[0]])
    assert tab.press("Go back to it").moves == before[0]


@pytest.mark.parametrize(
    ("choices", "first", "second"),
    [
        ({"side": "watch", "first_level": "easy"}, Seat(Level.EASY), Seat(Level.MEDIUM)),
        ({"opponent": "friend", "own_name": " Ada ", "side": "second"}, Seat(name="Ada"), Seat()),
        (
            {"opponent": "friend", "where": "link", "friend_name": "<b>", "side": "second"},
            Seat(name="<b>", by_link=True),
            Seat(),
        ),
    ],
)
def test_the_sheet_seats_whom_it_shows_and_opens_on_them_again(profile, choices, first, second):
    tab = profile.tab().new_game(**choices)
    seating = tab.view.seating
    assert (seating.seats[seating.starter], seating.seats[1 - seating.starter]) == (first, second)
    assert tab.new_game().view.seating == seating


@pytest.mark.parametrize("game", VARIANTS)
def test_each_preset_is_shown_as_chosen_until_something_else_is(game):
    rig = Rig(game).press("New game")
    for number in map(str, range(len(VARIANTS[game].presets))):
        rig.act("draft:preset", number)
        assert chosen(rig, "preset") == number
    rig.act("draft:size", "9")
    assert chosen(rig, "preset") is None


@pytest.mark.parametrize(
    "action", ["draft:size=99", "draft:preset=9", "draft:level=x", "tab:x", "handed-over=x"]
)
def test_a_malformed_action_is_ignored(profile, action):
    tab = profile.tab().press("New game")
    before = tab.page["controls"]
    assert tab.do(action).page["controls"] == before


def test_settings_say_when_a_choice_leaves_two_computers(profile):
    tab = profile.tab().do("tab:settings")
    offered = {one[1]["id"]: text_of(one[3]) for one in tab.shown("select")}
    assert offered == {"seat:first": "Easy, while you just watch", "seat:second": "Computer, Easy"}


@pytest.mark.parametrize("game", VARIANTS)
def test_every_panel_is_two_taps_away_and_there_is_one_set_of_steps(profile, game):
    tab = profile.tab(game).play("b2")
    for name in tabs_of(tab.stage._controls.page):
        tab.press("More").do(f"tab:{name}")
        assert (is_open(tab), bool(tab.text(f"{name}-leaf"))) == (True, True)
        assert len(list(tab.shown(class_="steps"))) == (name in (Tab.MOVES, Tab.COACH))
        assert not is_open(tab.press("More"))


def test_stepping_through_the_moves(profile):
    tab = profile.tab(opponent="none").play("a1 a2 b1").press("More")
    for control, moves in (
        ("First position", ""),
        ("Later", "a1"),
        ("Last move", "a1 a2 b1"),
        ("Earlier", "a1 a2"),
        ("1. X a1", "a1"),
    ):
        assert (tab.press(control).moves, is_open(tab)) == (moves, True)


def test_a_refusal_stands_beside_its_control_and_nowhere_else(profile):
    tab = profile.tab().do("type=z9")
    assert ("is not a cell" in tab.text("moves-leaf"), tab.page["notices"]) == (True, [])
    assert tab.do("tab:share").notices == ""
    # A file takes a moment to read, in which its panel may have been closed.
    tab.do("close").send("file", "open", "a.txt", b"z9")
    assert (is_open(tab), "a.txt was not opened" in tab.text("games-leaf")) == (True, True)
    tab.send("file", "open", "a.txt", b"b2")
    assert (is_open(tab), tab.moves, tab.notices) == (False, "b2", "")


@pytest.mark.parametrize(("can_share", "effect"), [(True, "share"), (False, "copy")])
def test_after_a_move_by_link_sending_it_is_the_main_action(can_share, effect):
    rig = Rig("tic-tac-toe", Environment(can_share=can_share), opponent="link")
    assert main_action(rig) == []
    rig.press("More").click("b2")
    assert (is_open(rig), main_action(rig)) == (False, ["Send your move"])
    kind, *_, address = rig.press("Send your move").effects[-1]
    assert (kind, address) == (effect, rig.link)
    rig.act("handed-over", "copied")
    assert "Link copied" in rig.status
    rig.act("handed-over", "refused")
    assert (front_tab(rig), rig.effects[-1]) == ("Share", ["focus", "#link"])
    assert "would not copy" in rig.text("report")
    rig.press("Enter their move").click("a1", "a2")
    assert (rig.moves, "copied" in rig.status) == ("b2 a1 a2", False)


def test_a_friends_link_tells_their_move_and_what_to_do(profile):
    tab = profile.tab(opponent="link", moves="b2", first="Ada")
    assert (tab.status, tab.scene.view.computer_moved) == ("Ada (X) played b2. O to move.", True)
    assert tab.text("idle") == "Your turn Make your move, then send it back as a link."


def test_a_link_is_no_longer_called_copied_once_another_tab_has_moved_on(profile):
    one = profile.tab(opponent="link").play("b2").do("send", "handed-over=copied")
    assert "Link copied" in one.status
    profile.tab(opponent="link", moves="b2,a1").play("c3")
    one.send("stored")
    assert (one.moves, "copied" in one.status) == ("b2 a1 c3", False)


def test_under_way_the_card_tells_the_turn_and_has_nothing_to_tap(profile):
    tab = profile.tab(first="Mina", opponent="hard")
    assert [name[:12] for name in names_in(tab, "idle")] == ["Daily puzzle"]
    tab.click("b2")
    assert (tab.text("turn"), names_in(tab, "idle")) == ("Hard is thinking", [])
    tab.settle()
    assert re.fullmatch(r"Hard \(O\) played \w+\. Mina to move\.", tab.status)
    assert tab.text("turn") == "Your turn"
    # A slow second tap on Play again lands here.
    rematch = Profile().tab(opponent="none").play(X_WINS).press("Play again")
    assert (rematch.text("turn"), names_in(rematch, "idle")) == ("Player 2 to move", [])


def test_restart_offers_the_way_back_until_there_is_something_newer(profile):
    tab = profile.tab(opponent="none").play("a1 a2").press("Restart")
    assert tab.press("Go back to it").moves == "a1 a2"
    assert "is kept" in tab.new_game(opponent="computer", side="watch").notices
    tab.until(lambda: tab.table.match.position.over)
    assert tab.notices == ""


def test_trying_again_takes_the_better_move_out_of_sight(profile):
    tab = profile.tab(opponent="none").play(X_WINS).press("Review")
    assert "Better was" in tab.press("Show").status
    assert "Better was" not in tab.press("Try again from here").status


def test_a_puzzle_says_whether_a_move_was_right(profile):
    tab = profile.tab("gomoku", puzzle=1)
    assert "Good" in tab.play(re.search(r"Hint: (\w+)", tab.press("Hint").status)[1]).status
    tab.press("Restart").play("a1")
    assert ("Good" in tab.status, main_action(tab)) == (False, ["Try again"])


def test_a_winning_move_by_link_is_still_to_be_sent(profile):
    tab = profile.tab(opponent="link", moves="a1,a2,b1,b2").play("c1")
    assert (main_action(tab), "You win!" in tab.text("ending")) == (["Send your move"], True)
    assert main_action(tab.press("Play again")) == ["Send the invitation"]


def test_the_daily_puzzle_from_the_play_page_to_a_streak(profile):
    tab = profile.tab().play("b2").do("daily-puzzle")
    assert (front_tab(tab), tab.text("player")) == ("Puzzles", "Daily puzzle Easy · win in 2 moves")
    while not tab.view.puzzle.is_solved:
        tab.play(re.search(r"Hint: (\w+)", tab.press("Hint").status)[1])
    assert tab.text("solved") == "Well done! 1-day streak Next puzzle All puzzles"
    assert tab.press("Next puzzle").text("player").startswith("Puzzle 2 Easy")
    assert front_tab(tab.press("My game")) == "Moves"
    assert "Solved. More tomorrow." in tab.do("tab:puzzle").text("tile")


def test_the_guide_leads_to_practice_and_back_to_the_game(profile):
    tab = profile.tab("ultimate")
    assert "1 of 3" in tab.text("guide")
    before = tab.play("e5").moves
    assert "2 of 3" in tab.text("guide")
    tab.press("Skip").do("tab:settings").press("How to play").play("d5 h2")
    assert (main_action(tab), tab.text("ending")) == (["Got it"], "")
    assert (tab.press("Got it").moves, tab.reload().text("guide")) == (before, "")


def test_a_change_of_theme_or_language_leaves_the_game_and_the_sheet(profile):
    tab = profile.tab().do("puzzle=3", "tab:settings")
    moves = tab.moves
    assert tab.scene.view.theme is DARK
    assert not list(tab.shown(class_="segments"))
    tab.send("theme", "light", "auto")
    assert tab.scene.view.theme is LIGHT
    assert tab.do("prefer:language=ko").effects[-1] == ["prefer", "language", "ko"]
    tab.send("language", "ko")
    assert (tab.moves, front_tab(tab), tab.page["language"]) == (moves, "설정", "ko")
    assert (names_in(tab, "actions")[2], "차례" in tab.status) == ("다시 두기", True)
    assert LIGHT.ground in tab.do("picture:svg").effects[-1][2]
