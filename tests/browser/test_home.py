"""The home page: its first screen, the gallery's cards, and the links that it used to open."""

import re

import pytest
from playwright.sync_api import expect

from app.catalogue import GAMES, SHOWCASE
from tests.browser.conftest import PHONE
from tests.browser.surveys import (
    SIZES,
    drag_finger,
    is_in_view,
    is_too_wide,
    resize,
    violations_by_theme,
)
from tests.support.playing import expect_mark
from tools.browser import BoardOnPage


def card(page, name):
    shown = BoardOnPage(page, f"#{name} inarow-board")
    shown.element.evaluate("(board) => board.scrollIntoView()")
    return shown.wait_for()


def marks(shown):
    return [name for name in shown.cell_names() if "empty" not in name]


def test_the_first_screen_has_the_art_and_the_games(running):
    hero = running("index.html")
    page = hero.page
    for size in SIZES:
        resize(page, *size)
        assert not is_too_wide(page), size
        assert all(map(is_in_view, [hero.canvas, *page.locator(".games .play").all()])), size
    for kind, ending in (("play", ""), ("daily", "#puzzle=daily")):
        links = page.locator(f".games .{kind}").all()
        assert [one.get_attribute("href") for one in links] == [g.page + ending for g in GAMES]
    resize(page, 360, 740)
    stepping, motion = (one.bounding_box()["y"] for one in page.locator(".gallery-head").all()[1:])
    assert motion - stepping < 1500
    assert page.evaluate("document.documentElement.scrollHeight") - (motion - stepping) < 4000


def test_the_art_plays_itself_until_it_is_taken_over(running):
    hero = running("index.html")
    expect(hero.element.locator(".status")).to_contain_text("Self-play")
    expect(hero.canvas).to_contain_text(", O")
    hero.button("Pause").click()
    hero.canvas.press("Enter")
    expect(hero.element.locator(".status")).not_to_contain_text("Self-play")


def test_under_reduced_motion_the_art_is_a_still(running):
    hero = running("index.html", reduced_motion="reduce")
    expect(hero.transport).to_have_text("Next")
    assert len(marks(hero)) == 3


def test_each_board_is_there_once_in_its_group_and_leads_to_its_page(running):
    page = running("index.html").page
    for board in SHOWCASE:
        expect(page.locator(f"inarow-board[board={board.name}]")).to_have_count(1)
        expect(page.locator(f"#{board.name} a[href='{board.page}']")).to_be_visible()
    thinking = page.locator(".gallery-head:has-text('about search') + ul > li").all()
    assert [one.get_attribute("id") for one in thinking] == [
        board.name for board in SHOWCASE if board.about_search
    ]


def test_pause_all_stays_under_the_pointer_and_reaches_every_board(running):
    hero = running("index.html")
    page, button = hero.page, hero.page.locator("#pause-all")
    button.scroll_into_view_if_needed()
    before = button.bounding_box()
    page.get_by_role("button", name="Pause all").click()
    assert button.bounding_box() == before
    for shown in (hero, card(page, "nested")):
        expect(shown.transport).to_have_text("Play")
    page.get_by_role("button", name="Play all").click()
    expect(hero.transport).to_have_text("Pause")


def test_tweak_moves_nothing_explains_its_sliders_and_resets_them(running):
    heat = card(running("index.html", **PHONE).page, "heat")
    tweak, depth = heat.element.get_by_text("Tweak"), heat.element.get_by_label("Look ahead")
    link = heat.element.get_by_role("link", name="Open")
    assert heat.canvas.bounding_box()["width"] == heat.element.bounding_box()["width"] > 330
    expect(depth).to_be_hidden()
    before = tweak.bounding_box(), heat.canvas.bounding_box()
    tweak.tap()
    expect(heat.element.get_by_text("distant wins drop off the map")).to_be_visible()
    assert (tweak.bounding_box(), heat.canvas.bounding_box()) == before

    expect(heat.button("Reset sliders")).to_be_disabled()
    depth.fill("3")
    heat.element.get_by_label("Thinking time").fill("0")
    expect(link).to_have_attribute("href", re.compile("search_depth=3&think_ms=0$"))
    heat.button("Reset sliders").tap()
    expect(depth).to_have_value("9")
    expect(link).not_to_have_attribute("href", re.compile("_"))


@pytest.mark.parametrize("along", [0.3, 0.97], ids=["track", "thumb"])
def test_a_scroll_that_starts_on_a_slider_leaves_it_alone(running, along):
    heat = card(running("index.html", **PHONE).page, "heat")
    page, depth = heat.page, heat.element.get_by_label("Look ahead")
    heat.element.get_by_text("Tweak").tap()
    depth.evaluate("(one) => { window.heard = []; one.oninput = () => heard.push(one.value); }")

    def point(share):
        box = depth.bounding_box()
        return box["x"] + share * box["width"], box["y"] + box["height"] / 2

    scrolled = page.evaluate("scrollY")
    drag_finger(page, point(along), -40, 120)
    page.wait_for_function("(before) => scrollY < before", arg=scrolled)
    assert (depth.input_value(), page.evaluate("heard")) == ("9", [])

    drag_finger(page, point(0.97), -150, 4)
    expect(depth).to_have_value("5")
    page.touchscreen.tap(*point(0.03))
    expect(depth).to_have_value("1")
    expect(heat.element.get_by_role("link", name="Open")).to_have_attribute(
        "href", re.compile("search_depth=1")
    )


def test_a_link_with_a_game_in_it_leads_to_that_game(visitor):
    page = visitor.new_page()
    page.goto(visitor.host.url + "licences.html")
    shown = visitor.open("index.html#moves=b2,a1&opponent=hard", page=page)
    expect(page).to_have_url(re.compile("play/tic-tac-toe.html#moves=b2,a1&opponent=hard$"))
    expect_mark(shown, "b2")
    page.go_back()
    expect(page).to_have_url(re.compile("licences.html$"))

    page.goto(visitor.host.url + "index.html#lang=ko")
    expect(page.locator("h1")).to_have_text("한 줄로 이어 보세요.")
    page.evaluate("location.hash = 'SIZE=4'")
    expect(page).to_have_url(re.compile("play/tic-tac-toe.html#SIZE=4$"))


def test_axe_finds_nothing_in_either_theme(running):
    page = running("index.html", reduced_motion="reduce").page
    card(page, "heat")
    page.evaluate("scrollTo(0, 0)")
    assert violations_by_theme(page) == {"dark": [], "light": []}


@pytest.mark.parametrize("address", ["licences.html", "404.html"])
def test_the_pages_of_text(visitor, address):
    page = visitor.new_page()
    page.goto(visitor.host.url + address)
    assert violations_by_theme(page) == {"dark": [], "light": []}
    resize(page, 320, 568)
    assert not is_too_wide(page)


def test_the_games_come_before_the_art_for_the_keyboard(running):
    hero = running("index.html")
    hero.page.locator(".games .daily").last.focus()
    hero.page.keyboard.press("Tab")
    expect(hero.canvas).to_be_focused()


@pytest.mark.parametrize("size", [(360, 740), (740, 360)])
def test_a_cards_bar_stays_with_its_board_over_the_sliders(running, size):
    page = running("index.html", **PHONE).page
    resize(page, *size)
    heat = card(page, "heat")
    tweak = heat.element.locator(".tweak > summary")
    tweak.tap()
    on_top = """(one) => { const { x, y, width, height } = one.getBoundingClientRect();
      return one.contains(one.getRootNode().elementFromPoint(x + width / 2, y + height / 2)); }"""
    bar = [tweak, heat.transport, heat.element.locator(".status")]
    heat.element.evaluate("(board) => { board.scrollIntoView(); scrollBy(0, 200); }")
    assert [one.evaluate(on_top) for one in bar] == [True] * 3
    sliders = heat.element.get_by_role("slider").all()
    for slider in sliders + sliders[::-1]:
        slider.focus()
        assert [one.evaluate(on_top) for one in (slider, *bar)] == [True] * 4
