"""What only a real browser shows of storage: other tabs, reloads, files and its own limits."""

import json

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.test_accessibility import violations
from tests.browser.test_stage import hold_back_runtime
from tests.support.games import CASES
from tests.support.playing import expect_mark, unfold

PAGE = "play/tic-tac-toe.html"
COUNT_REQUESTS_TO_LAST = """window.asked = 0;
StorageManager.prototype.persist = async () => { asked += 1; return false; };"""
FILL_STORAGE = """() => { for (let size = 1 << 22, n = 0; size >= 1; )
  try { localStorage.setItem(`filler ${n++}`, "x".repeat(size)); } catch { size >>= 1; } }"""


def play(shown, moves):
    for cell in moves.split():
        shown.canvas.locator("[role=gridcell]", has_text=f"{cell},").dispatch_event("click")
        expect_mark(shown, cell)


def listed(shown):
    return shown.element.locator(".games li")


def test_two_tabs_follow_each_other_and_come_back_to_their_own_games(visitor):
    page = visitor.new_page()
    page.add_init_script(COUNT_REQUESTS_TO_LAST)
    one = visitor.open(f"{PAGE}#opponent=none", page=page)
    play(one, "b2 a1")
    assert page.evaluate("asked") == 1
    other = visitor.open(PAGE, page=page.context.new_page())
    play(other, "c3")
    expect_mark(one, "c3")
    unfold(other, "Settings")
    other.element.get_by_label("Moves are final").check()
    expect(one.button("Undo")).to_have_attribute("aria-disabled", "true")
    other.button("Restart").click()
    play(other, "a3")

    go_on = hold_back_runtime(visitor.host)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload(wait_until="commit")
    one.wait_for("loading").canvas.focus()
    for key in ("ArrowLeft", "Enter"):
        page.keyboard.press(key)
    go_on.set()
    expect_mark(one.wait_for(), "c3")
    assert sum("empty" not in name for name in one.cell_names()) == 3
    unfold(one, "My games")
    expect(listed(one)).to_have_count(2)
    page.goto(f"{visitor.host.url}{PAGE}#size=4")
    expect(one.canvas).to_contain_text("d4, empty")
    unfold(one, "My games")
    expect(listed(one)).to_have_count(2)


def test_format_1_deleting_and_a_backup_on_a_phone(visitor, tmp_path):
    old = json.loads((CASES / "storage-format-1.json").read_text("utf-8"))
    old = {key.replace("/repo/", visitor.host.prefix): text for key, text in old.items()}
    page = visitor.new_page(**PHONE)
    page.goto(visitor.host.url + "404.html")
    page.evaluate("(old) => Object.assign(localStorage, old)", old)
    shown = visitor.open("play/gomoku.html", page=page)
    expect(shown.element.locator(".player b").nth(1)).to_have_text("느릅")
    unfold(shown, "My games")
    expect(listed(shown).first).to_contain_text("Oak v 느릅")
    with page.expect_download() as download:
        shown.button("Save a backup").tap()
    download.value.save_as(tmp_path / "backup.json")
    shown.button("Delete").last.scroll_into_view_if_needed()
    box = shown.button("Delete").last.bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(shown.button("Undo delete")).to_be_visible()
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    page.evaluate("localStorage.clear(), sessionStorage.clear()")
    page.reload()
    unfold(shown.wait_for(), "My games")
    expect(shown.element).to_contain_text("Every game that you move in")
    shown.element.get_by_label("Restore a backup").set_input_files(tmp_path / "backup.json")
    expect(shown.notices).to_contain_text("restored, with 4 games")
    shown.button("Resume").last.tap()
    expect_mark(shown, "k11")


def test_a_full_store_is_told_until_there_is_room(running):
    shown = running(f"{PAGE}#opponent=none")
    shown.page.evaluate(FILL_STORAGE)
    play(shown, "b2 a1")
    shown.button("Undo").click()
    expect(shown.notices).to_contain_text("Storage is denied or full")
    shown.page.evaluate("localStorage.removeItem('filler 0')")
    shown.button("Redo").click()
    expect(shown.notices).to_have_count(0)
    assert "b2 a1" in shown.page.evaluate("JSON.stringify(localStorage)")


def test_a_long_name_fits_a_phone(running):
    shown = running(f"{PAGE}#opponent=none&first={'W' * 40}", **PHONE)
    play(shown, "a1 a2 b1 b2 c1")
    unfold(shown, "My games")
    expect(shown.element.locator("tbody")).to_contain_text("WWW")
    assert shown.page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_game_on_nested_survives_a_reload(visitor):
    shown = visitor.open("boards/nested.html")
    play(shown, "e5")
    expect(shown.status).to_contain_text("O played")
    before = [name.split(", ")[1] for name in shown.cell_names()]
    shown.page.reload()
    assert [name.split(", ")[1] for name in shown.wait_for().cell_names()] == before
