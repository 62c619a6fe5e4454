import doctest
import re

import inarow
from inarow.paths import SOURCES

PAGE = SOURCES / "docs/library.md"


def test_the_pages_examples_run():
    failed, tried = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert (failed, tried) == (0, PAGE.read_text("utf-8").count(">>> "))


def test_the_example_in_help_runs():
    assert tuple(doctest.testmod(inarow)) == (0, 3)


def test_every_member_of_a_board_is_on_the_page_and_in_help():
    named = set(re.findall(r"`(\w+)[`(]", PAGE.read_text("utf-8")))
    members = {name for name in dir(inarow.Board) if not name.startswith("_")}
    assert members <= named
    assert all(getattr(inarow.Board, name).__doc__ for name in members)
