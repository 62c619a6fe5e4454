"""Share's builder, and the snippets and files that it writes."""

import re
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from app.catalogue import BOARDS
from game.position import Side
from inarow.cli import main
from scenes.kit.marks import mark_strokes
from scenes.kit.painter import Painter
from scenes.kit.shapes import Group, Ink, Path
from scenes.kit.svg import to_svg
from stage.desk import Fetch
from stage.embedding import SEAM, Embedding
from stage.environment import Environment
from stage.portrait import portrait
from stage.sketch import sketch
from stage.tags import read_svg
from tests.support.rig import Rig, text_of

SITE = "https://example.org/games/"
HOSTED = Environment(site=SITE, controls=True)
AS_IT_IS = {"theme": "dark", "ui": "full", "load": "visible"}
OPENINGS = {"gomoku": "h8,i9,j9", "ultimate": "e5,d4,a1", "nested": "e5,d4,a1"}


class Tags(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.found.append((tag, {name: text or "" for name, text in attributes}))

    def first(self, wanted):
        return next((attributes for tag, attributes in self.found if tag == wanted), None)


def opened(rig, **looks):
    rig.act("tab:share")
    rig.press(rig.stage.words("builder.title"))
    for name, value in looks.items():
        rig.act(f"builder:{name}", value)
    return rig


def copied(rig):
    rig.act("copy-snippet")
    assert rig.effects[-1] == ["copy", next(rig.shown("textarea"))[1]["value"]]
    return rig.effects[-1][1]


def downloads(rig):
    return [effect[1:] for effect in rig.effects if effect[0] == "downloadPage"]


def downloaded(rig, site):
    """What stage/web/download-page.js makes of a request with no loops."""
    rig.act("builder:download")
    board, address, seam, regions = downloads(rig)[-1]
    assert address == SITE
    parts = site[f"single/{board}.html"].decode().split(seam)
    parts[1::2] = regions
    return seam.join(parts).encode()


@pytest.mark.parametrize("board", ["gomoku", "heat"])
def test_closed_it_is_one_button(board):
    rig = Rig(board, HOSTED)
    rig.act("tab:share")
    assert rig.text("embedding") == "Embed or download"
    assert list(opened(rig).shown("inarow-board"))
    rig.press("Close")
    assert not list(rig.shown("inarow-board"))
    assert rig.effects[-1] == ["focus", "[data-do='builder:open']"]


def test_the_preview_has_the_snippets_attributes_and_poster():
    rig = Rig("heat", HOSTED._replace(theme="light"), moves="b2 a1", search_depth=3, lang="ko")
    wanted = {"board": "heat", "moves": "b2,a1", "lang": "ko", "search_depth": "3"}
    first = Tags(copied(opened(rig))).first("inarow-board")
    assert first == wanted | AS_IT_IS | {"theme": "light", "controls": ""}

    looks = {"theme": "auto", "ui": "bare", "load": "touch"}
    snippet = Tags(copied(opened(rig, **looks)))
    assert snippet.first("script") == {"type": "module", "src": f"{SITE}embed.js"}
    assert snippet.first("inarow-board") == wanted | looks
    _, shown, poster = next(rig.shown("inarow-board"))
    assert {name.lower(): text for name, text in shown.items() if name != "key"} == wanted | looks
    assert poster[1]["data-options"] == "board=heat&moves=b2,a1&lang=ko&search_depth=3&ui=bare"
    assert snippet.first("svg")["data-options"] == poster[1]["data-options"]


def test_it_keeps_its_position_while_the_board_plays_on():
    rig = opened(Rig("chalk", HOSTED))
    preview, snippet, moves = next(rig.shown("inarow-board")), copied(rig), rig.moves
    rig.act("handed-over", "copied")
    rig.until(lambda: rig.moves != moves)
    assert next(rig.shown("inarow-board")) == preview
    assert rig.text("ways-out").startswith("Copied.")
    assert copied(rig) == snippet


def test_a_board_caught_playing_itself_can_be_shared_from_the_start():
    rig = Rig("heat", HOSTED, search_depth=3)
    rig.until(lambda: rig.moves)
    here = copied(opened(rig, load="touch"))
    position = Tags(here).first("inarow-board")
    assert position.pop("moves")
    assert Tags(copied(opened(rig, opens="empty"))).first("inarow-board") == position
    assert "moves" not in copied(opened(rig, ui="bare"))
    assert copied(opened(rig, opens="here", ui="full")) == here


def test_the_file_of_a_board_from_the_start_brings_its_loop():
    rig = opened(Rig("heat", HOSTED, moves="b2"), opens="empty", load="touch")
    rig.act("builder:download")
    assert "inarow-loop-dark-full" in "".join(downloads(rig)[0][-1])


@pytest.mark.parametrize(
    ("board", "moves", "offered"),
    [("heat", "b2", True), ("heat", "", False), ("gomoku", "h8", False)],
)
def test_only_a_position_on_one_of_the_nine_boards_can_be_left_out(board, moves, offered):
    rig = opened(Rig(board, HOSTED, moves=moves))
    assert ("Opening" in rig.text("choices")) is offered
    assert (copied(rig) != copied(opened(rig, opens="empty"))) is offered


def test_a_game_that_ends_behind_it_does_not_hide_it():
    rig = Rig("tic-tac-toe", HOSTED, opponent="best", moves="a1 b2 a2 a3")
    rig.click("c3")
    opened(rig).until(lambda: rig.table.match.position.over)
    assert list(rig.shown(class_="open"))


@pytest.mark.parametrize("board", BOARDS)
def test_a_board_as_it_usually_opens_needs_no_poster(board):
    snippet = copied(opened(Rig(board, HOSTED)))
    assert [tag for tag, _ in Tags(snippet).found] == ["script", "inarow-board"]
    assert set(Tags(snippet).first("inarow-board")) <= {"board", "controls", *AS_IT_IS}


@pytest.mark.parametrize(
    ("board", "options"),
    [
        ("gomoku", {"size": 9}),
        ("gomoku", {"puzzle": 3}),
        ("heat", {"search_depth": 3}),
        ("tic-tac-toe", {"opponent": "link", "moves": "b2", "first": "Ann", "series": "1-0-0"}),
    ],
)
def test_it_carries_what_the_link_carries_with_a_poster(board, options):
    rig = opened(Rig(board, HOSTED, **options))
    tags = Tags(copied(rig))
    carried = {k: v for k, v in tags.first("inarow-board").items() if k not in AS_IT_IS}
    carried.pop("controls", None)
    by_link = Rig(board, HOSTED, link=rig.link_options)
    assert Rig(carried.pop("board"), HOSTED, **carried).link == by_link.link
    assert tags.first("svg")["slot"] == "poster"


def test_names_stay_text(site):
    name = f"\"><b x=1>{SEAM}&amp;'"
    rig = opened(Rig("tic-tac-toe", HOSTED, opponent="none", moves="b2", first=name))
    page = downloaded(rig, site).decode()
    assert page.count(SEAM) == 6
    for html in copied(rig), "".join(page.split(SEAM)[1::2]):
        assert (Tags(html).first("inarow-board")["first"], Tags(html).first("b")) == (name, None)


@pytest.mark.parametrize("board", BOARDS)
def test_posters_are_short_and_need_no_style(board):
    options = {"moves": OPENINGS.get(board, "b2,a1,c3")}
    html = portrait(board, options, "light", "full").html()
    assert len(html) < (4_000 if BOARDS[board].is_game else 12_000)
    assert "style" not in html
    ids = {one.get("id") for one in ElementTree.fromstring(html).iter()}
    assert set(re.findall(r"url\(#([^)]+)", html)) <= ids
    for other in ({}, "light", "full"), (options, "dark", "full"):
        assert re.sub(r"p\w+-", "", html) != re.sub(r"p\w+-", "", portrait(board, *other).html())


def test_a_sketch_puts_each_shape_where_its_groups_would():
    line = Path("path", Ink("#fff", 2), [(0, 0, 10, 5)], False)
    inner = Group("group", [line, line._replace(ink=Ink("#fff", alpha=0.05))], 1, 2, 1, 0, 1, None)
    assert sketch([Group("group", [inner], 100, 50, 2, 0, 0.5, None)]) == [
        Path("path", Ink("#fff", 4, alpha=0.5), [(102, 54, 122, 64)], False)
    ]


def test_a_sketch_keeps_a_tiny_ring_round():
    ring = Path("path", Ink("#fff"), mark_strokes(Side.SECOND, 0, 0, 3, segments=12), False)
    ((kept,),) = (one.strokes for one in sketch([ring]))
    assert (min(kept[::2]) < -2, max(kept[::2]) > 2, len(kept) >= 14) == (True, True, True)


def test_reading_a_picture_loses_nothing():
    painter = Painter()
    Rig("tree", moves="b2", lang="ko").scene.draw(painter)
    svg = to_svg(painter.shapes, "tree")
    assert read_svg(svg).html() == svg


@pytest.mark.parametrize(
    ("board", "options", "looks", "flags"),
    [
        (
            "gomoku",
            {"size": 15, "moves": "h8 i9", "first": "Ann", "lang": "ko"},
            {"theme": "light", "ui": "compact", "load": "touch"},
            "--first Ann --lang ko --size 15 --rule freestyle --opponent medium --moves h8,i9",
        ),
        ("heat", {"search_depth": 3}, AS_IT_IS, "--search-depth 3 --controls"),
        ("chalk", {}, {"theme": "auto", "ui": "bare", "load": "visible"}, ""),
    ],
)
def test_the_download_is_the_page_that_export_writes(site, tmp_path, board, options, looks, flags):
    page = downloaded(opened(Rig(board, HOSTED, **options), **looks), site)
    words = [*flags.split(), *(f"--{name}={value}" for name, value in looks.items())]
    assert main(["export", board, "-o", str(tmp_path / "a.html"), *words]) == 0
    assert (tmp_path / "a.html").read_bytes() == page


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_file_of_a_new_game_remembers(language):
    rig = opened(Rig("gomoku", HOSTED._replace(languages=[language])))
    rig.act("builder:download")
    assert "remember" in Tags("".join(downloads(rig)[0][-1])).first("inarow-board")


def test_a_file_has_its_own_title_theme_and_poster():
    options = {"moves": "h8", "first": "Ann", "second": "Bo"}
    root, title, body = Embedding(BOARDS["gomoku"], options, {"theme": "light"}).regions()
    assert title == "<title>Gomoku · Ann – Bo</title>"
    assert (
        Tags(root).first("html")["data-theme"] == Tags(body).first("svg")["data-theme"] == "light"
    )
    assert "remember" not in Tags(body).first("inarow-board")
    assert "<svg" not in Embedding(BOARDS["gomoku"], {"puzzle": "daily"}).regions()[-1]


@pytest.mark.parametrize("outcome", sorted(set(Fetch) - {Fetch.UNDER_WAY}))
def test_one_download_at_a_time_and_a_word_on_how_it_ended(outcome):
    rig = opened(Rig("ultimate", HOSTED))
    rig.press("Download as one file").act("builder:download")
    assert len(downloads(rig)) == 1
    assert rig.text("ways-out").startswith("Fetching ultimate.html…")
    rig.press("Close").act("builder:fetched", outcome)
    assert rig.stage.words(f"builder.file.{outcome}", name="ultimate.html") in rig.text("embedding")
    opened(rig).press("Download as one file")
    assert len(downloads(rig)) == 2


def test_stale_and_unknown_steps_are_ignored():
    rig = Rig("heat", HOSTED)
    for step, value in ("download", ""), ("theme", "light"), ("fetched", "saved"), ("close", ""):
        rig.act(f"builder:{step}", value)
    rig.act("copy-snippet")
    assert rig.effects == []
    assert copied(opened(rig)) == copied(opened(rig, theme="pink", size="9"))


def test_a_single_file_says_why_it_has_no_builder():
    rig = Rig("gomoku")
    rig.act("tab:share")
    rig.act("builder:open")
    assert text_of(next(rig.shown(class_="embedding"))).startswith("This file cannot copy itself.")
    assert rig.effects == []
