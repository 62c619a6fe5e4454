"""Ultimate's explanation: on a first game, and in practice."""

import pytest

from app import languages
from app.guide import OUTGROWN_AFTER
from app.text.wording import Wording
from game.guides.ultimate import GUIDE
from game.match import Match
from game.rules import ultimate
from game.setup import Setup
from tests.support.profile import Profile
from tests.support.rig import Rig


def told(tab):
    return tab.view.guide.step, tab.stage.words.say(tab.view.guide.text)


def play_any(tab):
    return tab.play(tab.table.match.grid.name(tab.table.match.legal()[0]))


def test_it_rides_on_a_game_between_two_people_and_through_a_reload():
    tab = Profile().tab("ultimate", opponent="none")
    assert told(tab)[1].startswith("Play any cell. ")
    assert told(tab.play("f6")) == (
        1,
        "f6 is the top right cell of its small board, so O must play in the top right board.",
    )
    tab = tab.play("g8").reload()
    assert told(tab) == (
        2,
        "f6 sent O to the top right board. O took its left cell, so X plays in the lit left board.",
    )
    assert not tab.view.guide.offers_practice
    assert tab.play("b5").view.guide[:4] == (3, 3, GUIDE.winning, True)


@pytest.mark.parametrize("side", ["first", "second"])
def test_against_the_computer_a_step_is_a_move_and_it_ends_by_itself(side):
    profile = Profile()
    tab = profile.tab("ultimate", opponent="easy", side=side)
    tab.settle()
    assert ("lit board" in told(tab)[1]) == (side == "second")
    assert [tab.view.guide.step] + [play_any(tab).view.guide.step for _ in range(3)] == [1, 2, 3, 3]
    while len(tab.table.match.moves) < OUTGROWN_AFTER:
        play_any(tab)
    assert tab.do("restart").reload().view.guide is None


def test_it_is_only_for_a_first_visit_to_a_board_that_remembers():
    restarted, nested = Profile(), Profile()
    restarted.tab("ultimate", opponent="none").play("e5").do("restart")
    nested.tab("nested").play("e5")
    tabs = (
        Rig("ultimate"),
        Profile().tab("gomoku").do("practise"),
        Profile().tab("nested").do("practise"),
        Profile().tab("ultimate", moves="e5,d4"),
        Profile().tab("ultimate", puzzle=1).do("leave-puzzles"),
        Profile().tab("ultimate").do("next-puzzle"),
        Profile().tab("ultimate", opponent="link", side="second"),
        restarted.tab("ultimate"),
        nested.tab("ultimate"),
    )
    assert [tab.view.guide for tab in tabs] == [None] * len(tabs)
    asked, read_all = [], nested.store.read_all
    nested.store.read_all = lambda prefix: asked.append(prefix) or read_all(prefix)
    nested.tab("ultimate")
    assert not [prefix for prefix in asked if prefix.endswith(":game:ultimate:")]


def test_once_ended_it_is_gone_from_every_tab_and_from_a_restored_backup():
    profile = Profile()
    other, tab = profile.tab("ultimate"), profile.tab("ultimate").do("end-guide")
    other.send("stored")
    restored = Profile().tab("ultimate")
    restored.send("file", "restore", "backup.json", tab.stage.controller.backup().encode())
    assert {one.view.guide for one in (tab, other, tab.reload(), restored)} == {None}
    assert tab.do("practise").view.guide.practising


def test_practice_wins_a_board_then_freely_the_game_and_keeps_nothing():
    profile = Profile()
    tab = profile.tab("ultimate", opponent="none").play("e5")
    stored = dict(profile.store.texts)
    tab.do("practise", "seat:second=none", "swap-sides", "play-again")
    assert ultimate.owners(tab.table.match.position.cells) == "X........"
    position = tab.play("d5").table.match.position
    assert ultimate.owners(position.cells) == "X...X...."
    assert (ultimate.spot_of(position.last), ultimate.dictated_board(position)) == (4, None)
    assert (tab.view.guide.step, tab.view.guide.done) == (2, False)
    assert (tab.play("h2").view.guide.done, "X wins." in tab.status) == (True, True)
    assert (profile.store.texts, tab.view.series.games, tab.view.link_options) == (stored, 0, {})
    assert tab.do("undo").view.guide.step == 2
    assert tab.do("restart").view.guide.step == 1
    assert (tab.do("end-guide").moves, tab.view.guide) == ("e5", None)


def test_a_wrong_move_in_practice_is_not_played_and_the_right_one_is_marked():
    tab = Profile().tab("ultimate").do("practise")
    for wrong, right in (("e5", "d5"), ("a1", "h2")):
        before, heard, cell = tab.moves, len(tab.effects), tab.table.match.grid.find(right)
        assert tab.view.scene.advice is None
        tab.send("activate", tab.table.match.grid.find(wrong))
        assert (tab.moves, tab.effects[heard:], tab.view.scene.advice.hint) == (before, [], cell)
        assert told(tab)[1].endswith(f"the marked cell, {right}.")
        tab.play(right)
    assert tab.do("restart", "hint").view.scene.advice.hint == tab.table.match.grid.find("d5")


@pytest.mark.parametrize("code", languages.codes())
def test_every_text_is_short(code):
    empty = Match.of(Setup.of("ultimate"))
    ones = [empty.play(cell) for cell in empty.legal()]
    texts = [GUIDE.winning, GUIDE.opening(empty, 0), GUIDE.opening(ones[0], 0)]
    texts += [text for task in GUIDE.tasks for text in (task.ask, task.retry, task.praise)]
    texts += [GUIDE.opening(one, 1) for one in ones]
    texts += [GUIDE.opening(one.play(cell), 2) for one in ones for cell in one.legal()]
    assert max(map(len, map(Wording(code).say, texts))) <= 110
