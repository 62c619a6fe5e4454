"""No game is lost, and no result is falsified, by anything that a person does in a tab."""

import pytest

from stage.environment import Environment
from tests.support.games import random_game, setup_of
from tests.support.profile import Profile
from tests.support.rig import Rig

X_WINS, O_WINS = "a1 a2 b1 b2 c1", "a1 a2 b1 b2 c3 c2"
FINAL = "setting:moves_are_final=on"


@pytest.fixture
def profile():
    return Profile()


def free_cell(tab, at=0):
    return tab.table.match.grid.name(tab.table.match.legal()[at])


def lose(tab):
    """Against best, by taking the first free cell each time."""
    while not tab.table.match.position.over:
        tab.play(free_cell(tab))
    assert "O wins" in tab.status
    return tab.moves


def first_mistake(tab):
    return tab.view.coach.review.mistakes[0].number


# Branches


@pytest.mark.parametrize("visit", ["try-again", "show-mistake"])
def test_a_reviewed_game_outlives_playing_on_from_a_mistake(profile, visit):
    tab = profile.tab(opponent="best", seed=1)
    lost = lose(tab)
    tab.do("review").do(f"{visit}:{first_mistake(tab)}").play(free_cell(tab, -1))
    tried, again = tab.moves, tab.reload()
    assert (again.moves, profile.kept()) == (tried, [f"{lost} | {tried}"])
    assert again.do("branch=0").moves == lost
    assert (again.my_games.games[0].result, profile.records()) == ("second", {"best": (0, 1, 0)})


def test_show_on_an_earlier_review_keeps_the_moves_made_since(profile):
    tab = profile.tab(opponent="none").play("b2 b3").do("review").play("a1 c3 a3")
    tab.do("show-mistake:2")
    assert (tab.moves, tab.reload().do("go-to=5").moves) == ("b2", "b2 b3 a1 c3 a3")


def test_a_stone_placed_at_move_20_of_51_keeps_the_other_31(profile):
    game = random_game(setup_of("gomoku"), 1, 51)
    moves = list(map(game.grid.name, game.moves))
    tab = profile.tab("gomoku", opponent="none").play(" ".join(moves)).do("go-to=20")
    tab.play(other := free_cell(tab))
    assert profile.kept("gomoku") == [" ".join([*moves, "|", *moves[:20], other])]
    assert f"From 21. {other}, 21 moves" in tab.reload().panel_text


@pytest.mark.parametrize("moves", [X_WINS, "b2"])
@pytest.mark.parametrize("action", ["restart", "paste=c3 a1", "swap-sides", "new:width=4"])
def test_a_game_stays_when_another_takes_its_place(profile, moves, action):
    tab = profile.tab(opponent="none").play(moves).do(action, action).reload()
    assert moves in profile.kept()
    assert len(profile.kept()) == 1 + action.startswith("paste")
    (game,) = (one for one in tab.my_games.games if len(one.live) == len(moves.split()))
    assert tab.do(f"resume:{game.id}").reload().moves == moves


def test_playing_a_links_last_move_again_is_a_persons_move(profile):
    profile.tab(moves="a1,a2,b1,b2,c1").do("undo").play("c1")
    assert profile.kept() == [X_WINS]


def test_a_game_that_no_person_has_moved_in_survives_a_reload_but_is_not_listed(profile):
    tab = profile.tab(side="second")
    tab.settle()
    assert (len(tab.moves), tab.reload().moves, profile.kept()) == (2, tab.moves, [])


def test_the_list_gives_date_players_size_rule_and_result(profile):
    tab = profile.tab("gomoku", size=15, rule="renju", opponent="none", first="Ada")
    tab.play("h8 a1 h9 a2 h10 a3 h11 a5 h12").do("tab:games")
    (item,) = tab.controls("li")
    players, stands, facts = item[2][2:]
    stands, facts = (" ".join(text.split()) for text in (stands, facts[2]))
    assert (players[2], stands) == ("Ada v Player 2", "On the board · Ada won · 9 moves")
    assert facts.startswith(("2026-01-01 ", "2025-12-31 "))
    assert facts.endswith(" · 15 × 15 · Renju")


def test_setting_up_the_next_game_does_not_rewrite_the_finished_one(profile):
    tab = profile.tab(opponent="none", first="Ann", second="Bob").play("a1 a2 b1 b2")
    tab.do("seat:second=best").play("c1").do("name:first=Cat", "seat:first=easy")
    tab = tab.reload()
    next_game = ("Cat", "Bob"), ("easy", "best")
    assert (tab.view.seating.names, tab.view.seating.players) == next_game
    seating = tab.do("restart").view.seating
    assert (seating.names, seating.players) == next_game
    (game,) = tab.my_games.games
    assert (game.seating.names, game.seating.players) == (("Ann", "Bob"), (None, None))


def test_a_result_is_not_listed_with_another_branchs_length(profile):
    tab = profile.tab(opponent="none").play(X_WINS).do("go-to=2").play("c3").do("tab:games")
    assert next(tab.controls("li"))[2][3] == "On the board · Player 1 won · 2\u00a0branches"


# Deleting


def test_delete_can_be_undone_even_after_a_reload_until_the_game_is_erased(profile):
    tab = profile.tab(opponent="none").play(X_WINS).do("tab:games")
    game = tab.view.game_id
    tab.do(f"delete:{game}", f"delete:{game}")
    assert (tab.moves, profile.kept(), tab.offers(f"undo-delete:{game}")) == ("", [], True)
    tab = tab.reload().do("tab:games")
    assert tab.offers(f"undo-delete:{game}")
    tab.do(f"undo-delete:{game}")
    assert profile.kept() == [X_WINS]
    tab.do(f"delete:{game}", "empty-deleted", f"undo-delete:{game}", f"resume:{game}")
    assert (tab.moves, profile.kept()) == ("", [])
    assert not any("a1" in text for text in profile.store.texts.values())
    assert profile.records() == {(0, 1): (1, 0, 0)}


def test_a_game_deleted_in_one_tab_comes_back_only_if_another_plays_on(profile):
    one = profile.tab(opponent="none").play("b2")
    profile.tab().do(f"delete:{one.view.game_id}", "empty-deleted")
    one.wait(100)
    one.send("visible", False)
    assert profile.kept() == []
    one.play("a1")
    assert profile.kept() == ["b2 a1"]


def test_resetting_the_records_can_be_undone_and_later_results_stay(profile):
    tab = profile.tab(opponent="none").play(X_WINS).do("reset-records", "reset-records")
    assert profile.records() == {}
    tab.do("restart").play(O_WINS)
    assert profile.records() == {(0, 1): (0, 1, 0)}
    tab.reload().do("undo-reset", "undo-reset")
    assert profile.records() == {(0, 1): (1, 1, 0)}


# Tabs


def test_a_tab_comes_back_to_its_own_game(profile):
    one = profile.tab(opponent="none").play("b2 a1")
    idle, other = profile.tab(), profile.tab().do("restart").play("c3")
    assert [tab.reload().moves for tab in (one, idle, other)] == ["b2 a1", "b2 a1", "c3"]
    assert profile.tab().moves == "c3"


def test_tabs_that_cannot_yet_see_each_other_lose_no_win(profile):
    profile.tab(opponent="none").do("swap-sides", "swap-sides")
    for tab in [profile.tab(late=True) for _ in range(15)]:
        tab.play(X_WINS)
    assert (profile.records(), profile.kept()) == ({(0, 1): (15, 0, 0)}, [X_WINS] * 15)


def test_moves_made_in_one_game_at_the_same_moment_are_both_kept(profile):
    profile.tab(opponent="none").play("a1 a2 b1 b2")
    one, other = profile.tab(late=True), profile.tab(late=True)
    one.play("c1").do("setting:sound=")
    other.play("c3 c2").do("setting:move_numbers=on")
    assert profile.kept() == [f"{X_WINS} | {O_WINS}"]
    assert sum(*profile.records().values()) == 1
    settings = profile.tab().view.settings
    assert (settings.sound, settings.move_numbers) == (False, True)
    assert (one.reload().moves, other.reload().moves) == (X_WINS, O_WINS)


def test_a_tab_follows_its_game_and_leaves_the_computers_move_to_the_other(profile):
    one = profile.tab().play("b2")
    other = profile.tab()
    one.send("activate", one.table.match.legal()[0])
    other.send("stored")
    other.wait(1000)
    assert len(other.table.match.moves) == 2
    one.settle()
    other.send("stored")
    assert (other.moves, profile.kept()) == (one.moves, [one.moves])


# Links


def test_a_game_by_link_is_one_game_on_each_side_and_counts_for_both():
    here, there = Profile(), Profile()
    link = here.tab(opponent="none").do("name:first=Ada").play("a1").link_options
    link = there.tab(**link).do("name:second=느릅").play("a2").link_options
    own = here.tab(opponent="easy").play("b2")
    for profile, move in ((here, "b1"), (there, "b2"), (here, "c1")):
        tab = profile.tab(**link).play(move)
        link = tab.link_options
        tab.do(f"resume:{own.view.game_id}")
    assert here.kept() == [X_WINS, own.moves]
    for _ in range(2):
        arrived = there.tab(**link)
        assert (arrived.moves, arrived.view.seating.names) == (X_WINS, ("Ada", "느릅"))
        assert there.kept() == [X_WINS]
        assert there.records() == here.records() == {("Ada", "느릅"): (1, 0, 0)}


def played_by_link(profile):
    """X's side of a game, up to the answer that lets X win."""
    profile.tab(opponent="none").play("a1")
    profile.tab(opponent="none", moves="a1,a2").play("b1")
    profile.tab(opponent="none", moves="a1,a2,b1,b2").play("c1")


@pytest.mark.parametrize("answer", ["b2", "c3"])
def test_an_answer_that_is_opened_again_or_changed_does_not_count_again(profile, answer):
    played_by_link(profile)
    tab = profile.tab(opponent="none", moves=f"a1,a2,b1,{answer}").play("c1")
    assert "had its result already" in tab.notices
    assert (len(profile.kept()), profile.records()) == (1, {(0, 1): (1, 0, 0)})


def test_a_friend_cannot_change_a_final_move(profile):
    played_by_link(profile)
    tab = profile.tab().do(FINAL).visit(opponent="none", moves="a1,a2,b1,c3")
    assert ("moves are final" in tab.notices, tab.moves, profile.kept()) == (True, X_WINS, [X_WINS])


@pytest.mark.parametrize(("own", "then"), [("a1 a2 b1 b2", ["restart"]), ("a1", [])])
def test_somebody_elses_game_that_begins_like_one_of_yours_is_not_yours(profile, own, then):
    profile.tab(opponent="none").play(own).do(*then)
    tab = profile.tab(opponent="none", first="Zed", second="Yu", moves=X_WINS)
    assert (tab.moves, profile.kept(), profile.records()) == (X_WINS, [own], {})


def test_two_friends_who_answer_the_same_move_keep_their_own_games(profile):
    for friend in ("Bo", "Cy"):
        profile.tab(opponent="none", second=friend).play("b2")
    profile.tab(opponent="none", moves="b2,a1", second="Bo")
    games = profile.tab().my_games.games
    assert {one.seating.names[1]: len(one.live) for one in games} == {"Bo": 2, "Cy": 1}


def test_looking_at_a_link_changes_nothing_and_says_where_your_game_is(profile):
    profile.tab(opponent="none").play("b2")
    stored, tab = dict(profile.store.texts), profile.tab(opponent="none", moves="a1,c3")
    tab.wait(1000)
    assert (tab.reload().moves, profile.store.texts) == ("a1 c3", stored)
    assert "is kept" in tab.notices
    assert tab.do(f"resume:{tab.view.notices[0].way_back}").reload().moves == "b2"


def test_a_link_that_goes_on_from_the_game_on_the_board_is_that_game(profile):
    moves = profile.tab(first="Ada", opponent="best", moves="b2,a1").play("c3").moves
    tab = profile.tab(moves=f"{moves} a2 c2", opponent="none")
    assert (tab.notices, tab.view.seating.names[0]) == ("", "Ada")
    assert profile.kept() == [f"{moves} a2 c2"]


def test_a_link_to_the_game_on_the_board_may_seat_others(profile):
    moves = profile.tab(opponent="best").play("b2").moves
    assert profile.tab(moves=moves).view.seating.players == (None, "best")
    assert profile.tab(moves=moves, opponent="none").reload().view.seating.players == (None, None)
    assert profile.kept() == [moves]


def test_a_link_that_only_repeats_the_settings_resumes(profile):
    moves = profile.tab("gomoku", size=15).play("h8").moves
    assert profile.tab("gomoku", size=15, opponent="medium", lang="ko").moves == moves
    assert profile.tab("gomoku", size=13).moves == ""


# Final moves


def test_try_again_takes_no_final_move_back(profile):
    tab = profile.tab(opponent="best", seed=1).do(FINAL)
    lost = lose(tab)
    tab.do("review")
    assert (tab.offers("show-mistake"), tab.offers("try-again")) == (True, False)
    for visit in ("try-again", "show-mistake"):
        tab.do(f"{visit}:{first_mistake(tab)}", "type=b2", "play-from-here")
    assert profile.kept() == [lost]


@pytest.mark.parametrize("by", ["link", "file"])
@pytest.mark.parametrize("afterwards", [(), ("restart",)])
def test_an_earlier_position_takes_no_final_move_back(profile, by, afterwards):
    tab = profile.tab(opponent="none").do(FINAL).play("a1 a2 b1 b2")
    link = tab.link_options
    tab.play("c3 c2").do(*afterwards)
    tab = tab.visit(**link) if by == "link" else tab.do(f"paste={link['moves']}")
    assert "Moves are final" in tab.notices
    tab.click("c1")
    assert tab.moves == "a1 a2 b1 b2"
    assert (profile.kept(), profile.records()) == ([O_WINS], {(0, 1): (0, 1, 0)})


def test_a_link_to_the_first_move_takes_nothing_back_in_the_game_on_the_board(profile):
    tab = profile.tab(opponent="none").do(FINAL).play("b2 a2").visit(opponent="none", moves="b2")
    tab.click("a1")
    assert (tab.moves, profile.kept()) == ("b2", ["b2 a2"])


def test_final_moves_do_not_stop_a_new_game_that_opens_as_an_old_one_did(profile):
    profile.tab(opponent="none").do(FINAL).play(X_WINS)
    profile.tab(opponent="none", moves="a1").play("a2")
    profile.tab(opponent="none", moves="a1,a2,b1").play("c1")
    assert profile.kept() == [X_WINS, "a1 a2 b1 c1"]


@pytest.mark.parametrize("has_heard", [True, False])
def test_a_tab_that_was_opened_earlier_loses_undo(profile, has_heard):
    earlier = profile.tab(opponent="none").play("b2 a1")
    profile.tab().do(FINAL)
    if has_heard:
        earlier.send("stored")
        assert not earlier.offers("undo")
    assert earlier.do("undo").moves == "b2 a1"


# Records


def test_trying_the_computers_move_again_does_not_swap_the_seats(profile):
    tab = profile.tab(opponent="easy", moves="b2,b3,a3").do("review", "try-again:2")
    assert tab.view.seating.players == ("easy", None)
    tab = tab.play("a1").reload()
    assert tab.view.seating.players == ("easy", None)
    assert tab.do("restart").reload().view.seating.players == (None, "easy")


@pytest.mark.parametrize("names", [{}, {"first": "Zed", "second": "Ada"}])
def test_records_follow_the_player_through_swap_sides(profile, names):
    profile.tab(opponent="none", **names).play(X_WINS).do("swap-sides").play(O_WINS)
    expected = {("Ada", "Zed"): (0, 2, 0)} if names else {(0, 1): (2, 0, 0)}
    assert profile.records() == expected


def test_no_win_counts_against_a_level_that_did_not_play_the_game(profile):
    profile.tab(opponent="none").play("a1 a2 b1 b2").do("seat:second=best").play("c1")
    assert profile.records() == {(0, 1): (1, 0, 0)}
    never_moved = profile.tab(opponent="best", moves="a3,a2,b3,b2").play("c3")
    took_over = profile.tab(opponent="none", size=3).play("b2 b3 a3 c1").do("seat:second=best")
    took_over.play("a2").play("a1" if "empty" in took_over.cell_name("a1") else "c2")
    for tab in (never_moved, took_over):
        assert ("X wins" in tab.status, "Not in the records" in tab.notices) == (True, True)
    assert profile.records() == {(0, 1): (1, 0, 0)}


def test_the_level_may_be_chosen_after_the_computer_has_opened(profile):
    tab = profile.tab(side="second")
    tab.settle()
    tab.do("seat:first=best")
    while not tab.table.match.position.over:
        tab.play(free_cell(tab))
    assert list(profile.records()) == ["best"]


@pytest.mark.parametrize("side", ["first", "second"])
def test_a_game_played_after_undoing_to_the_start_is_a_new_one_and_counts(profile, side):
    tab = profile.tab(opponent="best", side=side)
    for _ in range(2):
        tab.do(*["undo"] * 5).settle()
        while not tab.table.match.position.over:
            tab.play(free_cell(tab))
    assert (len(profile.kept()), sum(profile.records()["best"])) == (2, 2)


# Loading, clocks and showcase boards


@pytest.mark.parametrize(
    "early",
    [("key", "Enter"), ("tap", 200, 100, False), ("action", "undo", ""), ("action", "restart", "")],
)
def test_nothing_done_while_loading_is_played_blind_into_a_stored_game(profile, early):
    profile.tab(opponent="none").play("a1")
    tab = profile.tab()
    tab.send("early", *early)
    assert tab.moves == "a1"


def test_a_key_pressed_while_loading_is_played_on_the_pages_own_position_but_not_a_links(profile):
    tabs = profile.tab(), Rig("tic-tac-toe", moves="a1 a2"), profile.tab(moves="a1,a2")
    for tab in tabs:
        tab.send("early", "key", "Enter")
    assert [tab.moves for tab in tabs] == ["b2", "a1 a2 b2", "a1 a2"]


def test_clocks_run_after_undo(profile):
    tab = profile.tab(opponent="none").play("b2 a1").do("undo")
    tab.wait(1600)
    assert tab.clocks == (0, 1600, 1600)


@pytest.mark.parametrize("action", ["type=a1", "restart", "next-puzzle", "paste=c3"])
def test_playing_on_ends_a_pause(profile, action):
    tab = profile.tab(opponent="none").play("b2")
    tab.send("button")
    assert (tab.page["button"][0], tab.page["paused"]) == ("play", True)
    assert (tab.do(action).page["button"][0], tab.page["paused"]) == ("pause", False)


@pytest.mark.parametrize(
    ("board", "game", "cell"), [("nested", "ultimate", "e5"), ("chalk", "tic-tac-toe", "b2")]
)
def test_a_persons_game_on_a_showcase_board_survives_and_is_listed(profile, board, game, cell):
    tab = profile.tab(board).play(cell)
    again = tab.reload()
    again.wait(4000)
    assert (again.moves, profile.kept(game)) == (tab.moves, [tab.moves])
    assert len(again.play(free_cell(again)).table.match.moves) == 4
    assert (profile.tab(board).moves, again.visit(moves="a1").moves) == ("", "a1")
    assert again.do("reset").reload().moves == ""


def test_a_board_that_only_plays_itself_stores_nothing(profile):
    tab = profile.tab("spring")
    tab.wait(12_000)
    assert (profile.store.texts, tab.session.texts) == ({}, {})


def test_a_demo_that_takes_over_leaves_the_persons_game_as_it_was(profile):
    tab = profile.tab(opponent="none", autoplay="always")
    tab.click("b2")
    tab.until(lambda: tab.table.match.position.over)
    assert (profile.kept(), profile.records()) == (["b2"], {})


@pytest.mark.parametrize(
    "action",
    [
        "show-mistake:0",
        "try-again:x",
        "resume:gone",
        "delete:gone",
        "lens:chalk",
        "tune:nope",
        "seat:third=easy",
        "seat:first=god",
        "go-to=x",
        "branch=7",
        "puzzle=999",
        "save:sgf",
        "setting:nope=on",
        "no-such-thing",
    ],
)
def test_a_stale_or_unknown_action_is_ignored(action):
    rig = Rig("tic-tac-toe", Environment(), opponent="none", moves="b2 a1")
    rig.act("tab:games")
    before = rig.view
    rig.act(*action.split("="))
    assert rig.view == before
