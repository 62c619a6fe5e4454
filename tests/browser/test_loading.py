"""What a page downloads, and what a return visit is spared."""

import re

from playwright.sync_api import expect

from tests.support.playing import expect_mark

PAGE = "play/tic-tac-toe.html"
KEPT = """async () => {
  const name = (await caches.keys()).find((one) => one.endsWith(" unpacked"));
  return name && caches.open(name);
}"""
KEPT_NAMES = f"""async () => {{
  const keys = (await (await ({KEPT})())?.keys()) ?? [];
  return keys.map(({{ url }}) => url.match(/runtime.([^.]+)/)[1]);
}}"""
SPOIL = f"""async (name) => {{
  const cache = await ({KEPT})();
  const key = (await cache.keys()).find(({{ url }}) => url.includes(`runtime/${{name}}.`));
  const good = await cache.match(key);
  const bytes = new Uint8Array(await good.arrayBuffer());
  bytes[bytes.length >> 1] ^= 1;
  await cache.put(key, new Response(bytes, good));
  await cache.put(new URL("older.0123456789.bin", key.url), new Response("of another release"));
}}"""
NOTE_PYSCRIPT = "addEventListener('py:done', () => { globalThis.throughPyScript = true }, true)"
USE_PYSCRIPT = """async () => (await document.querySelector("script[type=py]").interpreter)
  .runPython("from pyscript.context import document; from pyscript import when; document.title")"""
HOSTILE_GLOBALS = """<!doctype html><link rel="icon" href="data:,"><script>
  const API = { mine: true }, Module = 1, Bun = 1, Deno = 1, WasmOffsetConverter = 1;
  function read() { throw new Error("the host's read") }
  function load() { throw new Error("the host's load") }
  function require() { throw new Error("the host's require") }
  function importScripts() { throw new Error("the host's importScripts") }
  function define() { throw new Error("the host's define") }
  define.amd = {};
  var process = { versions: { node: "20.0.0" } }, module = { exports: {} }, exports = {};
  var namesBefore = Object.keys(window);
</script><script type="module" src="embed.js"></script>
<inarow-board board="tic-tac-toe" opponent="none"></inarow-board>"""


def unpacked_since_last_asked(host):
    names = (re.match(r"runtime/(.+)\.\w+\.bin", path) for path in host.requests)
    found, host.requests = sorted(name[1] for name in names if name), []
    return found


def wait_until_kept(page, holds):
    for _ in range(300):
        if holds(names := page.evaluate(KEPT_NAMES)):
            return
        page.wait_for_timeout(100)
    raise AssertionError(f"kept: {names}")


def test_a_return_visit_unpacks_nothing_unless_its_copy_is_damaged(visitor):
    host, page = visitor.host, visitor.new_page()
    host.headers["Cache-Control"] = "no-store"
    page.add_init_script(NOTE_PYSCRIPT)
    visitor.open(f"{PAGE}#opponent=none", page=page).click(240, 150)
    own = ["en", "rules-tic-tac-toe", "scene-tic-tac-toe"]
    assert unpacked_since_last_asked(host) == sorted(["core", "library", "wasm", *own])
    wait_until_kept(page, lambda names: set(names) == {"memory", "wasm", *own})

    shown = visitor.open("boards/heat.html", page=page)
    assert unpacked_since_last_asked(host) == ["scene-heat"]
    page.wait_for_function("globalThis.throughPyScript")
    assert page.evaluate(USE_PYSCRIPT) == page.title()

    for name in ("memory", "wasm", "en"):
        page.evaluate(SPOIL, name)
    shown = visitor.open(PAGE, page=page)
    assert unpacked_since_last_asked(host) == ["core", "en", "library", "wasm"]
    expect_mark(shown, "b2")
    # The memory is written last.
    wait_until_kept(page, lambda names: "older" not in names and names[-1] == "memory")

    visitor.open("index.html", page=page)
    assert [path for path in host.requests if path.startswith("loops/")] == []
    page.goto("about:blank")
    host.requests.clear()

    shown = visitor.open(f"{PAGE}?again", page=page)
    assert unpacked_since_last_asked(host) == []
    shown.click(160, 230)
    expect_mark(shown, "a1")


def test_code_and_words_come_when_first_wanted_and_their_loss_costs_no_game(visitor):
    host = visitor.host
    shown = visitor.open(f"{PAGE}#opponent=none&moves=b2&lang=ko")
    assert "en" not in unpacked_since_last_asked(host)
    shown.page.locator("#language").select_option("en")
    expect(shown.status).to_contain_text("O to move")
    assert unpacked_since_last_asked(host) == ["en"]

    host.faults["runtime/scene-heat.*"] = lambda reply, _: reply.connection.close()
    shown.element.get_by_role("tab", name="Coach").click()
    shown.element.locator("[data-do='lens:heat']").click()
    expect(shown.notices).to_contain_text("could not be downloaded")
    expect_mark(shown, "b2")
    host.faults.clear()
    shown.element.locator("[data-do='lens:heat']").click()
    expect(shown.button("Back to the game board")).to_be_visible()
    visitor.forgive("Failed to load")


def test_a_hosts_globals_neither_stop_a_board_nor_change(visitor):
    visitor.host.files["host.html"] = HOSTILE_GLOBALS.encode()
    shown = visitor.open("host.html")
    shown.click(240, 150)
    expect_mark(shown, "b2")
    added = "Object.keys(window).filter((name) => !namesBefore.includes(name))"
    assert [name for name in shown.page.evaluate(added) if not name.startswith("__p")] == []
    assert shown.page.evaluate("[API, module.exports, exports]") == [{"mine": True}, {}, {}]
    assert shown.page.evaluate("caches.keys()") == []
