"""Bots in storage, in files and in links."""

import random
import zlib
from base64 import urlsafe_b64encode

import pytest

from app.bots.asking import LONGEST_SOURCE
from app.lab.programs import file_name
from app.storage.store import MemoryStore, StoreError
from tests.lab.rig import LIBRARY, LabRig
from tests.support.rig import nodes_in

MINE = "def choose(board):\n    return board.legal[0]  # 첫 칸, é\n"


class FullStore(MemoryStore):
    def write(self, key, text):
        raise StoreError


def test_several_bots_outlast_a_reload_and_each_tab_comes_back_to_its_own():
    lab = LabRig().type(MINE).press("New", "Monte Carlo").act("file:rename", "rollo.py")
    other = lab.other_tab().open("my_bot.py").type(MINE + "#")
    assert list(lab.reloaded().bots) == ["my_bot.py", "rollo.py"]
    assert lab.reloaded().code == LIBRARY.examples["monte-carlo"]
    assert other.reloaded().code == MINE + "#"
    assert all(key.startswith("inarow:lab:/:") for key in lab.shared.texts)


def test_a_bot_that_this_release_stored_opens():
    store = MemoryStore()
    store.texts["inarow:lab:/:bot:0a"] = (
        '{"name":"ada","source":"x = 1","game":"renju","exercise":"threats","passed":true,'
        '"from_link":false,"deleted":false,"id":"0a","changed_ms":5,"version":1}'
    )
    lab = LabRig(shared=store)
    assert (lab.bots, lab.code, lab.match.setup.rule) == ({"ada.py": "0a"}, "x = 1", "renju")
    assert "7. Threats in Gomoku Passed" in lab.buttons()


@pytest.mark.parametrize("text", ['{"version":2}', '{"version":1,"name":5}', "[" * 5000])
def test_what_cannot_be_read_is_named_and_left_alone(text):
    store = MemoryStore()
    store.texts["inarow:lab:/:bot:0a"] = text
    lab = LabRig(shared=store)
    assert "damaged, or from a newer version" in lab.notices
    lab.press("Delete", "New", "Erase these for good")
    assert store.texts["inarow:lab:/:bot:0a"] == text


def test_an_example_is_copied_again_only_once_it_has_been_changed():
    lab = LabRig({"example": "minimax"}).press("New", "Minimax")
    assert list(lab.bots) == ["minimax.py"]
    lab.type(MINE).press("New", "Minimax")
    assert (list(lab.bots), lab.open("minimax.py").code) == (["minimax.py", "minimax_2.py"], MINE)


def test_deleting_can_be_undone_even_after_a_reload():
    lab = LabRig().type(MINE).press("Delete")
    assert (lab.code, "my_bot.py is deleted." in lab.notices) == (LIBRARY.blank, True)
    again = lab.reloaded().press("New", "Restore my_bot.py")
    assert (again.code, list(again.bots)) == (MINE, ["my_bot.py"])
    assert again.press("Delete", "Bring it back").code == MINE
    again.press("Delete", "New", "Erase these for good")
    assert not any("legal[0]" in text for text in lab.shared.texts.values())


def test_a_restored_bot_never_displaces_one_that_has_been_written_since():
    lab = LabRig().type(MINE).press("Delete")
    lab.other_tab().type("since")
    lab.press("Bring it back")
    assert [lab.send("stored").open(name).code for name in lab.bots] == ["since", MINE]


def test_each_pupils_file_is_kept_and_a_bad_one_among_them_is_named():
    lab = LabRig().press("New")
    for name, data in (("ann.py", MINE), ("bad.py", "\0"), ("bob.py", MINE), ("ann.py", MINE)):
        lab.send("file", "open", name, data.encode())
    assert (list(lab.bots), "bad.py" in lab.notices) == (["ann.py", "bob.py", "my_bot.py"], True)


def test_a_second_tab_follows_edits_and_a_clash_keeps_both():
    lab = LabRig()
    other = lab.other_tab()
    lab.type(MINE)
    assert other.send("stored").code == MINE
    lab.type("one")
    other.act("file:rename", "ada")
    assert other.code == "one", "a rename must not put back the code that it last saw"
    lab.type("two")
    assert "kept as ada_2.py" in other.type("three").notices
    assert other.type("four").code == "four"
    lab.send("stored")
    assert [lab.open(name).code for name in lab.bots] == ["two", "four"]


def test_an_edit_outranks_another_tabs_delete_and_cleared_storage():
    lab = LabRig().type(MINE)
    lab.other_tab().press("Delete")
    assert lab.type("kept").reloaded().code == "kept"
    lab.shared.texts.clear()
    assert lab.send("stored").other_tab().code == "kept"


def test_without_storage_the_lab_works_says_so_and_leaves_a_link_in_the_address():
    lab = LabRig(LabRig().type(MINE).link(), FullStore(), FullStore())
    assert "not saving your bots" in lab.notices
    assert ["forgetFragment"] not in lab.effects
    assert lab.press("New", "Blank bot").send("stored").open("my_bot.py").code == MINE


@pytest.mark.parametrize(
    "data",
    [
        MINE.encode(),
        MINE.replace("\n", "\r\n").encode("utf-8-sig"),
        MINE.replace("\n", "\r\n").encode("utf-16"),
        MINE.replace("\n", "\r").encode(),
    ],
    ids=["clean", "windows", "utf-16", "cr"],
)
def test_a_file_opens_as_saved_and_downloads_as_written(data):
    lab = LabRig().send("file", "open", "내 봇.PY", data).press("Download as .py")
    assert lab.effects[-1] == ["download", "내 봇.py", MINE]
    assert lab.click("b2").moves == "b2 a3"


def test_a_files_coding_line_is_honoured():
    source = "# -*- coding: cp949 -*-\nprint('오목')\n"
    assert LabRig().send("file", "open", "old.py", source.encode("cp949")).code == source


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("a.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "“a.png” is not a Python file"),
        ("a.ipynb", b'{"cells": []}', "“a.ipynb” is not a Python file"),
        ("big.py", b"#" * (LONGEST_SOURCE + 1), "longer than the 100,000 characters"),
    ],
    ids=["picture", "notebook", "long"],
)
def test_a_file_that_is_no_bot_changes_nothing(name, data, said):
    lab = LabRig().type(MINE).send("file", "open", name, data)
    assert (said in lab.notices, lab.code, len(lab.bots)) == (True, MINE, 1)


@pytest.mark.parametrize(
    ("typed", "name"),
    [("../a/b.py", "_a_b"), ("  ", "my_bot"), ("<b>\n", "_b_"), ("x" * 99, "x" * 40)],
)
def test_names_suit_any_file_system(typed, name):
    assert file_name(typed) == name


def test_code_from_a_link_is_shown_and_runs_only_when_asked():
    link = LabRig().type(MINE).act("file:rename", "a&b=c").act("set:game", "ultimate").link()
    opened = LabRig(link)
    assert (opened.code, list(opened.bots)) == (MINE, ["a&b=c.py"])
    assert ["forgetFragment"] in opened.effects
    for lab in (opened, opened.reloaded()):
        lab.click("e5").act("set:side", "second").act("new-game").type(MINE + "\n")
        assert (lab.calls, "came in a link" in lab.notices) == (0, True)
    lab.press("Play the bot")
    assert (lab.match.setup.game, lab.moves, lab.notices) == ("ultimate", "a9", "")


def test_a_link_never_replaces_a_bot_and_opening_it_twice_makes_one():
    link, lab = LabRig().type(MINE).link(), LabRig().type("my own")
    again = lab.reloaded(link).reloaded(link)
    assert [again.open(name).code for name in again.bots] == ["my own", MINE]


def test_each_bot_gets_a_python_of_its_own():
    lab = LabRig().click("b2")
    assert lab.press("New", "Random").restarts == 2
    assert lab.press("New", "Minimax").restarts == 2, "one that has run nothing will do"


def test_bad_links_name_their_fault():
    code = LabRig().type(MINE).link()["code"]
    bomb = urlsafe_b64encode(zlib.compress(b"#" * 50_000_000)).decode()
    for link, said in (
        *(({"code": code[:end]}, "cut short or damaged") for end in (0, 1, 17, len(code) - 3)),
        ({"code": "안녕" + code[::-1]}, "cut short or damaged"),
        ({"bot": "ada"}, "cut short or damaged"),
        ({"code": bomb}, "longer than the 100,000"),
        ({"exercise": "chess"}, "no exercise or example called “chess”"),
    ):
        lab = LabRig(link)
        assert (said in lab.notices, lab.code) == (True, LIBRARY.blank), said


@pytest.mark.parametrize("seed", range(3))
def test_any_use_in_two_tabs_loses_no_code(seed):
    """Controls are pressed even after they have gone from the page."""
    chance, first = random.Random(seed), LabRig()
    tabs, latest, seen = [first, first.other_tab()], {}, []
    for lab in tabs:
        lab.answers_at_once = False
    for step in range(250):
        lab = chance.choice(tabs)
        seen = seen[-40:] + [
            (
                one[1]["data-do"],
                chance.choice(list(option_values(one)) or [one[1].get("value", "")]),
            )
            for one in (*lab.shown("button"), *lab.shown("select"))
            if one[1].get("data-do") not in (None, "file:empty-deleted", "set:game")
        ]
        roll = chance.random()
        if roll < 0.2:
            lab.type(f"{MINE}# {step}")
            latest[lab.editor[0]] = lab.code
        elif roll < 0.3:
            lab.send("stored").wait(300)
        elif roll < 0.4:
            lab.send("activate", chance.randrange(9))
        elif lab.call and roll < 0.6:
            lab.call = None
            lab.send("gave-up", "crash")
        else:
            lab.act(*chance.choice(seen))
    shelf = first.other_tab().lab.shelf
    kept = {one.id: one.source for one in (*shelf.programs, *shelf.deleted)}
    assert latest.items() <= kept.items()
    assert len(latest) > 1


def option_values(control):
    return (one[1]["value"] for one in nodes_in([control], "option"))
