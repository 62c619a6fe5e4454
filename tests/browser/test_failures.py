"""Each failure leaves the poster, a sentence on the cause and, where it can help, Retry."""

import re
import threading
import zipfile
from queue import Queue

import pytest
from playwright.sync_api import expect

from inarow.prepare.packs import write_packs
from inarow.prepare.steps import prepare
from inarow.site.build import site_files
from tests.browser.test_stage import hold_back_runtime
from tools.browser import BoardOnPage

PAGE = "play/tic-tac-toe.html"


def cut_off(reply, content):
    reply.begin(len(content), reply.path)
    reply.wfile.write(content[:50_000])


FAULTS = {
    "missing": lambda reply, _: reply.answer(b"", status=404),
    "short": lambda reply, content: reply.answer(content[:50_000]),
    "cut off": cut_off,
    "scrambled": lambda reply, content: reply.answer(content[::-1]),
    "one bit": lambda reply, content: reply.answer(
        content[:5000] + bytes([content[5000] ^ 1]) + content[5001:]
    ),
    "as text": lambda reply, content: reply.answer(content, ".html"),
}


def expect_failure(shown, sentence, retry):
    expect(shown.wait_for("failed").status).to_contain_text(sentence)
    expect(shown.element.locator("[slot=poster]")).to_be_visible()
    expect(shown.button("Retry")).to_have_count(int(retry))


@pytest.mark.parametrize(
    "faults",
    [
        [
            ("wasm", "missing", "is missing"),
            ("wasm", "short", "arrived incomplete"),
            ("wasm", "cut off", "arrived incomplete"),
            ("wasm", "scrambled", "arrived incomplete or damaged"),
            ("wasm", "one bit", "arrived incomplete or damaged"),
            ("library", "short", "arrived incomplete"),
            ("core", "scrambled", "arrived incomplete or damaged"),
        ],
        [
            ("glue", "missing", "is missing"),
            ("glue", "short", "arrived incomplete"),
            ("glue", "as text", "with the wrong MIME type"),
        ],
        [("scene-tic-tac-toe", "missing", "is missing"), ("en", "one bit", "arrived incomplete")],
    ],
    ids=["python", "glue", "packs"],
)
def test_bad_runtime_files_and_retry(visitor, faults):
    """Each fault meets a new profile. The last is mended, and Retry must then ask anew."""
    for name, fault, sentence in faults:
        visitor.leave()
        visitor.host.faults = {f"runtime/{name}.*": FAULTS[fault]}
        shown = visitor.open(PAGE, "failed")
        expect_failure(shown, re.compile(rf"{name}\.\w+\.\w+ {sentence}"), retry=True)
    visitor.host.faults.clear()
    shown.button("Retry").click()
    shown.wait_for().click(240, 150)
    expect(shown.status).to_contain_text("played")
    visitor.forgive("Failed to load")


def test_a_pack_that_comes_after_the_failure_starts_no_attempt_for_retry_to_join(visitor):
    host, go_on = visitor.host, threading.Event()

    def come_late(reply, content):
        go_on.wait(30)
        reply.answer(content)

    host.faults = {"runtime/glue.*": FAULTS["as text"], "runtime/en.*": come_late}
    shown = visitor.open(PAGE, "failed")
    asked = sum("/glue." in path for path in host.requests)
    go_on.set()
    shown.page.wait_for_timeout(500)
    assert 0 < asked == sum("/glue." in path for path in host.requests)
    host.faults.clear()
    shown.button("Retry").click()
    shown.wait_for()
    visitor.forgive("Failed to load")


def test_what_need_not_be_a_failure(visitor):
    visitor.host.faults["runtime/wasm.*"] = FAULTS["as text"]
    visitor.host.faults["runtime/pyscript.*"] = FAULTS["missing"]
    expect(visitor.open(PAGE).status).to_contain_text("X to move")
    visitor.forgive("Failed to load")


def test_a_stalled_download(visitor):
    go_on = hold_back_runtime(visitor.host)
    page = visitor.new_page()
    page.clock.install()
    shown = visitor.open(PAGE, "loading", page=page)
    expect(shown.commentary).to_contain_text("… 5")
    while shown.element.get_attribute("state") == "loading":
        page.clock.fast_forward(21_000)
    expect_failure(shown, "has stalled", retry=True)
    go_on.set()


def test_a_slow_download_that_still_moves(visitor):
    """Sixty seconds on the page's clock, with never more than twelve between bytes."""
    parts = Queue()

    def trickle(reply, content):
        reply.begin(len(content), ".bin")
        for start in range(0, len(content), 550_000):
            parts.get(timeout=60)
            reply.wfile.write(content[start : start + 550_000])

    visitor.host.faults["runtime/wasm.*"] = trickle
    page = visitor.new_page()
    page.clock.install()
    shown = visitor.open(PAGE, "loading", page=page)
    for part in range(5):
        page.wait_for_function(
            """(least) => document.querySelector("inarow-board")
              .shadowRoot.querySelector("progress").value > least""",
            arg=0.1 + 0.16 * part,
        )
        page.clock.fast_forward(12_000)
        parts.put(None)
    expect(shown.wait_for().status).to_contain_text("X to move")


def test_no_webassembly(visitor):
    page = visitor.new_page()
    page.add_init_script("delete globalThis.WebAssembly")
    expect_failure(visitor.open(PAGE, "failed", page=page), "needs WebAssembly", retry=False)


@pytest.mark.parametrize("refuses", ["validate", "styles", "compile"])
def test_a_browser_too_old_for_the_wasm(visitor, refuses):
    """It lacks a feature that is asked about first, or one that only the file itself shows."""
    page = visitor.new_page()
    page.add_init_script(
        {
            "validate": "WebAssembly.validate = () => false",
            "styles": "CSS.supports = () => false",
            "compile": "WebAssembly.compile = async () => { throw new WebAssembly.CompileError() }",
        }[refuses]
    )
    expect_failure(visitor.open(PAGE, "failed", page=page), "too old", retry=False)
    downloaded = any(path.startswith("runtime/wasm.") for path in visitor.host.requests)
    assert downloaded == (refuses == "compile")


def test_a_browser_too_old_even_for_a_boards_styles(visitor):
    page = visitor.new_page()
    page.add_init_script("delete Document.prototype.adoptedStyleSheets")
    expect(visitor.open(PAGE, "failed", page=page).element).to_contain_text("too old")


def test_no_javascript(visitor):
    page = visitor.new_page(java_script_enabled=False)
    page.goto(visitor.host.url + PAGE)
    expect(page.locator("svg[slot=poster]")).to_be_visible()
    expect(page.locator("noscript p")).to_be_visible()
    expect(page.locator(".no-loader")).to_be_hidden()


def test_no_loader(visitor):
    visitor.host.faults["assets/site.*.js"] = FAULTS["missing"]
    page = visitor.new_page()
    page.goto(visitor.host.url + PAGE)
    expect(page.locator("svg[slot=poster]")).to_be_visible()
    page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    expect(page.get_by_text("script has not arrived")).to_be_visible()
    visitor.forgive("Failed to load")


def test_a_python_error_stops_one_board_and_not_its_neighbours(visitor, tmp_path):
    prepared = prepare()
    with (
        zipfile.ZipFile(prepared.code / "inarow.zip") as good,
        zipfile.ZipFile(tmp_path / "inarow.zip", "w") as broken,
    ):
        for name in set(good.namelist()) - {"scenes/tilt.pyc"}:
            broken.writestr(name, good.read(name))
        misspelt = good.read("scenes/tilt.pyc").replace(b"hypot", b"hypto")
        broken.writestr("scenes/tilt.pyc", misspelt)
    write_packs(tmp_path)
    visitor.host.files = site_files(prepared=prepared._replace(code=tmp_path))
    page = visitor.open("index.html").page
    tilt = BoardOnPage(page, "#tilt inarow-board")
    tilt.element.scroll_into_view_if_needed()
    expect_failure(tilt, "Python error: ImportError: cannot import name 'hypto'", retry=True)
    expect(BoardOnPage(page, "#spring inarow-board").wait_for().commentary).to_contain_text(
        "to move"
    )
    visitor.forgive("ImportError")
