"""The manual says what the code does."""

import re
import shlex
import sys
from types import ModuleType

import pytest

from app import catalogue
from app.catalogue import SHOWCASE, Board
from app.languages import en
from app.options import COMMON_OPTIONS
from game.files.formats import read_file
from game.notation import move_names
from game.setup import CLASSIC
from inarow import cli
from inarow.paths import SOURCES
from scenes.kit.params import parameters
from tests.support.rig import Rig

DOCS = SOURCES / "docs"
PAGES = [SOURCES / "README.md", *sorted(DOCS.glob("*.md"))]


def code_block(page, language):
    return re.search(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)[1]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / (path or page.name)
        assert target.is_file(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    listed = re.findall(r"\(docs/([\w-]+\.md)", PAGES[0].read_text("utf-8"))
    assert set(listed) == {page.name for page in PAGES[1:]}


def test_every_parameter_is_listed_with_its_default_and_range():
    row = r"^\| `([\w-]+)` \| `(\w+)` \| (\S+) \| (\S+) \| (\S+) \|"
    listed = re.findall(row, (DOCS / "boards.md").read_text("utf-8"), re.MULTILINE)
    assert listed == [
        (board.name, name, *(f"{value:g}" for value in (one.default, *one.range[:2])))
        for board in SHOWCASE
        for name, one in parameters(board.scene.defaults).items()
    ]


def test_every_option_is_listed():
    section = (DOCS / "embedding.md").read_text("utf-8").partition("## Options")[2]
    assert re.findall(r"^\| `(\w+)`", section, re.MULTILINE) == [*COMMON_OPTIONS, "puzzle"]


def test_the_sample_game_file_opens():
    record = read_file(code_block("formats.md", "text").encode(), CLASSIC)
    assert move_names(record.match) == ["h8", "h9", "i9", "g7"]
    assert record.names == ("Black", "White")


def test_the_analyse_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game.sgf").write_text("(;GM[4]SZ[15];B[hh];W[hi])", "utf-8")
    for line in code_block("command-line.md", "sh").splitlines():
        assert cli.main([*shlex.split(line)[2:], "--ms", "0"]) == 0, line


def test_the_tenth_board_works_as_written(monkeypatch):
    module = ModuleType("scenes.ripple")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    exec(code_block("adding-a-board.md", "python"), vars(module))
    monkeypatch.setitem(catalogue.BOARDS, "ripple", Board("ripple", "Ripple", seed=101))
    monkeypatch.setitem(en.MESSAGES, "ripple.title", "Ripple")
    rig = Rig("ripple", opponent="none", ripple_r=100)
    rig.click("b2")
    rig.wait(300)
    rippling = len(rig.shapes())
    rig.rest()
    assert rig.moves == "b2"
    assert rippling == len(rig.shapes()) + 1
