"""Share's builder, and its snippets and files in use."""

import pytest
from playwright.sync_api import expect

from inarow.cli import main
from tests.support.policies import stated_policy
from tools.browser import BoardOnPage
from tools.hosting import Host

pytestmark = pytest.mark.xdist_group("share")

PAPER, NIGHT = "rgb(245, 240, 230)", "rgb(11, 10, 30)"
LISTEN = """() => {
  window.heard = [];
  window.listening = new AbortController();
  for (const type of ["inarow-move", "keydown"])
    addEventListener(type, () => heard.push(type), { signal: listening.signal });
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = () => heard.push("sound");
  listening.signal.onabort = () => { OscillatorNode.prototype.start = start; };
}"""
PRESS = "(board, action) => board.shadowRoot.querySelector(`[data-do='${action}']`).click()"
PREVIEW_IS_READY = (
    "Boolean(document.querySelector('inarow-board').shadowRoot.querySelector('[state=ready]'))"
)


def builder_of(shown, *choices):
    shown.element.get_by_text("Share", exact=True).click()
    shown.button("Embed or download").click()
    dialog = shown.element.get_by_role("dialog", name="Embed or download")
    for choice in choices:
        dialog.get_by_role("radio", name=choice, exact=True).check()
    return dialog


def test_the_preview_is_a_real_board_that_touches_nothing(running):
    shown = running("play/tic-tac-toe.html#opponent=none&moves=b2")
    page = shown.page
    dialog = builder_of(shown)
    expect(dialog.get_by_role("button", name="Close")).to_be_focused()
    stored = page.evaluate("JSON.stringify(localStorage)")
    page.evaluate(LISTEN)
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowLeft")
    preview = BoardOnPage(page, ".preview inarow-board")
    expect(preview.element).to_have_attribute("theme", "dark")
    preview.wait_for().canvas.press("ArrowUp")
    page.keyboard.press("Enter")
    expect(preview.status).to_contain_text("played")
    expect(preview.element.locator(".board")).to_have_css("background-color", NIGHT)
    assert page.evaluate("listening.abort(), heard") == []
    assert page.evaluate("JSON.stringify(localStorage)") == stored

    preview.button("More").click()
    preview.element.get_by_role("tab", name="Share").click()
    expect(preview.button("Copy link")).to_be_visible()
    expect(preview.button("Embed or download")).to_have_count(0)

    page.keyboard.press("Escape")
    expect(preview.element).to_have_count(0)
    expect(shown.button("Embed or download")).to_be_focused()
    assert sum("empty" in name for name in shown.cell_names()) == 8


def test_a_closed_builder_is_let_go(running):
    shown = running("boards/heat.html")
    page = shown.page
    shown.element.get_by_text("Share", exact=True).click()
    page.evaluate("window.closedOnes = []")
    # Through the board, because Playwright would keep what a locator has found.
    for _ in range(3):
        shown.element.evaluate(PRESS, "builder:open")
        page.wait_for_function(PREVIEW_IS_READY)
        shown.element.evaluate(
            "(board) => closedOnes.push(new WeakRef(board.shadowRoot.querySelector('dialog')))"
        )
        shown.element.evaluate(PRESS, "builder:close")
    page.wait_for_function(f"!({PREVIEW_IS_READY})")
    page.request_gc()
    assert page.evaluate("closedOnes.map((one) => Boolean(one.deref()))")[0] is False


def cut_short(reply, content):
    reply.begin(len(content), ".html")
    reply.wfile.write(content[:500_000])


def test_a_download_that_fails_says_why_and_saves_nothing(running, running_pages):
    shown = running("play/tic-tac-toe.html")
    visitor, saved = running_pages.visitor, []
    dialog = builder_of(shown, "When touched")
    download = dialog.get_by_role("button", name="Download as one file")
    shown.page.once("download", lambda file: saved.append(file))
    faults = [
        ("cannot be reached", lambda reply, _: reply.connection.close()),
        ("did not give single/", lambda reply, _: reply.answer(b"", ".html", 404)),
        ("cut short", cut_short),
        ("Another page came", lambda reply, _: reply.answer(b"<html>Sign in</html>")),
        ("cut short", lambda reply, content: reply.answer(content[:500_000])),
    ]
    try:
        for said, fault in faults:
            visitor.host.faults["single/*"] = fault
            download.click()
            expect(dialog.locator(".ways-out")).to_contain_text(said)
    finally:
        del visitor.host.faults["single/*"]
    assert saved == []
    visitor.forgive("Failed to load resource")


def test_a_file_that_waits_for_a_touch_moves_meanwhile(running, visitor, tmp_path):
    shown = running("boards/spring.html#autoplay=off")
    dialog = builder_of(shown, "Auto", "Bare", "When touched")
    with shown.page.expect_download() as download:
        dialog.get_by_role("button", name="Download as one file").click()
    file, exported = tmp_path / "spring.html", tmp_path / "exported.html"
    download.value.save_as(file)
    flags = ["--theme=auto", "--ui=bare", "--load=touch"]
    assert main(["export", "spring", "-o", str(exported), *flags]) == 0
    assert file.read_bytes() == exported.read_bytes()

    visitor.origins.append(file.as_uri())
    page = visitor.new_page(offline=True)
    page.goto(file.as_uri())
    waiting = BoardOnPage(page).wait_for("idle")
    page.wait_for_function(
        "([canvas, seen]) => new Set((seen.push(canvas.toDataURL()), seen)).size > 4",
        arg=page.evaluate_handle("(canvas) => [canvas, []]", waiting.canvas.element_handle()),
    )
    expect(waiting.element).to_have_attribute("state", "idle")


def test_the_snippet_and_the_file_work_under_the_stated_policies(visitor, tmp_path):
    host = visitor.host
    host.headers["Content-Security-Policy"] = stated_policy("Hosted pages")
    shown = visitor.open("boards/heat.html#moves=b2,a1&search_depth=3", service_workers="allow")
    expect(shown.page.get_by_text("Ready offline")).to_be_visible()
    dialog = builder_of(shown, "Light", "Compact")
    with shown.page.expect_download() as download:
        dialog.get_by_role("button", name="Download as one file").dblclick()
    expect(dialog).to_contain_text("Downloaded heat.html")
    assert host.requests.count("single/heat.html") == 1
    file, exported = tmp_path / download.value.suggested_filename, tmp_path / "exported.html"
    download.value.save_as(file)
    flags = "--moves b2,a1 --search-depth 3 --theme light --ui compact --load visible"
    assert main(["export", "heat", "-o", str(exported), *flags.split()]) == 0
    assert file.read_bytes() == exported.read_bytes()

    for choice in "Auto", "When touched":
        dialog.get_by_role("radio", name=choice).check()
    snippet = dialog.get_by_label("Put it in your page").input_value()
    shown.page.close()

    with Host({"index.html": f"<!doctype html>{snippet}".encode()}, "/") as blog:
        visitor.origins += [blog.url, file.as_uri()]
        policy = stated_policy("A page that embeds").replace("SITE", host.url)
        blog.headers["Content-Security-Policy"] = policy
        page = visitor.new_page(color_scheme="light")
        page.goto(blog.url)
        embedded = BoardOnPage(page).wait_for("idle")
        dark, light = page.locator("[slot=poster] > g").all()
        expect(light).to_be_visible()
        expect(dark).to_be_hidden()
        embedded.click(324, 66)
        expect(embedded.wait_for().canvas).to_contain_text("c3, X")
        visitor.forgive("favicon")

    page.context.set_offline(True)
    page.emulate_media(color_scheme="dark")
    page.goto(file.as_uri())
    expect(page.locator("html")).to_have_css("background-color", PAPER)
    opened = BoardOnPage(page).wait_for()
    expect(opened.canvas).to_contain_text("a1, O")
    expect(opened.element).to_have_attribute("theme", "light")


@pytest.mark.parametrize(
    ("theme", "system", "ground"), [("light", "dark", PAPER), ("dark", "light", NIGHT)]
)
def test_a_linked_file_has_its_theme_before_any_script(visitor, tmp_path, theme, system, ground):
    file = tmp_path / "a.html"
    flags = ["--theme", theme, "--load", "touch", "--linked", visitor.host.url]
    assert main(["export", "gomoku", "-o", str(file), *flags]) == 0
    visitor.origins.append(file.as_uri())
    for scripts in False, True:
        page = visitor.new_page(color_scheme=system, java_script_enabled=scripts)
        page.goto(file.as_uri())
        expect(page.locator("html")).to_have_css("background-color", ground)
    expect(BoardOnPage(page).wait_for("idle").element).to_have_attribute("theme", theme)
