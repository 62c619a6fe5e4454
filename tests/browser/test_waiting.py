"""An embed before its Python: waiting for a touch, failing, and meeting a deploy."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.test_elsewhere import stated_policy
from tests.support.playing import expect_mark
from tools.browser import BoardOnPage
from tools.hosting import Host

HASH = re.compile(r"(?<=\.)[0-9a-f]{10}(?=\.)")
GAME = 'board="tic-tac-toe" opponent="none" ui="bare" style="width: 300px"'
TWO_GAMES = f'<inarow-board {GAME}></inarow-board><inarow-board id="other" {GAME}></inarow-board>'


@pytest.fixture
def blog(visitor):
    """Opens some boards on another origin, under the policy that the manual asks for."""
    site = visitor.host.url
    with Host({"favicon.ico": b""}, "/") as other:
        visitor.origins.append(other.url)
        policy = stated_policy("A page that embeds").replace("SITE", site)
        other.headers["Content-Security-Policy"] = f"{policy}; style-src 'unsafe-inline'"

        def open_page(body, **device):
            head = '<!doctype html><meta name="viewport" content="width=device-width">'
            script = f'<script type="module" src="{site}embed.js"></script>'
            other.files["index.html"] = f"{head}{script}{body}".encode()
            page = visitor.new_page(**device)
            page.goto(other.url)
            return BoardOnPage(page)

        yield open_page


def another_release(site, mark):
    """Every hashed file has another name, and the script cannot talk to this site's Python."""

    def renamed(text):
        return HASH.sub(lambda found: mark + found[0][:0:-1], text)

    script = renamed(site["embed.js"].decode())
    assert '"mount"' in script
    files = {renamed(path): content for path, content in site.items()}
    return files | {"embed.js": script.replace('"mount"', '"begin"').encode()}


def python_files(host):
    return [path for path in host.requests if path.startswith("runtime/")]


def test_a_touch_board_fetches_no_python_for_a_hover_a_scroll_or_a_pause(visitor, blog):
    board = '<inarow-board board="spring" load="touch"></inarow-board>'
    shown = blog(f'{board}<div style="height: 3000px"></div>', **PHONE).wait_for("idle")
    page = shown.page
    expect(shown.status).to_have_text("Tap the board to play.")
    expect(shown.element.locator("progress")).to_be_hidden()
    shown.hover(240, 150)
    shown.button("Pause").tap()
    shown.button("Play").tap()
    x, y = shown.on_screen(240, 250)
    touch = page.context.new_cdp_session(page)
    for step, kind in enumerate(["touchStart", "touchMove", "touchMove", "touchEnd"]):
        points = [] if kind == "touchEnd" else [{"x": x, "y": y - 40 * step}]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    page.wait_for_function("scrollY > 0")
    assert (shown.element.get_attribute("state"), python_files(visitor.host)) == ("idle", [])


def test_what_wakes_a_touch_board(visitor, blog):
    visitor.host.faults["runtime/*"] = lambda reply, _: reply.server.closing.wait()
    boards = ('board="heat"', 'board="gomoku"', 'board="heat" controls', 'board="heat"')
    page = blog(
        "".join(
            f'<inarow-board id="b{number}" {board} load="touch"></inarow-board>'
            for number, board in enumerate(boards)
        )
    ).page
    ways = (
        lambda _: page.keyboard.press("Tab"),
        lambda shown: shown.button("Hint").click(),
        lambda shown: shown.element.get_by_text("Tweak").click(),
        lambda shown: shown.element.evaluate("(board) => { board.load = 'visible'; }"),
    )
    for number, wake in enumerate(ways):
        shown = BoardOnPage(page, f"#b{number}").wait_for("idle")
        wake(shown)
        expect(shown.wait_for("loading").commentary).to_contain_text("Loading Python")


def test_a_cached_script_recovers_from_a_deploy(visitor, blog, site):
    host = visitor.host
    host.files = another_release(site, "a")
    shown = blog(f'<div style="height: 3000px"></div>{TWO_GAMES}').wait_for("loading")
    host.files = dict(site)

    def missing_without_cors(reply, _):
        reply.send_response(404)
        reply.end_headers()

    host.faults = dict.fromkeys(another_release(site, "a").keys() - site, missing_without_cors)
    shown.page.reload()
    assert host.requests.count("embed.js") == 1
    BoardOnPage(shown.page, "#other").element.scroll_into_view_if_needed()
    BoardOnPage(shown.page, "#other").wait_for()
    shown.wait_for().click(240, 150)
    expect_mark(shown, "b2")
    assert host.requests.count("embed.js") == 3
    visitor.forgive("Failed to load", "CORS")


def test_a_tap_survives_a_deploy_that_came_while_the_board_waited(visitor, blog, site):
    visitor.host.files = another_release(site, "a")
    game = '<inarow-board board="tic-tac-toe" opponent="none" load="touch"></inarow-board>'
    shown = blog(game + game.replace("board=", 'id="other" board='), **PHONE).wait_for("idle")
    shown.page.wait_for_load_state("networkidle")
    visitor.host.files = dict(site)
    shown.touch(240, 150)
    expect_mark(shown.wait_for(), "b2")
    shown.button("Undo").tap()
    expect(shown.canvas).to_contain_text("b2, empty")
    other = BoardOnPage(shown.page, "#other").wait_for("idle")
    other.touch(240, 150)
    expect_mark(other.wait_for(), "b2")
    visitor.forgive("Failed to load")


def test_a_broken_site_is_asked_once_and_one_retry_revives_every_board(visitor, blog):
    host = visitor.host
    host.faults["*wasm*"] = lambda reply, _: reply.answer(b"", status=404)
    shown = blog(TWO_GAMES).wait_for("failed")
    other = BoardOnPage(shown.page, "#other").wait_for("failed")
    expect(shown.status).to_contain_text("is missing from the site")
    assert host.requests.count("embed.js") == 2
    host.faults.clear()
    other.button("Retry").click()
    shown.wait_for()
    other.wait_for()
    visitor.forgive("Failed to load")


def test_servers_that_disagree_do_not_pass_a_board_round_for_ever(visitor, blog, site):
    host = visitor.host
    marks = iter("0123456789abcdef")
    host.files = {}
    host.faults["embed.js"] = lambda reply, _: reply.answer(
        another_release(site, next(marks))["embed.js"], ".js"
    )
    shown = blog(f"<inarow-board {GAME}></inarow-board>").wait_for("failed")
    expect(shown.button("Retry")).to_be_visible()
    assert host.requests.count("embed.js") == 5
    visitor.forgive("Failed to load")
