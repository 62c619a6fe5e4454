import re
import threading

import pytest
from playwright.sync_api import expect

from app.catalogue import SHOWCASE
from tests.browser.conftest import PHONE
from tests.support.playing import expect_mark
from tools.browser import BoardOnPage

COUNT_FRAMES = """const request = requestAnimationFrame; window.frameCount = 0;
window.requestAnimationFrame = (callback) => { frameCount += 1; return request(callback); };"""
LAYOUT = """() => [...document.querySelectorAll("inarow-board, footer")].flatMap((one) =>
  [one, ...(one.shadowRoot?.querySelectorAll(".frame, .bar, .transport, summary") ?? [])]
    .filter((part) => part.checkVisibility())
    .map((part) => JSON.stringify(part.getBoundingClientRect())))"""


def hold_back_runtime(host):
    """Half of the wasm arrives; the rest waits for the event that is returned."""
    go_on = threading.Event()

    def half_then_wait(reply, content):
        reply.begin(len(content), ".bin")
        reply.wfile.write(content[: len(content) // 2])
        go_on.wait(60)
        reply.wfile.write(content[len(content) // 2 :])

    host.faults["runtime/wasm.*"] = half_then_wait
    return go_on


def frames_in_half_a_second(page):
    before = page.evaluate("frameCount")
    page.wait_for_timeout(500)
    return page.evaluate("frameCount") - before


@pytest.mark.parametrize("device", [{}, PHONE], ids=["desktop", "phone"])
@pytest.mark.parametrize("address", ["index.html", "play/tic-tac-toe.html", "boards/spring.html"])
def test_poster_progress_early_tap_and_no_layout_shift(visitor, address, device):
    go_on = hold_back_runtime(visitor.host)
    shown = visitor.open(address, "loading", **device)
    expect(shown.element.locator("svg[slot=poster]")).to_be_visible()
    expect(shown.commentary).to_have_text(re.compile(r"Loading Python… 5\d%"))
    (shown.touch if device else shown.click)(240, 150)
    shown.page.evaluate("document.fonts.load('1em Figtree').then(() => {})")
    before = shown.page.evaluate(LAYOUT)
    go_on.set()
    expect_mark(shown.wait_for(), "b2")
    expect(shown.element.locator("svg[slot=poster]")).to_be_hidden()
    assert shown.page.evaluate(LAYOUT) == before


@pytest.mark.parametrize("name", [board.name for board in SHOWCASE])
def test_a_board_page_has_one_stage_and_plays(running, name):
    shown = running(f"boards/{name}.html#opponent=none")
    page = shown.page
    parts = "canvas", "[aria-live]", ".stage button"
    assert [page.locator(part).count() for part in parts] == [1, 1, 1]
    shown.canvas.press("Enter")
    expect(shown.status).to_contain_text("O to move")
    page.keyboard.press("Tab")
    expect(shown.transport).to_be_focused()


def test_the_backing_store_follows_size_and_pixel_ratio(visitor):
    shown = visitor.open("single/spring.html", viewport={"width": 1000, "height": 900})
    expect(shown.canvas).to_have_attribute("width", "1000")
    emulation = shown.page.context.new_cdp_session(shown.page)
    for width, ratio, backing in ((300, 1, 480), (1000, 1.5, 1500), (800, 3, 1600)):
        metrics = {"width": width, "height": 900, "deviceScaleFactor": ratio, "mobile": False}
        emulation.send("Emulation.setDeviceMetricsOverride", metrics)
        expect(shown.canvas).to_have_attribute("width", str(backing))


def test_the_grid_and_the_keys(visitor):
    shown = visitor.open("single/heat.html#moves=b2,b3")
    page = shown.page
    page.evaluate(
        "taken = []; addEventListener('keydown', (e) => e.defaultPrevented && taken.push(e.key))"
    )
    for key in ("Tab", "ArrowLeft", "ArrowUp", "a", "PageDown", "Escape"):
        page.keyboard.press(key)
    assert page.evaluate("taken") == ["ArrowLeft", "ArrowUp"]
    expect(shown.canvas.get_by_role("row", include_hidden=True)).to_have_count(3)
    active = shown.canvas.locator(f"#{shown.canvas.get_attribute('aria-activedescendant')}")
    expect(active).to_contain_text("a3, empty, X wins in")
    expect(shown.status).to_contain_text(active.text_content())
    shown.canvas.locator("#cell-8").dispatch_event("click")
    expect_mark(shown, "c1")


def test_pause_and_reduced_motion_stop_the_loop(visitor):
    page = visitor.new_page()
    page.add_init_script(COUNT_FRAMES)
    shown = visitor.open("boards/chalk.html", page=page)
    page.wait_for_function("frameCount > 20", polling=50)
    shown.button("Pause").click()
    expect(shown.status).to_contain_text("Paused")
    assert frames_in_half_a_second(page) == 0
    shown.button("Play").click()
    page.emulate_media(reduced_motion="reduce")
    expect(shown.transport).to_have_text("Next")
    assert frames_in_half_a_second(page) == 0


def test_bad_options_are_shown_as_text_on_a_usable_board(running):
    shown = running("boards/spring.html#moves=b2,<img src=x>&overshoot=<i>9&autoplay=off")
    expect(shown.notices).to_contain_text("Move 2, “<img”")
    expect(shown.notices).to_contain_text("overshoot “<i>9” is not a number from 1 to 1.8")
    expect(shown.notices.locator("img, i")).to_have_count(0)
    shown.click(240, 150)
    expect_mark(shown, "b2")


def test_the_gallery(visitor):
    page = visitor.open("index.html").page
    page.evaluate("""moved = new Set();
      addEventListener("inarow-move", ({ target }) => moved.add(target.getAttribute("board")))""")
    heat = BoardOnPage(page, "#heat inarow-board")
    heat.canvas.scroll_into_view_if_needed()
    heat.wait_for().element.get_by_text("Tweak").click()
    heat.element.get_by_label("Look ahead").fill("3")
    page.wait_for_function("['heat', 'odds'].every((name) => moved.has(name))")
    assert "nested" not in page.evaluate("[...moved]")

    page.get_by_role("button", name="Pause all").click()
    nested = BoardOnPage(page, "#nested inarow-board")
    nested.canvas.scroll_into_view_if_needed()
    for shown in (heat, nested.wait_for()):
        expect(shown.transport).to_have_text("Play")
    assert sum(path.startswith("runtime/wasm.") for path in visitor.host.requests) == 1

    heat.button("Reset").click()
    heat.click(240, 150)
    heat.element.get_by_role("link", name="Open").click()
    expect(page).to_have_url(re.compile("boards/heat.html#moves=b2&search_depth=3$"))
    expect_mark(BoardOnPage(page).wait_for(), "b2")
