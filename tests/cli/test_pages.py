"""The templates: what they escape, and what they refuse."""

import re

import pytest
from jinja2 import UndefinedError

from app.catalogue import BOARDS, SHOWCASE
from inarow.site.templating import render
from scenes.kit.params import parameters
from stage.embedding import Embedding
from tests.support.boards import STEPPING


def test_whatever_is_put_in_a_page_is_escaped():
    hostile = '"><script>{{ 1 }}&'
    regions = Embedding(BOARDS["heat"], {"moves": hostile}).regions()
    parts = {"regions": regions, "poster": "", "style": "a>b{}", "script": "", "notices": {}}
    page = render("single-linked.html", **parts, site=hostile).decode()
    assert (page.count("&gt;&lt;script&gt;{{ 1 }}&amp;"), hostile[:10] in page) == (2, False)
    assert ("<svg " in page, "a>b{}" in page, " remember" in page) == (True, True, False)


def test_a_missing_value_stops_the_build():
    with pytest.raises(UndefinedError, match="about"):
        render("404.html", root="./")


def test_every_board_of_the_site_remembers_its_game(site):
    pages = ["index.html", *(board.page for board in BOARDS.values())]
    tags = [tag for page in pages for tag in re.findall(rb"<inarow-board [^>]*", site[page])]
    assert len(tags) == len(SHOWCASE) + len(BOARDS)
    forgetful = [tag.split(b'"')[1].decode() for tag in tags if b"remember" not in tag.split()]
    assert forgetful == STEPPING * 2, "a search has no game to remember"


def test_next_leads_through_every_board_and_previous_leads_back(site):
    def onward(page, way):
        return re.search(rf'rel="{way}" href="\.\./([^"]+)', site[page].decode())[1]

    visited = [SHOWCASE[0].page]
    for _ in SHOWCASE:
        visited.append(onward(visited[-1], "next"))
        assert onward(visited[-1], "prev") == visited[-2]
    assert sorted(visited[1:]) == sorted(board.page for board in SHOWCASE)


def test_the_typeface_is_preloaded_and_kept_offline(site):
    (font,) = (path for path in site if path.endswith(".woff2"))
    assert f'rel="preload" href="../{font}"'.encode() in site["play/gomoku.html"]
    assert font.encode() in site["sw.js"]


def test_every_default_is_a_step_of_its_slider_so_that_a_reset_reaches_it():
    for board in SHOWCASE:
        for name, _, (low, _, step), default in parameters(board.scene.defaults).values():
            steps = (default - low) / step
            assert steps == pytest.approx(round(steps)), (board.name, name)
