"""The templates: what they escape, and what they refuse."""

import re

import pytest
from jinja2 import UndefinedError

from app.catalogue import BOARDS, SHOWCASE
from inarow.site.templating import render


def test_whatever_is_put_in_a_page_is_escaped():
    hostile = '"><script>{{ 1 }}&'
    parts = {
        "board": BOARDS["heat"],
        "poster": "<svg/>",
        "style": "a>b{}",
        "script": "",
        "notices": {},
    }
    page = render("single-linked.html", **parts, options={"moves": hostile}, site=hostile).decode()
    assert page.count("&#34;&gt;&lt;script&gt;{{ 1 }}&amp;") == 2
    assert ("<svg/>" in page, "a>b{}" in page, " remember" in page) == (True, True, False)


def test_a_missing_value_stops_the_build():
    with pytest.raises(UndefinedError, match="assets"):
        render("404.html", root="./")


def test_every_board_of_the_site_remembers_its_game(site):
    pages = ["index.html", *(board.page for board in BOARDS.values())]
    tags = [tag for page in pages for tag in re.findall(rb"<inarow-board [^>]*", site[page])]
    assert len(tags) == 1 + len(SHOWCASE) + len(BOARDS)
    assert all(b"remember" in tag.split() for tag in tags)
