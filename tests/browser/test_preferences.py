"""A person's theme and language, the element's `theme`, and the typeface."""

import re

import pytest
from playwright.sync_api import expect

from app.catalogue import BOARDS
from inarow.prepare.steps import prepare
from inarow.site.assets import Assets
from inarow.site.single import SingleFiles
from tests.support.playing import expect_mark
from tools.browser import BoardOnPage

GROUNDS = {"dark": "rgb(11, 10, 30)", "light": "rgb(245, 240, 230)"}
CANVAS_IS = """([canvas, theme]) => {
  const [, green] = canvas.getContext("2d").getImageData(canvas.width / 2, 2, 1, 1).data;
  return theme === (green > 128 ? "light" : "dark");
}"""
NOTE_THE_FIRST_PAINT = """new MutationObserver(() => {
  const { dataset, lang } = document.documentElement ?? {};
  if (document.body) window.atFirst ??= [dataset.theme, lang];
}).observe(document, { childList: true, subtree: true })"""
DENY_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); } })"""


def expect_page_theme(page, theme):
    expect(page.locator("html")).to_have_css("background-color", GROUNDS[theme])
    expect(page.locator("meta[name=theme-color]")).to_have_attribute("content", GROUNDS[theme])


def expect_board_theme(shown, theme):
    shown.page.wait_for_function(CANVAS_IS, arg=[shown.canvas.element_handle(), theme])


def text_page(visitor, page=None, fragment="", **settings):
    """One that starts no Python."""
    page = page or visitor.new_page(**settings)
    page.goto(f"{visitor.host.url}licences.html{fragment}")
    return page


def test_the_theme_follows_the_system_until_it_is_switched_and_again_when_switched_back(visitor):
    page = text_page(visitor, color_scheme="dark")
    expect_page_theme(page, "dark")
    page.emulate_media(color_scheme="light")
    expect_page_theme(page, "light")
    page.get_by_role("button", name="Switch to the dark theme").click()
    expect_page_theme(page, "dark")
    page.get_by_role("button", name="Switch to the light theme").click()
    page.emulate_media(color_scheme="dark")
    expect_page_theme(page, "dark")


def test_choices_come_before_the_first_paint_and_reach_other_tabs_of_this_copy_only(visitor, site):
    visitor.host.files |= {f"copy/{path}": content for path, content in site.items()}
    page = text_page(visitor)
    other = text_page(visitor, page.context.new_page())
    page.locator("#theme").click()
    page.get_by_label("Language").select_option("한국어")
    expect_page_theme(other, "dark")
    expect(other.locator("h1")).to_have_text("라이선스")
    expect(other.get_by_label("언어")).to_have_value("ko")
    page.add_init_script(NOTE_THE_FIRST_PAINT)
    page.reload()
    assert page.evaluate("atFirst") == ["dark", "ko"]
    page.goto(visitor.host.url + "copy/licences.html")
    assert page.evaluate("atFirst") == ["light", "en"]


@pytest.mark.parametrize(
    "script",
    [
        DENY_STORAGE,
        """for (const name of ["theme", "language"])
          localStorage[`inarow:preferences:/some/where/:${name}`] = "constructor";""",
    ],
    ids=["denied", "damaged"],
)
def test_the_controls_work_whatever_storage_does(visitor, script):
    page = visitor.new_page()
    page.add_init_script(script)
    text_page(visitor, page).locator("#theme").click()
    page.get_by_label("Language").select_option("ko")
    expect_page_theme(page, "dark")
    expect(page.locator("h1")).to_have_text("라이선스")


def test_a_links_language_wins_until_the_control_is_used(visitor):
    page = text_page(visitor)
    page.locator("#language").select_option("en")
    page.goto(visitor.host.url + "index.html#lang=ko")
    hero, daily = BoardOnPage(page).wait_for(), page.locator(".daily").first
    expect(hero.element.locator("summary").first).to_have_text("조절")
    expect(daily).to_have_attribute("href", re.compile("#puzzle=daily&lang=ko$"))
    page.locator("#language").select_option("en")
    expect(hero.element.locator("summary").first).to_have_text("Tweak")
    expect(daily).to_have_attribute("href", re.compile("#puzzle=daily$"))
    expect(page).to_have_url(visitor.host.url + "index.html")


def test_a_running_board_changes_theme_and_language_and_keeps_its_game(visitor):
    shown = visitor.open("boards/spring.html#lang=en&moves=a1&opponent=none")
    page = shown.page
    expect_board_theme(shown, "light")
    shown.click(240, 150)
    expect(shown.canvas).to_contain_text("b2, O")
    shown.element.get_by_label("Bounce").fill("1.5")
    page.locator("#theme").click()
    expect_board_theme(shown, "dark")
    page.locator("#language").select_option("ko")
    expect(shown.button("처음으로")).to_be_visible()
    expect(shown.canvas).to_contain_text("b2, O")
    expect(shown.element.locator("#overshoot")).to_have_value("1.5")
    expect(page).to_have_url(re.compile("#moves=a1&opponent=none$"))
    assert page.evaluate("[...document.fonts].map((face) => face.status)") == ["loaded"]


def test_an_embed_is_dark_until_its_attribute_says_otherwise(visitor):
    visitor.host.files["blog.html"] = b"""<!doctype html><link rel="icon" href="data:,">
      <script>localStorage["inarow:preferences:/some/where/:theme"] = "light"</script>
      <script type="module" src="embed.js"></script>
      <inarow-board board="spring" opponent="none" style="width: 480px"></inarow-board>"""
    shown = visitor.open("blog.html")
    expect_board_theme(shown, "dark")
    shown.click(240, 150)
    for attribute, system, theme in (
        ("LIGHT", "dark", "light"),
        ("auto", "dark", "dark"),
        ("auto", "light", "light"),
        ("sepia", "light", "dark"),
    ):
        shown.page.emulate_media(color_scheme=system)
        shown.element.evaluate("(board, theme) => board.setAttribute('theme', theme)", attribute)
        expect_board_theme(shown, theme)
    expect_mark(shown, "b2")
    assert not any(path.endswith(".woff2") for path in visitor.host.requests)


@pytest.mark.parametrize("linked", [False, True], ids=["whole", "linked"])
def test_a_single_file_has_the_preferences_and_the_typeface(visitor, linked):
    files, board = SingleFiles(prepare(), Assets(prepare())), BOARDS["spring"]
    visitor.host.files["one.html"] = (
        files.linked(board, {}, visitor.host.url) if linked else files.whole(board, {})
    )
    page = visitor.new_page()
    page.add_init_script(f"""{NOTE_THE_FIRST_PAINT};
      localStorage["inarow:preferences:/some/where/one.html:theme"] = "dark";
      localStorage["inarow:preferences:/some/where/one.html:language"] = "ko";""")
    shown = visitor.open("one.html", page=page)
    assert page.evaluate("atFirst")[0] == "dark"
    expect(shown.canvas).to_contain_text("빈")
    expect_board_theme(shown, "dark")
    assert page.evaluate("[...document.fonts].map((face) => face.status)") == ["loaded"]
