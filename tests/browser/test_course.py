"""The course in a browser. What its text claims is checked in tests/course/."""

import threading

import pytest
from playwright.sync_api import expect

from tests.browser.surveys import SIZES, is_in_view, is_too_wide, resize, violations_by_theme
from tests.browser.test_offline import installed, unplug
from tests.course.reading import PAGES, SECTIONS, Lesson
from tools.browser import BoardOnPage


def lesson_on(page, heading):
    """Its section, and its board once that is running."""
    selector = f".lesson:has(> h2:has-text('{heading}'))"
    page.locator(selector).locator(".figure").scroll_into_view_if_needed()
    return page.locator(selector), BoardOnPage(page, f"{selector} inarow-board").wait_for()


def phrase(section, name):
    return section.get_by_role("button", name=name, exact=True)


def test_a_phrase_sets_its_board_and_puts_it_back_after_play(running):
    page = running("learn/game-tree.html", reduced_motion="reduce").page
    section, board = lesson_on(page, "Start near the end")
    phrase(section, "X plays a2").click()
    expect(board.status).to_contain_text("2 endings")
    phrase(section, "5 endings").press("Enter")
    expect(board.status).to_contain_text("5 endings")
    board.button("Back").click()
    expect(board.status).to_contain_text("17 endings")
    phrase(section, "5 endings").focus()
    scrolled = page.evaluate("scrollY")
    phrase(section, "5 endings").press(" ")
    expect(board.status).to_contain_text("5 endings")
    assert page.evaluate("scrollY") == scrolled
    assert page.evaluate("Object.keys(localStorage).filter((key) => key.includes('game'))") == []


def test_a_prediction_reveals_the_rest_and_the_slider_follows(running):
    page = running("learn/evaluation.html", reduced_motion="reduce").page
    section, board = lesson_on(page, "Over the horizon")
    depth, lesson = section.get_by_role("slider"), Lesson(SECTIONS["evaluation.horizon"])
    expect(board.status).to_have_text(lesson.status())
    expect(section.locator(".revealed")).to_be_hidden()
    section.locator("summary").first.press("Enter")
    expect(section.locator("details[open]")).to_contain_text("Not quite.")
    expect(board.status).to_have_text(lesson.status("four"))
    expect(depth).to_have_attribute("aria-valuetext", "4")
    depth.press("ArrowLeft")
    expect(board.status).to_have_text(lesson.status("three"))
    # Another board, with none of the last one's options left over.
    phrase(section, "X wins").click()
    expect(board.status).to_have_text(lesson.status("lost"))
    section.locator("summary").first.click()
    expect(section.locator(".revealed")).to_be_visible()


def test_on_a_phone_the_board_stays_in_sight_of_its_phrases(running):
    phone = {"width": 360, "height": 740}
    page = running("learn/alpha-beta.html", viewport=phone, reduced_motion="reduce").page
    section, board = lesson_on(page, "Two numbers and a window")
    for one in section.locator("[data-poke]:visible").all()[::-1]:
        one.focus()
        page.keyboard.press("Enter")
        box = board.element.bounding_box()
        assert is_in_view(board.element)
        assert is_in_view(one)
        assert one.bounding_box()["y"] >= box["y"] + box["height"]


@pytest.mark.parametrize(("width", "height"), [(360, 740), (740, 360), (768, 1024), (1366, 650)])
def test_a_phrase_about_code_stays_in_sight_of_the_lit_line(running, width, height):
    size = {"width": width, "height": height}
    page = running("learn/minimax.html", viewport=size, reduced_motion="reduce").page
    section, board = lesson_on(page, "The whole idea")
    for name, line in (("returns the score", "SCORE["), ("X keeps the max", "max(")):
        phrase(section, name).click()
        lit = board.element.locator("[aria-current=step]")
        expect(lit).to_contain_text(line)
        assert is_in_view(lit)
        assert is_in_view(phrase(section, name))
        lit.click(trial=True)


def test_a_phrase_pressed_before_python_keeps_the_picture_and_is_not_forgotten(visitor):
    arrives = threading.Event()
    visitor.host.faults["runtime/*"] = lambda reply, content: (
        arrives.wait(60),
        reply.answer(content),
    )
    page = visitor.new_page()
    page.goto(visitor.host.url + "learn/minimax.html", wait_until="domcontentloaded")
    phrase(page, "ends in a draw").click()
    expect(page.locator("[slot=poster]").first).to_be_visible()
    arrives.set()
    expect(lesson_on(page, "Give every ending")[1].status).to_contain_text("it is a draw")


@pytest.mark.parametrize("name", ["index", "evaluation"])
def test_axe_finds_nothing(running, name):
    page = running(f"learn/{name}.html", reduced_motion="reduce").page
    assert violations_by_theme(page) == {"dark": [], "light": []}


def test_it_reads_in_both_languages_with_no_script(visitor):
    page = visitor.new_page(java_script_enabled=False)
    page.goto(visitor.host.url + "learn/minimax.html")
    expect(page.locator("h1")).to_have_text("Minimax", use_inner_text=True)
    expect(page.locator("[slot=poster]").first).to_be_visible()
    expect(page.locator("pre")).to_contain_text("def minimax(board):")
    rest = page.locator(".revealed").first
    expect(rest).to_be_hidden()
    page.locator("summary").first.click()
    expect(rest).to_be_visible()
    page.get_by_role("link", name="한국어").click()
    expect(page.locator("h1")).to_have_text("미니맥스", use_inner_text=True)


def test_no_page_is_wider_than_a_small_phone(visitor):
    page = visitor.new_page(java_script_enabled=False)
    resize(page, *SIZES[0])
    for one in PAGES:
        page.goto(visitor.host.url + one.page)
        assert not is_too_wide(page), one.page


def test_it_works_offline_and_in_korean(visitor):
    page = installed(visitor).page
    unplug(visitor.host)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    board = visitor.open("learn/monte-carlo.html#lang=ko", page=page)
    expect(page).to_have_title("몬테카를로")
    phrase(page, "두 번째").click()
    expect(board.status).to_contain_text("롤아웃")
    expect(board.element).to_have_attribute("step", "7")
