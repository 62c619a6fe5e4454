"""Single files and embeds in other people's pages."""

import pytest
from playwright.sync_api import expect

from app.catalogue import BOARDS
from inarow.cli import main
from tests.support.policies import stated_policy
from tools.browser import BoardOnPage
from tools.hosting import Host

HOSTILE_CSS = """<style>html { font-size: 4px }
* { color: red !important; line-height: 4 !important;
letter-spacing: 9px !important; direction: rtl } canvas, button, p, div { display: none !important }
inarow-board { display: inline; width: 500px }</style>"""


@pytest.fixture
def foreign(visitor):
    """Opens some HTML on another origin."""
    with Host({}, "/") as other:
        visitor.origins.append(other.url)

        def open_page(body, policy=None):
            other.files["index.html"] = f"<!doctype html><title>Blog</title>{body}".encode()
            other.files["favicon.ico"] = b""
            other.headers |= {"Content-Security-Policy": policy} if policy else {}
            page = visitor.new_page()
            page.goto(other.url)
            return page

        yield open_page


def embed_script(visitor):
    return f'<script type="module" src="{visitor.host.url}embed.js"></script>'


def from_disk(visitor, path):
    visitor.origins.append(path.as_uri())
    page = visitor.new_page()
    page.goto(path.as_uri())
    return BoardOnPage(page)


@pytest.mark.parametrize("name", BOARDS)
def test_a_single_file_runs_from_disk_with_no_request(visitor, site, tmp_path, name):
    path = tmp_path / f"{name}.html"
    path.write_bytes(site[f"single/{name}.html"])
    shown = from_disk(visitor, path).wait_for()
    shown.element.evaluate("(board) => board.setAttribute('opponent', 'none')")
    shown.wait_for().canvas.press("Enter")
    expect(shown.status).to_contain_text("played")
    assert visitor.requests == [path.as_uri()]


def test_a_single_file_runs_in_a_sandbox(visitor, foreign):
    source = f"{visitor.host.url}single/gomoku.html#size=15"
    page = foreign(
        f'<iframe sandbox="allow-scripts" src="{source}" width="900" height="700"></iframe>'
    )
    shown = BoardOnPage(page, frame=page.frames[1]).wait_for()
    shown.click(240, 150)
    expect(shown.status).to_contain_text("Blue played")
    assert visitor.host.requests == ["single/gomoku.html"]


def test_a_truncated_single_file_says_so(visitor, site, tmp_path):
    path = tmp_path / "half.html"
    path.write_bytes(site["single/spring.html"][:3_000_000])
    expect(from_disk(visitor, path).wait_for("failed").status).to_contain_text(
        "half.html arrived incomplete"
    )


@pytest.mark.parametrize("linked", [False, True])
def test_export_bakes_options_in(visitor, tmp_path, linked):
    path = tmp_path / "lesson.html"
    flags = ["--linked", visitor.host.url + "index.html"] if linked else []
    assert (
        main(
            [
                "export",
                "heat",
                "--moves",
                '"B2" b3',
                "--search-depth=3",
                "--lang",
                "ko",
                *flags,
                "-o",
                str(path),
            ]
        )
        == 0
    )
    assert path.stat().st_size <= (300_000 if linked else 7_500_000)
    shown = from_disk(visitor, path).wait_for()
    expect(shown.canvas).to_contain_text("b3, O")
    expect(shown.canvas).to_contain_text("탐색 범위 안에 승부 없음")
    assert bool(visitor.host.requests) == linked


def test_embeds_load_when_near_share_one_interpreter_and_leak_nothing(visitor, foreign):
    page = foreign(
        f"""{HOSTILE_CSS}<script>var before = Object.getOwnPropertyNames(globalThis), heard = [];
        for (const type of ["inarow-move", "inarow-result"])
          addEventListener(type, ({{ detail }}) => heard.push(detail.cell ?? detail.result));
        </script>
        {embed_script(visitor)}<section style="height: 3000px"></section>
        <inarow-board id="game" board="tic-tac-toe" opponent="none"
          moves="a1 a2 b1 b2"></inarow-board>
        <inarow-board id="odd" board="chess"></inarow-board>
        <inarow-board id="heat" board="heat" search-depth="3" controls></inarow-board>"""
    )
    game = BoardOnPage(page, "#game").wait_for("loading")
    expect(BoardOnPage(page, "#odd").wait_for("failed").status).to_contain_text(
        "no board called “chess”"
    )
    page.keyboard.press("ArrowDown")
    page.wait_for_function("scrollY > 0")
    assert not any(path.startswith("runtime/") for path in visitor.host.requests)

    game.element.scroll_into_view_if_needed()
    game.wait_for().click(330, 240)
    expect(game.status).to_have_css("color", "rgb(246, 239, 220)")
    expect(game.status).to_have_css("letter-spacing", "normal")
    assert game.element.locator(".board").bounding_box()["width"] == 500
    assert game.element.locator(".frame").bounding_box()["width"] == 462
    assert page.evaluate("heard") == ["c1", "first"]

    heat = BoardOnPage(page, "#heat")
    heat.element.scroll_into_view_if_needed()
    expect(heat.wait_for().element.get_by_label("Look ahead")).to_have_value("3")
    assert sum(path.startswith("runtime/wasm.") for path in visitor.host.requests) == 1
    added = page.evaluate(
        "Object.getOwnPropertyNames(globalThis).filter((name) => !before.includes(name))"
    )
    assert [name for name in added if "playwright" not in name.lower()] == []
    assert page.evaluate(
        "[document.styleSheets.length, document.adoptedStyleSheets.length, localStorage.length]"
    ) == [1, 0, 0]


def test_a_removed_embed_stops_and_a_moved_one_keeps_its_game(visitor, foreign):
    page = foreign(
        f"""{embed_script(visitor)}<inarow-board board="chalk" turn_ms="200"></inarow-board>
        <script>var calls = 0; for (const name of ["setTimeout", "requestAnimationFrame"]) {{
          const real = window[name];
          window[name] = (...args) => {{ calls += 1; return real(...args); }};
        }}</script>"""
    )
    shown = BoardOnPage(page).wait_for()
    shown.element.evaluate("(board) => { window.board = board; board.toggleAttribute('paused'); }")
    shown.click(240, 150)
    cells = shown.cell_names()
    page.evaluate("document.body.append(board)")
    assert shown.cell_names() == cells
    page.evaluate("board.toggleAttribute('paused'); board.remove()")
    calls = page.evaluate("calls")
    page.wait_for_timeout(600)
    assert page.evaluate("calls") == calls
    page.evaluate("document.body.append(board)")
    expect(shown.wait_for().commentary).to_contain_text("to move")


def test_pages_start_without_unsafe_eval(visitor):
    policy = stated_policy("Hosted pages").replace("'unsafe-eval'", "'wasm-unsafe-eval'")
    visitor.host.headers["Content-Security-Policy"] = policy
    expect(visitor.open("play/tic-tac-toe.html").status).to_contain_text("X to move")
    visitor.forgive("unsafe-eval")
