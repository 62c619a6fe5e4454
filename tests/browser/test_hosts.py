"""The element in whatever page it is put. The tests share one page, on another origin."""

import subprocess

import pytest
from playwright.sync_api import expect

from app.catalogue import BOARDS
from app.options import option_names
from inarow.checkout.tools import node
from inarow.paths import SOURCES
from tests.browser.conftest import Visitor
from tests.browser.sharing import EMPTY_THE_BODY
from tests.support.playing import expect_mark
from tools.browser import BoardOnPage
from tools.hosting import Host

pytestmark = pytest.mark.xdist_group("hosts")

GAME = 'board="tic-tac-toe" opponent="none"'
FRAMEWORKS = """
import * as React from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import * as Vue from "vue";

const TAG = "inarow-board";
// Each mounts an app, and gives a function that renders boards from a list of props.
window.apps = {
  react(holder) {
    const root = createRoot(holder);
    const board = (props) => React.createElement(TAG, { ...props, "oninarow-move": hear });
    const app = (list) => React.createElement(React.StrictMode, null, list.map(board));
    return (list) => list ? flushSync(() => root.render(app(list))) : root.unmount();
  },
  vue(holder) {
    const boards = Vue.shallowRef([]);
    const board = (props) => Vue.h(TAG, { ...props, onInarowMove: hear });
    const app = Vue.createApp(() => boards.value.map(board));
    app.mount(holder);
    return (list) => list ? ((boards.value = list), Vue.nextTick()) : app.unmount();
  },
};
window.heard = [];
const hear = ({ detail }) => heard.push(detail.cell);
"""
BUNDLE = """require("esbuild").buildSync({
  stdin: { contents: process.argv[1], resolveDir: "." },
  bundle: true,
  define: {
    "process.env.NODE_ENV": '"development"',
    __VUE_OPTIONS_API__: "false",
    __VUE_PROD_DEVTOOLS__: "false",
    __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: "false",
  },
})"""
COUNT_STARTS = """(board) => {
  window.starts = 0;
  new MutationObserver((records) => {
    starts += records.filter((one) => one.oldValue === "loading").length;
  }).observe(board, { attributeFilter: ["state"], attributeOldValue: true });
}"""


@pytest.fixture(scope="module")
def frameworks():
    command = [node(), "-e", BUNDLE, FRAMEWORKS]
    return subprocess.run(command, cwd=SOURCES, check=True, stdout=subprocess.PIPE).stdout.decode()


@pytest.fixture(scope="module")
def blog(browser, site):
    with Host(site) as host, Host({"favicon.ico": b""}, "/") as other:
        # Twice, as when two snippets are pasted. The second address runs it again.
        scripts = (
            f'<script type="module" src="{host.url}embed.js{q}"></script>' for q in ("", "?2")
        )
        other.files["index.html"] = f"<!doctype html><title>Blog</title>{''.join(scripts)}".encode()
        visitor = Visitor(browser, host)
        visitor.origins.append(other.url)
        page = visitor.new_page()
        page.goto(other.url)
        yield visitor, page
        visitor.leave()


@pytest.fixture
def page(blog):
    visitor, page = blog
    yield page
    page.evaluate(EMPTY_THE_BODY)
    page.emulate_media(reduced_motion="no-preference")
    visitor.check()


def put(page, html, state="ready"):
    """Its first board, which scripts know as `board`."""
    page.evaluate(
        """(html) => { document.body.innerHTML = html; scrollTo(0, 0);
          window.board = document.querySelector("inarow-board"); }""",
        html,
    )
    return BoardOnPage(page).wait_for(state)


def marked(shown):
    return [name.partition(",")[0] for name in shown.cell_names() if "empty" not in name]


def play_the_middle(shown):
    shown.click(240, 150)
    expect_mark(shown, "b2")
    return shown


@pytest.mark.parametrize(
    ("html", "scrolled"),
    [
        ('{}<div style="height: 4000px"></div>', "document.scrollingElement"),
        (
            '<div id="box" style="height: 600px; overflow: auto; margin-top: 150px">'
            '{}<div style="height: 4000px"></div></div>',
            "box",
        ),
    ],
    ids=["page", "box"],
)
def test_keys_scroll_past_a_board_that_is_out_of_sight(page, html, scrolled):
    shown = put(page, html.format(f'<inarow-board {GAME} style="width: 400px"></inarow-board>'))
    shown.canvas.focus()
    page.evaluate(f"""new Promise((seen) => {{
      const {{ bottom }} = board.shadowRoot.querySelector(".frame").getBoundingClientRect();
      {scrolled}.scrollTop += bottom - Math.max(0, {scrolled}.getBoundingClientRect().top) + 5;
      requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(seen)));
    }})""")
    before = page.evaluate(f"{scrolled}.scrollTop")
    page.keyboard.press("Enter")
    page.keyboard.press("Space")
    page.wait_for_function(f"{scrolled}.scrollTop > {before} + 400")
    assert marked(shown) == []
    shown.canvas.blur()
    shown.canvas.press("Space")
    expect_mark(shown, "b2")


def test_false_means_not_set(page):
    flags = 'paused="false" controls="False" remember="false" fragment="false"'
    shown = put(page, f'<inarow-board board="heat" {flags}></inarow-board>')
    expect(shown.button("Pause")).to_be_visible()
    expect(shown.element.get_by_text("Tweak")).to_have_count(0)
    play_the_middle(shown)
    assert page.evaluate("[board.paused, board.controls, localStorage.length]") == [False, False, 0]
    page.evaluate("board.setAttribute('paused', 'true')")
    expect(shown.button("Play")).to_be_visible()


@pytest.mark.parametrize(("load", "state"), [("visible", "ready"), ("touch", "idle")])
def test_the_button_and_paused_follow_each_other(page, load, state):
    shown = put(page, f'<inarow-board board="chalk" load="{load}" paused></inarow-board>', state)
    shown.button("Play").click()
    assert page.evaluate("[board.paused, board.getAttribute('paused')]") == [False, None]
    shown.button("Pause").click()
    assert page.evaluate("[board.paused, board.getAttribute('paused')]") == [True, ""]
    page.evaluate("board.paused = false")
    expect(shown.button("Pause")).to_be_visible()
    assert page.evaluate("board.state") == state


def test_a_pause_outlasts_reduced_motion(page):
    shown = put(page, '<inarow-board board="spring" paused></inarow-board>')
    page.emulate_media(reduced_motion="reduce")
    expect(shown.button("Next")).to_be_visible()
    page.emulate_media(reduced_motion="no-preference")
    expect(shown.button("Play")).to_be_visible()


def test_a_move_ends_a_games_pause(page):
    play_the_middle(put(page, f"<inarow-board {GAME} paused></inarow-board>"))
    assert page.evaluate("board.paused") is False


@pytest.mark.parametrize(
    ("name", "value", "attributes", "read"),
    [
        ("size", "15", {"size": "15"}, "15"),
        ("seed", "0", {"seed": "0"}, "0"),
        ("searchDepth", "3", {"search-depth": "3"}, "3"),
        ("search_depth", "3", {"search-depth": "3"}, "3"),
        ("moves", "['b2', 'a1']", {"moves": "b2 a1"}, "b2 a1"),
        ("opponent", "null", {}, None),
        ("opponent", "false", {}, None),
        ("theme", "undefined", {}, None),
        ("lang", "undefined", {}, ""),
        ("autoplay", "false", {"autoplay": "off"}, "off"),
        ("controls", "''", {"controls": ""}, True),
        ("remember", "true", {"remember": ""}, True),
        ("paused", "'false'", {}, False),
        ("paused", "0", {}, False),
        ("state", "'ready'", {}, None),
    ],
)
def test_a_property_reflects_its_attribute(page, name, value, attributes, read):
    assert page.evaluate(f"""() => {{
      const board = document.createElement("inarow-board");
      board.{name} = "before";
      board.{name} = {value};
      return [Object.fromEntries([...board.attributes].map((one) => [one.name, one.value])),
        board.{name}];
    }}""") == [attributes, read]


def test_every_parameter_is_a_property_and_none_hides_one_of_the_platforms(page):
    names = page.evaluate(
        "Object.getOwnPropertyNames(customElements.get('inarow-board').prototype)"
    )
    assert {name for board in BOARDS.values() for name in option_names(board)} <= set(names)
    taken = page.evaluate("(names) => names.filter((name) => name in HTMLElement.prototype)", names)
    assert taken == ["constructor", "lang"]


def test_properties_set_before_the_upgrade_count(page):
    page.evaluate("""() => {
      const template = document.createElement("template");
      template.innerHTML = "<inarow-board></inarow-board>";
      window.board = template.content.firstChild;
      Object.assign(board, { board: "heat", moves: "a1", paused: true, state: "mine", own: 1 });
      document.body.append(board);
    }""")
    assert marked(BoardOnPage(page).wait_for()) == ["a1"]
    assert page.evaluate("[Object.keys(board), board.paused, board.state]") == [
        ["own"],
        True,
        "ready",
    ]


def test_changes_made_together_start_the_board_once_and_no_change_does_not(page):
    shown = put(page, f"<inarow-board {GAME}></inarow-board>")
    shown.element.evaluate(COUNT_STARTS)
    page.evaluate("Object.assign(board, { size: 25, moves: 'h8', board: 'gomoku', size: 9 }), 0")
    expect_mark(shown.wait_for(), "h8")
    page.evaluate("""board.size = 11; board.size = 9; board.theme = "light"; board.id = "other";
      board.removeAttribute("state")""")
    shown.wait_for()
    assert (page.evaluate("starts"), len(shown.cell_names())) == (1, 81)


def test_events_leave_the_hosts_shadow_root(page):
    page.evaluate(f"""() => {{
      window.events = [];
      for (const type of ["inarow-move", "inarow-result"])
        document.body.addEventListener(type, (event) => events.push(event.type));
      document.body.appendChild(document.createElement("div")).attachShadow({{ mode: "open" }})
        .innerHTML = '<inarow-board {GAME} moves="a1 a2 c3 a3"></inarow-board>';
    }}""")
    play_the_middle(BoardOnPage(page).wait_for())
    assert page.evaluate("events") == ["inarow-move", "inarow-result"]


@pytest.mark.parametrize("kind", ["iframe", "popup"])
def test_in_another_window_it_keeps_its_styles_and_game_and_follows_that_window(page, kind):
    shown = play_the_middle(put(page, f"<inarow-board {GAME}></inarow-board>"))
    colour = shown.status.evaluate("(status) => getComputedStyle(status).color")
    if kind == "popup":
        with page.expect_popup() as opened:
            page.evaluate("void (window.other = open('', '', 'width=400,height=700'))")
        moved = BoardOnPage(opened.value)
    else:
        page.evaluate("""document.body.insertAdjacentHTML("afterbegin",
          '<iframe width="400" height="700"></iframe>'); void (window.other = frames[0])""")
        moved = BoardOnPage(page, frame=page.frames[1])
    page.evaluate("""() => {
      window.drawn = 0;
      const ask = other.requestAnimationFrame;
      other.requestAnimationFrame = (draw) => ask.call(other, (now) => { drawn += 1; draw(now); });
      other.document.body.append(board);
    }""")
    expect(moved.status).to_have_css("color", colour)
    moved.click(150, 240)
    expect_mark(moved, "a1")
    page.wait_for_function("drawn > 1")
    page.evaluate("board.board = 'spring'; board.style.width = '1000px'")
    page.wait_for_function("board.shadowRoot.querySelector('canvas').width > 900")

    page.evaluate("board.style.width = ''; board.autoplay = false")
    play_the_middle(moved.wait_for())
    # As a picture-in-picture window is closed.
    page.evaluate("""other.addEventListener("pagehide", () => document.body.append(board));
      other.frameElement ? other.location.replace("about:blank") : other.close()""")
    expect(shown.status).to_have_css("color", colour)
    assert marked(shown) == ["b2"]


def test_copies_start_afresh_and_a_hidden_one_when_it_is_shown(page):
    shown = play_the_middle(put(page, f'<inarow-board {GAME} moves="a1"></inarow-board>'))
    page.evaluate("""const copy = Object.assign(board.cloneNode(true), { id: "copy" });
      copy.style.display = "none"; document.body.prepend(copy)""")
    copy = BoardOnPage(page, "#copy").wait_for("loading")
    page.evaluate("document.getElementById('copy').style.display = ''")
    assert marked(copy.wait_for()) == ["a1"]
    assert marked(BoardOnPage(page, "#copy + *")) == ["b2", "a1"]
    page.evaluate("document.body.innerHTML += ''")
    assert marked(play_the_middle(shown.wait_for())) == ["b2", "a1"]


def test_in_a_form_in_a_dialog_its_buttons_and_escape_stay_its_own(page):
    board = f'<inarow-board {GAME} style="width: 380px"></inarow-board>'
    shown = put(page, f'<dialog><form method="dialog">{board}</form></dialog>', "loading")
    dialog = page.locator("body > dialog")
    dialog.evaluate("(dialog) => dialog.showModal()")
    play_the_middle(shown.wait_for())
    for name in ("Undo", "Pause", "New game"):
        shown.button(name).click()
    expect(shown.button("Cancel")).to_be_visible()
    page.keyboard.press("Escape")
    expect(shown.button("Cancel")).to_have_count(0)
    assert dialog.is_visible()
    page.keyboard.press("Escape")
    expect(dialog).to_be_hidden()


@pytest.mark.parametrize(("scale", "pixels"), [(0.5, 600), (1.5, 900)])
def test_under_a_transform_taps_land_and_the_picture_is_sharp(page, scale, pixels):
    board = '<inarow-board board="spring" opponent="none"></inarow-board>'
    style = f"width: 600px; transform: scale({scale}); transform-origin: 0 0"
    shown = put(page, f'<div style="{style}">{board}</div>')
    shown.click(150, 240)
    expect_mark(shown, "a1")
    assert shown.canvas.evaluate("(canvas) => canvas.width") == pytest.approx(pixels, abs=1)


def test_removed_boards_are_let_go(page):
    names = "spring", "gomoku", "chalk"
    put(page, "".join(f'<inarow-board board="{name}"></inarow-board>' for name in names))
    page.evaluate("""() => {
      window.removed = [...document.body.children].map((one) => new WeakRef(one));
      const frame = document.body.appendChild(document.createElement("iframe"));
      frame.contentDocument.body.append(board);
      frame.remove();
    }""")
    # Preact remembers what it drew last.
    put(page, f"<inarow-board {GAME}></inarow-board>")
    page.request_gc()
    assert page.evaluate("removed.map((one) => one.deref()?.board).filter(Boolean)") == []


@pytest.mark.parametrize(
    "start",
    [
        lambda shown: (shown.page.keyboard.press("Tab"), shown.page.keyboard.press("Enter")),
        lambda shown: shown.click(240, 150),
    ],
    ids=["key", "tap"],
)
def test_a_touch_board_waits_beside_a_running_one_and_plays_the_first_move(page, start):
    page.mouse.click(1, 1)
    waiting = f'<inarow-board {GAME} load="touch" ui="bare" style="width: 300px"></inarow-board>'
    shown = put(page, f"{waiting}<inarow-board id='running' {GAME}></inarow-board>", "idle")
    BoardOnPage(page, "#running").wait_for()
    assert page.evaluate("board.state") == "idle"
    start(shown)
    expect_mark(shown.wait_for(), "b2")


@pytest.mark.parametrize("framework", ["react", "vue"])
def test_inside_a_framework(page, frameworks, framework):
    holder = "document.body.appendChild(document.createElement('div'))"
    page.evaluate(f"() => {{ {frameworks}; window.render = apps.{framework}({holder}); }}")
    style = {"width": "300px"}
    game = {"key": "game", "id": "game", "board": "tic-tac-toe", "opponent": "none", "style": style}
    heat = {"key": "heat", "id": "heat", "board": "heat", "style": style, "ui": "bare"}
    extras = {"searchDepth": 3, "paused": True, "lang": "ko", "autoplay": False, "moves": "a1"}

    def render(boards):
        page.evaluate("(boards) => render(boards)", boards)

    render([game | {"paused": False, "size": 3}, heat | extras])
    shown, other = BoardOnPage(page, "#game").wait_for(), BoardOnPage(page, "#heat")
    expect(shown.button("Pause")).to_be_visible()
    expect(other.wait_for().button("재생")).to_be_visible()
    expect(other.element).to_have_attribute("search-depth", "3")
    play_the_middle(shown)
    assert page.evaluate("heard") == ["b2"]

    shown.element.evaluate(COUNT_STARTS)
    game |= {"size": 3, "theme": "light", "paused": True}
    render([heat | extras, game])
    render([game, heat | dict.fromkeys(extras)])
    expect(shown.button("Play")).to_be_visible()
    assert (page.evaluate("starts"), marked(shown)) == (0, ["b2"])
    expect(other.wait_for().button("Pause")).to_be_visible()
    left = other.element.evaluate("(board) => board.getAttributeNames()")
    assert sorted(left) == ["board", "id", "state", "style", "ui"]

    render([game | {"size": 4, "line": 4}])
    assert (len(shown.wait_for().cell_names()), page.evaluate("starts")) == (16, 1)
    render(None)
    expect(page.locator("inarow-board")).to_have_count(0)


def test_frameworks_that_render_before_the_script_has_come(visitor, frameworks):
    visitor.host.files["blank.html"] = b"<!doctype html><title>App</title><p></p><p></p>"
    page = visitor.new_page()
    page.goto(visitor.host.url + "blank.html")
    props = {"key": 1, "board": "heat", "load": "touch", "paused": False, "searchDepth": 3}
    page.evaluate(
        f"""async (props) => {{ {frameworks};
          const holders = document.querySelectorAll("p");
          for (const [at, app] of Object.values(apps).entries()) await app(holders[at])([props]);
          await import("./embed.js");
        }}""",
        props,
    )
    read = "(boards) => boards.map((one) => [one.state, one.paused, one.searchDepth])"
    assert page.locator("inarow-board").evaluate_all(read) == [["idle", False, "3"]] * 2
