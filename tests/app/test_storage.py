import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.storage.archive import MemoryStore, StoreError
from app.storage.records import Tally
from app.storage.settings import Settings
from stage.environment import Environment
from tests.support.rig import Rig

# What version 1 wrote. Every later release must open this whole: never edit it, only add to it.
VERSION_1 = {
    "inarow:/games/:settings": '{"sound": false, "moves_are_final": false, "move_numbers": true,'
    ' "black_and_white": true, "version": 1}',
    "inarow:/games/:records:gomoku": '{"against": {"hard": {"won": 1, "lost": 2, "drawn": 3}},'
    ' "version": 1}',
    "inarow:/games/:latest:gomoku": '{"number": 1, "version": 1}',
    "inarow:/games/:game:gomoku:1": '{"options": {"size": "15", "rule": "renju"},'
    ' "moves": "h8 i9 j8 k8", "shown": 2, "players": ["none", "hard"], "names": ["Ada", ""],'
    ' "clocks": {"first": 5000, "second": 900, "move": 70}, "counted": false, "version": 1}',
}


def store_with(texts=VERSION_1):
    store = MemoryStore()
    store.texts = dict(texts)
    return store


def tab(store, scope="/games/", **link):
    return Rig("gomoku", Environment(storage_scope=scope), link=link, store=store)


def stored_games(store):
    return sorted(json.loads(text)["moves"] for key, text in store.texts.items() if ":game:" in key)


class Refusing(MemoryStore):
    def __init__(self, *refused):
        super().__init__()
        self.texts = dict(VERSION_1)
        for name in refused:
            setattr(self, name, self._refuse)

    def _refuse(self, *_):
        raise StoreError


def test_version_1_opens_whole():
    rig = tab(store_with())
    play = rig.stage.sitting
    assert (rig.moves, len(rig.table.record.moves), rig.notices) == ("h8 i9", 4, "")
    assert rig.table.match.setup.options() == {"size": "15", "rule": "renju"}
    assert (play.seats, play.names, play.clocks) == ((None, "hard"), ("Ada", ""), (5000, 900, 70))
    assert play.settings == Settings(False, False, True, True)
    assert play.records.tallies() == {"hard": Tally(1, 2, 3)}


def test_the_game_and_settings_survive_a_reload():
    store = MemoryStore()
    rig = tab(store)
    rig.act("setup:size", "13")
    rig.act("seat:second", "none")
    rig.act("setting:black_and_white", "on")
    rig.click("g7", "a1")
    rig.wait(1600)
    rig.send("visible", False)
    again = tab(store)
    assert (again.moves, again.status) == ("g7 a1", "Black to move.")
    assert again.stage.sitting.clocks == (1600, 0, 1600)
    assert stored_games(store) == ["g7 a1"]
    assert tab(store, "/other/").moves == ""


def test_looking_changes_nothing():
    store = store_with()
    tab(store, moves="a1,b2").wait(1000)
    assert store.texts == VERSION_1


def test_a_link_sets_the_game_in_progress_aside_and_says_so():
    store = store_with()
    rig = tab(store, moves="a1", opponent="none")
    assert (rig.moves, "is kept" in rig.notices) == ("a1", True)
    rig.click("b2")
    assert ["forgetFragment"] in rig.effects
    assert stored_games(store) == ["a1 b2", "h8 i9 j8 k8"]
    reloaded = tab(store)
    assert reloaded.moves == "a1 b2"
    reloaded.act("resume:1")
    assert (reloaded.moves, tab(store).moves) == ("h8 i9", "h8 i9")


def test_an_answer_by_link_goes_on_in_the_same_game():
    store = store_with()
    rig = tab(store, size="15", rule="renju", moves="h8,i9,j8,k8,a1,a2", opponent="none")
    rig.click("a3")
    assert (rig.notices, rig.stage.sitting.names[0]) == ("", "Ada")
    assert stored_games(store) == ["h8 i9 j8 k8 a1 a2 a3"]


def test_a_link_that_only_repeats_the_settings_resumes():
    assert tab(store_with(), size="15", rule="renju", lang="ko").moves == "h8 i9"


def test_a_tap_on_the_poster_is_not_played_in_a_stored_game():
    rig = tab(store_with())
    rig.send("early_tap", 200, 100, False)
    assert rig.moves == "h8 i9"


def test_two_tabs_erase_nothing_of_each_other():
    store = MemoryStore()
    tab(store, opponent="none").click("a1")
    one, other = tab(store), tab(store)
    one.click("b1")
    other.click("c1")
    one.act("setting:sound", "")
    other.act("setting:move_numbers", "on")
    one.click("d1")
    for rig in (one, other):
        rig.stage.sitting.records.add(rig.table.players, None)
        rig.send("visible", False)
    assert stored_games(store) == ["a1 b1 d1", "a1 c1"]
    play = tab(store).stage.sitting
    assert play.settings == Settings(sound=False, move_numbers=True)
    assert play.records.tallies() == {"none": Tally(drawn=2)}


@pytest.mark.parametrize("refused", [["write"], ["read", "write", "remove", "names"]])
def test_full_or_denied_storage_does_not_stop_play(refused):
    store = Refusing(*refused)
    rig = tab(store, opponent="none", moves="a1")
    rig.click("b1")
    assert "Storage is denied or full" in rig.notices
    rig.act("setup:size", "9")
    rig.act(f"resume:{rig.stage.sitting.last_set_aside}")
    assert (rig.moves, store.texts) == ("a1 b1", VERSION_1)


def test_newer_data_is_left_alone():
    newer = {key: text.replace('"version": 1', '"version": 2') for key, text in VERSION_1.items()}
    store = store_with(newer)
    rig = tab(store)
    assert "newer version" in rig.notices
    rig.act("setting:sound", "")
    rig.act("reset-records")
    rig.click("a1")
    assert rig.moves == "a1"
    assert newer.items() <= store.texts.items()


@settings(max_examples=400)
@given(
    st.sampled_from(list(VERSION_1)),
    st.integers(0, 200),
    st.integers(0, 12),
    st.sampled_from(
        ["", "null", "[]", "{}", "-1", "1e999", "true", '"x"', '"', "[" * 5000, "9" * 5000]
    ),
)
def test_damaged_data_never_stops_play_and_is_never_erased(key, at, removed, added):
    text = VERSION_1[key]
    damaged = text[: at % len(text)] + added + text[at % len(text) + removed :]
    store = store_with(VERSION_1 | {key: damaged})
    rig = tab(store)
    troubled = "stored data" in rig.notices
    for action, value in (
        ("setting:sound", "on"),
        ("reset-records", ""),
        ("restart", ""),
        ("type", "a1"),
    ):
        rig.act(action, value)
    assert rig.moves == "a1"
    assert not troubled or damaged in store.texts.values()
