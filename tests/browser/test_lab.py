"""What only a browser can show of the lab. tests/lab has the rest."""

from playwright.sync_api import expect

from tests.browser.test_accessibility import violations
from tests.browser.test_offline import CACHED, UPDATE, next_release, unplug
from tests.lab.linked import calling_out, link_to
from tests.support.policies import stated_policy
from tools.hosting import Host

FIRST_CELL = "def choose(board):\n    return board.legal[0]\n"
ENDLESS = "def choose(board):\n    print('here')\n    while True: pass\n"
FORFEITS = (
    (ENDLESS, "took more than its 500 ms for a move (line 3)"),
    ("def choose(board):\n    return sum(range(10**12))\n", "took more than its 500 ms"),
    ("def choose(board):\n    bytearray(300 << 20)\n", "more than 256 MB of memory (line 2)"),
    ("def choose(board):\n    return choose(board)\n", "the limit is 1,000 calls (line 2)"),
    ("def choose(board):\n    return max(map(choose, [board]))\n", "recursed too deep"),
    ("def choose(board):\n    while True: print('x' * 999)\n", "more than 20,000 characters"),
)
REACH_OUT = """async (url) => {
  const ways = {
    fetch: () => fetch(url, { mode: "no-cors" }),
    script: () => importScripts(url),
    module: () => import(url),
    socket: () => new Promise((open, fail) =>
      Object.assign(new WebSocket(url.replace("http", "ws")), { onopen: open, onerror: fail })),
    database: () => indexedDB.open("any"),
    cache: () => caches.keys(),
    files: () => navigator.storage.getDirectory(),
  };
  const open = [];
  for (const [name, way] of Object.entries(ways))
    await (async () => way())().then(() => open.push(name), () => {});
  return [self.origin, open];
}"""
TABLET = {"viewport": {"width": 768, "height": 1024}, "has_touch": True, "is_mobile": True}


def write(page, source):
    page.get_by_role("textbox", name="Python code").press("Control+a")
    page.keyboard.insert_text(source)


def expect_report(page, text):
    expect(page.locator(".report")).to_contain_text(text, timeout=60_000)


def expect_code(page, source):
    expect(page.locator(".cm-line")).to_have_text(source.split("\n"))


def test_every_limit_forfeits_and_the_page_and_the_code_survive(visitor):
    page = visitor.open("lab.html").page
    page.get_by_role("tab", name="Step").click()
    for source, said in FORFEITS:
        page.get_by_label("Time per move").select_option("500" if "500" in said else "30000")
        write(page, source)
        page.keyboard.press("Control+Enter")
        expect_report(page, said)
        expect_code(page, source)
    visitor.forgive("fatal error", "call stack")
    expect(page.locator(".at-fault")).to_contain_text("print('x' * 999)")

    write(page, ENDLESS)
    page.keyboard.press("Control+Enter")
    expect_report(page, "is thinking")
    expect(page.locator(".log")).to_contain_text("here")
    (worker,) = page.workers
    with worker.expect_event("close"):
        page.get_by_role("button", name="Stop").click()
    expect_report(page, "Stopped.")
    expect(page.locator(".log")).to_contain_text("here")

    source = "import decimal, sqlite3, unittest\n" + FIRST_CELL
    write(page, source)
    page.keyboard.press("Control+Enter")
    expect_report(page, "chose a3")
    expect_code(visitor.open("lab.html", page=page).page, source)


def test_a_linked_bot_waits_and_then_reaches_neither_storage_nor_the_network(visitor):
    with Host({"secret": b"x"}) as elsewhere:
        source = calling_out(elsewhere) + "    return board.legal[0]\n"
        shown = visitor.open(link_to(source))
        page = shown.page
        expect(page.get_by_text("This code came in a link")).to_be_visible()
        shown.click(240, 150)
        expect(shown.status).to_have_text("X played b2. O to move.")
        expect(page.locator(".log pre")).to_have_count(0)
        page.get_by_role("button", name="Ask the bot").click()
        expect_report(page, "gift.py chose a3")
        expect(page.locator(".log")).to_contain_text("tried 3 ways")
        (worker,) = page.workers
        for url in (f"{elsewhere.url}secret", f"{visitor.host.url}secret"):
            assert worker.evaluate(REACH_OUT, url) == ["null", []]
        assert (elsewhere.requests, "secret" in visitor.host.requests) == ([], False)
    visitor.origins.append(elsewhere.origin)
    visitor.forgive("Content Security Policy")

    # A link that is opened over the running lab.
    page.evaluate("location.hash = 'exercise=count-games'")
    page.get_by_role("button", name="Check").click()
    expect_report(page, "but the right answer is")
    assert page.url.endswith("lab.html")


def test_by_keyboard_alone_with_a_second_tab_and_files(visitor, tmp_path):
    page = visitor.open("lab.html").page
    editor = page.get_by_role("textbox", name="Python code of my_bot.py")
    editor.press("Control+a")
    page.keyboard.type("def choose(board):\nreturn board.leg")
    expect(page.get_by_role("option", name="legal")).to_be_visible()
    page.keyboard.type("al[0]\n")
    page.keyboard.press("Backspace")
    expect_code(page, FIRST_CELL)
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Clear output")).to_be_focused()
    page.keyboard.press("Shift+Tab")
    expect(editor).to_be_focused()
    page.keyboard.insert_text("#" * 100_000)
    expect(page.get_by_role("alert").first).to_contain_text("100,000 characters")
    expect_code(page, FIRST_CELL)

    page.get_by_role("tab", name="Play").press("ArrowRight")
    page.keyboard.press("ArrowRight")
    page.get_by_label("Against").select_option("best")
    page.get_by_role("button", name="Run the match").press("Enter")
    expect_report(page, "Won 0")
    assert violations(page) == []
    page.get_by_role("button", name="Review game 2", exact=True).press("Enter")
    expect(page.get_by_role("heading", name="Game 2")).to_be_focused()
    expect(page.locator(".mistakes")).to_contain_text("Better was")
    page.get_by_role("button", name="New", exact=True).press("Enter")
    assert violations(page) == []

    with page.expect_download() as download:
        page.get_by_role("button", name="Download as .py").press("Enter")
    assert download.value.suggested_filename == "my_bot.py"
    assert download.value.path().read_text("utf-8") == FIRST_CELL
    other = visitor.open("lab.html", page=page.context.new_page()).page
    write(other, ENDLESS)
    expect_code(page, ENDLESS)
    (tmp_path / "ada.py").write_text(FIRST_CELL, "utf-16")
    (tmp_path / "bob.png").write_bytes(b"\x89PNG\0")
    chosen = [tmp_path / "ada.py", tmp_path / "bob.png"]
    page.get_by_label("Open .py files").set_input_files(chosen)
    expect_code(page, FIRST_CELL)
    expect(page.get_by_role("alert").first).to_contain_text("“bob.png” is not a Python file")
    page.get_by_role("button", name="Delete").dblclick()
    expect(page.get_by_label("Your bots").locator("option")).to_have_text(["my_bot.py"])
    expect_code(page, ENDLESS)


def test_the_editor_adds_nothing_that_was_not_typed_and_keeps_to_a_files_tabs(visitor):
    page = visitor.open("lab.html").page
    write(page, "def choose(board):\n\tx = 1")
    page.keyboard.type("\ny = n")
    expect(page.get_by_role("option", name="next", exact=True)).to_be_visible()
    page.wait_for_timeout(200)  # Before that, CodeMirror would not take Enter for a choice anyway.
    page.keyboard.type("\nreturn y")
    lines = page.locator(".cm-line").all_text_contents()
    assert lines == ["def choose(board):", "\tx = 1", "\ty = n", "\treturn y"]
    expect(page.locator(".tab-character")).to_have_count(3)


def test_it_fits_a_tablet_and_a_phone_and_a_missing_file_is_named(visitor):
    host = visitor.host
    host.headers["Content-Security-Policy"] = stated_policy("The lab")
    host.faults["lab/bots-code*"] = lambda reply, _: reply.answer(b"", status=404)
    shown = visitor.open("lab.html#example=win-or-block", **TABLET)
    page = shown.page
    shown.touch(240, 150)
    expect_report(page, "is missing from the site")
    visitor.forgive("404")
    host.faults.clear()
    page.get_by_role("button", name="Ask the bot").tap()
    expect_report(page, "win_or_block.py chose")
    page.locator(".cm-line").first.tap()
    page.get_by_role("button", name="Indent", exact=True).tap()
    assert page.locator(".cm-line").first.text_content().startswith('    """')
    expect(page.get_by_role("textbox", name="Python code")).to_be_focused()
    for width, height in ((768, 1024), (1024, 700), (1280, 620), (320, 640)):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("scrollTo(0, 0)")
        assert page.evaluate("document.documentElement.scrollWidth") == width
        for part in (page.locator("#run"), shown.status) if width > 700 else ():
            expect(part).to_be_in_viewport(ratio=1)


def test_it_is_fetched_only_when_used_and_is_offline_from_then_on(visitor, site):
    host = visitor.host
    page = visitor.open("play/gomoku.html", service_workers="allow").page
    expect(page.get_by_text("Ready offline")).to_be_visible()
    assert [path for path in host.requests if path.startswith("lab")] == []
    visitor.open("lab.html", page=page)
    expect(page.get_by_text("Ready offline")).to_be_visible(timeout=60_000)
    large = [path for path in host.requests if path.startswith(("lab/bots", "runtime/wasm"))]
    assert len(large) == len(set(large)) == 3

    host.files = next_release(site, "lab.html")
    assert page.evaluate(UPDATE) == "installed"
    unplug(host)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.get_by_role("button", name="Reload").click()
    expect(page.locator("body[data-release=b]")).to_have_count(1)
    page.get_by_role("radio", name="The bot starts").click()
    expect_report(page, "my_bot.py chose")
    kept = [url for urls in page.evaluate(CACHED).values() for url in urls]
    assert len([url for url in kept if "lab.html" in url]) == 1
