"""The boards that step through a search: their keys, their layout and their place on the site."""

import threading

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.surveys import is_too_wide, resize
from tests.support.boards import STEPPING

CUT_OFF = "(lines) => lines.filter((line) => line.scrollWidth > line.clientWidth).length"
STEP_TO_THE_END = """async (board) => {
  const heights = [board.offsetHeight];
  const later = board.shadowRoot.querySelector("[data-do='step:1']");
  while (!later.ariaDisabled && heights.length < 99) {
    later.click();
    await new Promise(requestAnimationFrame);
    heights.push(board.offsetHeight);
  }
  return heights;
}"""


def test_a_search_is_stepped_scrubbed_and_switched_by_keyboard(running):
    shown = running("boards/alpha-beta.html#autoplay=off")
    keyboard, lit = shown.page.keyboard, shown.element.locator("[aria-current=step]")
    shown.button("Step forward").press("Enter")
    expect(shown.status).to_contain_text("X tries a3.")
    expect(lit).to_have_text("for move in ordered(board.legal):")
    keyboard.press("ArrowRight")
    expect(shown.status).to_contain_text("O tries b3.")
    keyboard.press("ArrowLeft")
    expect(shown.status).to_contain_text("X tries a3.")
    shown.element.get_by_role("slider", name="Step", exact=True).press("End")
    expect(shown.status).to_contain_text("18,297, against minimax’s 549,946")
    expect(lit).to_have_text("return best")
    keyboard.press("Tab")
    keyboard.press("ArrowRight")
    expect(shown.element.get_by_role("radio", name="Centre first")).to_be_checked()
    expect(shown.status).to_contain_text("7,275")


def test_on_its_own_page_the_arrows_and_a_clicker_step_wherever_the_focus_is(running):
    shown = running("boards/minimax.html#autoplay=off")
    keyboard, step = shown.page.keyboard, shown.element.get_by_role("slider", name="Step").first
    for key, reached in (("ArrowRight", 1), ("PageDown", 2), ("PageDown", 3), ("ArrowLeft", 2)):
        keyboard.press(key)
        expect(step).to_have_value(str(reached))
    assert shown.page.evaluate("scrollY") == 0
    for focused, reached in ((shown.element.locator("canvas"), 1), (step, 0)):
        focused.press("PageUp")
        expect(step).to_have_value(str(reached))
    shown.element.locator("canvas").press("ArrowRight")
    keyboard.press("PageDown")
    expect(step).to_have_value("1")


@pytest.mark.parametrize("name", STEPPING)
def test_the_listing_is_whole_beside_the_stage_or_under_it(running, name):
    shown = running(f"boards/{name}.html#autoplay=off", **PHONE)
    listing = shown.element.locator(".listing")
    for width, height in ((320, 640), (360, 740), (844, 390), (1280, 800)):
        resize(shown.page, width, height)
        stage, code = shown.element.locator(".frame").bounding_box(), listing.bounding_box()
        start, length = ("x", "width") if width > height else ("y", "height")
        assert code[start] >= stage[start] + stage[length] - 1, width
        assert (listing.locator("li").evaluate_all(CUT_OFF), is_too_wide(shown.page)) == (0, False)


@pytest.mark.parametrize("name", STEPPING)
def test_a_laptop_shows_the_stepper_and_all_the_listing_without_scrolling(running, name):
    shown = running(f"boards/{name}.html#autoplay=off")
    resize(shown.page, 1366, 650)
    for part in (shown.button("Step forward"), shown.element.locator(".listing li").last):
        expect(part).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("width", [360, 900])
def test_an_embedded_board_has_its_height_before_its_listing_or_python_comes(visitor, width):
    visitor.host.files["host.html"] = b"""<!doctype html><link rel="icon" href="data:,">
      <script type="module" src="embed.js"></script>
      <inarow-board board="alpha-beta" load="touch"></inarow-board>"""
    arrives = threading.Event()
    visitor.host.faults["posters/*-controls.*"] = lambda reply, content: (
        arrives.wait(60),
        reply.answer(content),
    )
    shown = visitor.open("host.html", "idle", viewport={"width": width, "height": 900})
    before = shown.element.bounding_box()
    arrives.set()
    shown.button("To the end").click()
    expect(shown.wait_for().status).to_contain_text("18,297")
    assert shown.element.bounding_box() == before


@pytest.mark.parametrize(("ui", "lang"), [("full", "en"), ("compact", "en"), ("compact", "ko")])
def test_no_step_moves_a_phones_page(running, ui, lang):
    shown = running(f"boards/alpha-beta.html#moves=a3,b2,c3,b3,b1,a2&lang={lang}", **PHONE)
    shown.element.evaluate("(board, ui) => { board.ui = ui; }", ui)
    expect(shown.element.locator(".listing")).to_have_count(int(ui == "full"))
    heights = shown.element.evaluate(STEP_TO_THE_END)
    assert (len(heights), len(set(heights))) == (27, 1)


def test_the_home_page_has_them_in_a_group_that_leads_to_the_course_and_the_lab(running):
    group = running("index.html").page.locator(".gallery-head:has-text('Step by step') + ul")
    assert [one.get_attribute("href") for one in group.locator("a").all()] == [
        *(f"boards/{name}.html" for name in STEPPING),
        "learn/index.html",
        "lab.html",
    ]
