"""Storage that is old, newer, damaged, denied or full, and backups."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.storage.entries import load_json
from app.storage.settings import Settings
from tests.support.games import CASES
from tests.support.profile import Profile

X_WINS = "a1 a2 b1 b2 c1"
GAME, RECORDS = "inarow:/games/:game:gomoku:1", "inarow:/games/:records:gomoku"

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


def case(name):
    return json.loads((CASES / name).read_text("utf-8"))


def old_tab_writes(profile, key, **changes):
    profile.store.texts[key] = json.dumps(json.loads(profile.store.texts[key]) | changes)


def backup_of(tab):
    kind, name, text = tab.do("backup").effects[-1]
    assert (kind, name.endswith(".json")) == ("download", True)
    return text.encode()


def restore(tab, data):
    tab.send("file", "restore", "backup.json", data)
    return tab


def played_a_little():
    profile = Profile(VERSION_1)
    profile.tab(opponent="none", first="느릅").play(X_WINS).do("undo").play("c3")
    return profile


# Formats


def test_version_1_opens_whole():
    profile = Profile(VERSION_1)
    tab = profile.tab("gomoku")
    assert (tab.moves, len(tab.table.history.line.moves), tab.notices) == ("h8 i9", 4, "")
    assert tab.table.match.setup.options() == {"size": "15", "rule": "renju"}
    assert (tab.view.seating.players, tab.view.seating.names) == ((None, "hard"), ("Ada", ""))
    assert (tab.clocks, tab.view.settings) == ((5000, 900, 70), Settings(False, False, True, True))
    assert profile.records("gomoku") == {"hard": (1, 2, 3)}


def test_a_whole_site_of_format_1_is_carried_over_once_and_left_as_it_was():
    old = case("storage-format-1.json")
    profile = Profile(old, "/repo/")
    tab = profile.tab("gomoku")
    assert (tab.moves, tab.view.seating.names) == ("h8 h9 i9 g7", ("Oak", "느릅"))
    assert (tab.clocks, tab.view.settings) == ((251, 1634, 0), Settings(move_numbers=True))
    migrated = dict(profile.store.texts)
    assert profile.kept("gomoku") == ["h8 h9 i9 g7 i7", "j10 k11 j9"]
    assert (profile.kept("ultimate"), profile.tab("ultimate").moves) == (["e5 d4 b2"], "e5 d4 b2")
    finished = profile.tab()
    assert (finished.my_games.games[0].result, finished.view.solved) == ("first", {1})
    assert profile.store.texts == migrated
    finished.do("undo").play("c3")
    assert profile.records() == {"none": (1, 0, 0)}
    assert old.items() <= profile.store.texts.items()


def test_format_2_opens_whole():
    """The case is what this format's first release wrote: never edit it."""
    profile = Profile(case("storage-format-2.json"))
    tab = profile.tab()
    assert (tab.moves, tab.view.seating.names, tab.notices) == ("a1 a2 b1 b2 c3", ("느릅", ""), "")
    assert profile.kept() == [f"{X_WINS} | a1 a2 b1 b2 c3"]
    assert (len(tab.my_games.deleted), tab.view.solved, tab.view.settings.sound) == (1, {1}, False)
    assert (profile.kept("gomoku"), profile.records("gomoku")) == (["h8 i9 j8 k8"], {})
    profile.tab("gomoku").do("undo-reset")
    assert profile.records("gomoku") == {"hard": (1, 2, 3)}
    assert profile.records() == {("느릅", 1): (1, 0, 0)}


def test_a_tab_of_the_old_release_goes_on_and_all_that_it_does_is_kept():
    profile = Profile(VERSION_1)
    tab = profile.tab("gomoku").do("setting:move_numbers=")
    for key, changes in (
        (GAME, {"moves": "h8 i9 j8 k8 a1 a2", "shown": 6}),
        (RECORDS, {"against": {"hard": {"won": 2, "lost": 2, "drawn": 3}}}),
        (GAME, {"moves": "", "shown": 0}),
        (GAME, {"moves": "h8 g7", "shown": 2}),
        (RECORDS, {"against": {}}),
        (RECORDS, {"against": {"hard": {"won": 1, "lost": 0, "drawn": 0}}}),
        ("inarow:/games/:settings", {"sound": True}),
    ):
        old_tab_writes(profile, key, **changes)
        tab.send("stored")
    del profile.store.texts[GAME]
    assert profile.kept("gomoku") == ["h8 g7", "h8 i9 j8 k8 a1 a2"]
    assert profile.records("gomoku") == {"hard": (3, 2, 3)}
    assert tab.view.settings == Settings(black_and_white=True)


@pytest.mark.parametrize("change", [{"clocks": {"first": 1, "second": 1, "move": 1}}, {"shown": 1}])
def test_an_old_tab_that_only_looks_undoes_nothing_done_since(change):
    profile = Profile(VERSION_1)
    tab = profile.tab("gomoku").do("seat:second=none", "redo", "redo").play("a1")
    old_tab_writes(profile, GAME, **change)
    assert profile.tab("gomoku").moves == "h8 i9 j8 k8 a1"
    tab.do(f"delete:{tab.view.game_id}")
    old_tab_writes(profile, GAME, shown=3)
    assert profile.kept("gomoku") == []


def test_a_game_that_both_releases_finish_is_counted_once():
    profile = Profile(VERSION_1)
    old_tab_writes(profile, GAME, moves="h8 a1 h9 a2 h10 a3 h11 a5", shown=8)
    profile.tab("gomoku").play("h12")
    old_tab_writes(profile, GAME, moves="h8 a1 h9 a2 h10 a3 h11 a5 h7", shown=9, counted=True)
    old_tab_writes(profile, RECORDS, against={"hard": {"won": 2, "lost": 2, "drawn": 3}})
    assert profile.records("gomoku") == {"hard": (2, 2, 3)}


def test_two_tabs_that_migrate_at_once_double_nothing():
    profile = Profile(VERSION_1)
    before = dict(profile.store.texts)
    profile.tab("gomoku")
    first, profile.store.texts = profile.store.texts, before
    profile.tab("gomoku")
    profile.store.texts |= first
    assert (profile.kept("gomoku"), profile.records("gomoku")) == (
        ["h8 i9 j8 k8"],
        {"hard": (1, 2, 3)},
    )


def test_the_game_and_settings_survive_a_reload_and_belong_to_one_site():
    profile = Profile()
    tab = profile.tab("gomoku").do("new:size=13", "seat:second=none", "setting:black_and_white=on")
    tab.click("g7", "a1")
    tab.wait(1600)
    again = tab.reload()
    assert (again.moves, again.status, again.clocks) == ("g7 a1", "Black to move.", (1600, 0, 1600))
    assert tab.effects.count(["askForLastingStorage"]) == 1
    assert Profile(profile.store.texts, "/other/").tab("gomoku").moves == ""


def test_a_move_and_a_start_read_no_other_game():
    profile = Profile()
    for cell in ("a1", "a2", "a3"):
        profile.tab(opponent="none").do("restart").play(cell)
    latest, read = profile.tab().view.game_id, set()
    read_all = profile.store.read_all
    profile.store.read_all = lambda prefix: read.update(found := read_all(prefix)) or found
    profile.tab().play("b2")
    assert {key.split(":")[5] for key in read} == {latest}


# Trouble


@pytest.mark.parametrize("trouble", ["denied", "full"])
def test_the_warning_stays_while_storage_fails_and_then_everything_is_stored(trouble):
    profile = Profile()
    tab = profile.tab(opponent="none").play("a1")
    first, stored = tab.view.game_id, dict(profile.store.texts)
    profile.store.fill()
    profile.store.denied = trouble == "denied"
    for action in ("type=b1", "hint", "type=c1", "restart", "type=b2", f"resume:{first}"):
        assert "Storage is denied or full" in tab.do(action).notices
    assert (tab.moves, profile.store.texts) == ("a1 b1 c1", stored)
    assert len(restore(Profile().tab(), backup_of(tab)).my_games.games) == 2
    profile.store.denied, profile.store.room = False, None
    assert (tab.do("hint").notices, profile.kept()) == ("", ["a1 b1 c1", "b2"])


def test_erasing_deleted_games_makes_room_in_a_full_store():
    profile = Profile()
    tab = profile.tab(opponent="none")
    for cell in ("a1", "a2", "a3", "b1"):
        tab.play(cell).do("restart")
    profile.store.fill()
    tab.play("b2").do(*(f"delete:{game.id}" for game in tab.my_games.games[1:4]))
    assert "denied or full" in tab.notices
    assert (tab.do("empty-deleted").notices, profile.kept()) == ("", ["a1", "b2"])


@pytest.mark.parametrize("texts", [VERSION_1, played_a_little().store.texts], ids=["1", "2"])
def test_newer_data_is_left_alone(texts):
    newer = {key: json.dumps(json.loads(text) | {"version": 3}) for key, text in texts.items()}
    profile = Profile(newer)
    tab = profile.tab("gomoku")
    assert "newer version" in tab.notices
    tab.do("setting:sound=on", "reset-records", "type=a1", "empty-deleted")
    assert tab.moves == "a1"
    assert newer.items() <= profile.store.texts.items()


@settings(max_examples=300)
@given(
    st.sampled_from([VERSION_1, case("storage-format-2.json")]),
    st.integers(0, 50),
    st.integers(0, 500),
    st.integers(0, 12),
    st.sampled_from(
        ["", "null", "[]", "{}", "-1", "1e999", "true", '"x"', '"', "[" * 5000, "9" * 5000, "h8"]
    ),
)
def test_damaged_data_never_stops_play_and_is_never_erased(texts, which, at, removed, added):
    key = sorted(texts)[which % len(texts)]
    text = texts[key]
    damaged = text[: at % len(text)] + added + text[at % len(text) + removed :]
    profile = Profile(texts | {key: damaged})
    tab = profile.tab("gomoku" if "gomoku" in key else "tic-tac-toe")
    troubled = "stored data" in tab.do("tab:games").notices
    for action in ("backup", "setting:sound=on", "reset-records", "restart", "seat:first=none"):
        tab.act(*action.split("="))
    tab.act("type", "a1")
    assert tab.moves == "a1"
    assert not troubled or damaged in profile.store.texts.values()


def test_a_stored_game_that_breaks_the_rules_is_reported_when_asked_for_and_left_alone():
    texts = case("storage-format-2.json")
    texts = {key: text.replace("h8 i9 j8 k8", "h8 h8 j8 k8") for key, text in texts.items()}
    profile = Profile({key: text for key, text in texts.items() if ":latest:" not in key})
    tab = profile.tab("gomoku")
    tab.do(f"resume:{tab.my_games.games[0].id}")
    assert ("damaged" in tab.notices, tab.moves, tab.my_games.games) == (True, "", ())
    assert any("h8 h8" in text for text in profile.store.texts.values())


def test_damage_that_is_met_on_the_way_to_a_command_is_still_told():
    profile = Profile()
    tab = profile.tab()
    profile.store.texts["inarow:2:/games/:setting:sound"] = "{"
    assert "damaged" in tab.do("restart").notices


def test_nesting_is_measured_outside_strings():
    assert load_json(json.dumps(["[" * 99 + '\\"{'] + [[]] * 99))[1:] == [[]] * 99
    for text in ("[" * 33 + "]" * 33, '["]]]",' * 33, '["\\\\",' * 33):
        with pytest.raises(ValueError, match="nested too deeply"):
            load_json(text)


# Backups


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("control", ["restore", "open"])
def test_a_backup_brings_everything_to_another_browser(encoding, control):
    source, target = played_a_little(), Profile()
    edited = json.dumps(json.loads(backup_of(source.tab())), indent=2, ensure_ascii=False)
    tab = target.tab(opponent="none").play("c1")
    for _ in range(2):
        tab.send("file", control, "b.json", edited.replace("\n", "\r\n").encode(encoding))
        assert tab.notices.startswith("The backup is restored, with 2 games.")
    assert (tab.moves, tab.view.settings) == ("c1", source.tab().view.settings)
    assert target.kept() == [*source.kept(), "c1"]
    assert (target.records(), target.records("gomoku")) == (source.records(), {"hard": (1, 2, 3)})
    assert target.tab("gomoku").moves == "h8 i9"


def test_restoring_brings_back_what_was_deleted_or_reset_and_keeps_later_moves():
    profile = played_a_little()
    tab = profile.tab()
    data, records = backup_of(tab), profile.records()
    tab.play("c1").do(f"delete:{tab.view.game_id}", "reset-records")
    restore(tab, data)
    assert (profile.kept(), profile.records()) == ([f"{X_WINS} | a1 a2 b1 b2 c3 c1"], records)


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda data: data[:300], "cut short or damaged"),
        (lambda data: b"", "not a backup"),
        (lambda data: b"[1]", "not a backup"),
        (lambda data: b"a1 a2", "not a backup"),
        (lambda data: b"\x89PNG\r\n\x1a\n\xff", "not a backup"),
        (lambda data: data.replace(b'"version": 2', b'"version": 3', 1), "newer version"),
        (lambda data: data + b" " * 20_000_000, "over 20 MB"),
    ],
)
def test_a_bad_backup_is_named_and_changes_nothing(spoil, said):
    profile = Profile()
    tab = restore(profile.tab(), spoil(backup_of(played_a_little().tab())))
    assert (tab.notices.startswith("backup.json was not opened."), said in tab.notices) == (
        True,
        True,
    )
    assert profile.store.texts == {}


def test_the_readable_part_of_a_backup_is_restored():
    profile, data = Profile(), backup_of(played_a_little().tab())
    tab = restore(profile.tab(), data.replace(b"h8 i9", b"h8 z99"))
    assert "One of its entries could not be read" in tab.notices
    assert (len(profile.kept()), profile.kept("gomoku")) == (1, [])
