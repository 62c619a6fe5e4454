from collections import Counter
from posixpath import dirname
from threading import Event

import pytest
from playwright.sync_api import expect

from app.catalogue import BOARDS
from inarow.checkout.tools import chromium
from inarow.prepare.steps import prepare
from inarow.site import offline
from inarow.site.assets import Assets
from tests.browser.conftest import Visitor
from tests.browser.sharing import turn_to
from tests.support.playing import expect_mark
from tools.browser import BoardOnPage

PAGE = "play/tic-tac-toe.html"
CACHED = """async () => Object.fromEntries(await Promise.all((await caches.keys()).map(
  async (name) => [name, (await (await caches.open(name)).keys()).map(({ url }) => url)])))"""
CUT_SHORT = """async () => {
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const key of await cache.keys()) {
      if (!/runtime.(glue|wasm|core|memory|scene)/.test(key.url)) continue;
      const good = await cache.match(key);
      await cache.put(key, new Response((await good.arrayBuffer()).slice(0, 999), good));
    }
  }
}"""
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing;
  while (worker?.state === "installing") await new Promise((done) => setTimeout(done, 50));
  return worker?.state;
}"""


def installed(visitor, address=PAGE, page=None):
    shown = visitor.open(address, page=page, service_workers="allow")
    expect(shown.page.get_by_text("Ready offline")).to_be_visible()
    return shown


def unplug(host):
    host.faults["*"] = lambda reply, _: reply.connection.close()


def next_release(site, *changed_pages):
    files = {path: text for path, text in site.items() if path != "sw.js"}
    for path in changed_pages:
        files[path] = files[path].replace(b"<body>", b'<body data-release="b">')
    return files | {"sw.js": offline.service_worker(Assets(prepare()), files)}


@pytest.fixture
def release_b(site):
    return next_release(site, PAGE, "play/gomoku.html")


def test_one_visit_makes_everything_work_offline(visitor):
    host = visitor.host
    page = installed(visitor).page
    runtime = Counter(path for path in host.requests if path.startswith("runtime/"))
    assert {runtime[path] for path in host.files if path.startswith("runtime/")} == {1}
    assert not any(path.startswith("single/") for path in host.requests)
    unplug(host)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    for address in ("?from=launcher", *(board.page for board in BOARDS.values())):
        if dirname(host.url + address) == dirname(page.url):
            shown = turn_to(page, f"{host.url}{address}#opponent=none")
        else:
            shown = visitor.open(f"{address}#opponent=none", page=page)
        if address == PAGE:
            shown.button("Restart").click()  # It carries on the game that the first address led to.
        shown.canvas.press("Enter")
        expect(shown.status).to_contain_text("played")


def test_damaged_files_in_the_offline_copy_are_fetched_again(visitor):
    shown = installed(visitor, f"{PAGE}#opponent=none")
    shown.click(240, 150)
    shown.page.evaluate(CUT_SHORT)
    expect_mark(visitor.open(PAGE, page=shown.page), "b2")
    unplug(visitor.host)
    visitor.open("play/gomoku.html", page=shown.page)


def test_it_is_installable(playwright, host):
    """In whole Chromium, since the headless shell objects to nothing."""
    with playwright.chromium.launch(executable_path=chromium(), channel="chromium") as whole:
        visitor = Visitor(whole, host)
        page = installed(visitor).page
        tools = page.context.new_cdp_session(page)
        assert tools.send("Page.getAppManifest")["errors"] == []
        obstacles = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [one["errorId"] for one in obstacles] == ["in-incognito"]
    visitor.check()


def test_ready_offline_waits_until_it_is_true(visitor):
    asked, go_on = Event(), Event()

    def wait(reply, content):
        asked.set()
        go_on.wait(60)
        reply.answer(content)

    visitor.host.faults["boards/tree.html"] = wait
    page = visitor.open(PAGE, service_workers="allow").page
    assert asked.wait(60)
    expect(page.get_by_text("Ready offline")).to_be_hidden()
    go_on.set()
    expect(page.get_by_text("Ready offline")).to_be_visible()

    page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name); }"
    )
    installed(visitor, "play/gomoku.html", page)
    unplug(visitor.host)
    visitor.open("boards/tree.html", page=page)


def test_a_new_release_is_offered_and_keeps_the_game_and_the_runtime(visitor, release_b):
    shown = installed(visitor, f"{PAGE}#opponent=none")
    page, host = shown.page, visitor.host
    shown.click(240, 150)
    host.files, host.requests = release_b, []
    assert page.evaluate(UPDATE) == "installed"
    expect(page.get_by_text("A new version is ready")).to_be_visible()
    assert set(host.requests) == {"sw.js", PAGE, "play/gomoku.html"}

    shown.click(160, 230)
    expect_mark(shown, "a1")
    other = visitor.open("play/gomoku.html", page=page.context.new_page()).page
    expect(other.locator("body[data-release]")).to_have_count(0)

    page.get_by_role("button", name="Reload").click()
    expect(page.locator("body[data-release=b]")).to_have_count(1)
    expect_mark(shown.wait_for(), "a1")


@pytest.mark.parametrize("fault", ["cut off", "stale"])
def test_a_release_installs_whole_or_not_at_all(visitor, site, release_b, fault):
    page, host = installed(visitor).page, visitor.host
    host.files = release_b
    host.faults[PAGE] = lambda reply, _: (
        reply.answer(site[PAGE]) if fault == "stale" else reply.connection.close()
    )
    assert page.evaluate(UPDATE) == "redundant"
    expect(page.get_by_text("A new version is ready")).to_be_hidden()
    visitor.open("play/gomoku.html", page=page)
    expect(page.locator("body[data-release]")).to_have_count(0)
    host.faults.clear()
    page.evaluate(UPDATE)
    expect(page.get_by_text("A new version is ready")).to_be_visible()
    visitor.forgive("integrity", "Failed to")


def test_two_copies_on_one_origin_leave_each_other_alone(visitor, site, release_b):
    host = visitor.host
    host.files |= {f"copy/{path}": content for path, content in site.items()}
    outer = installed(visitor, f"{PAGE}#opponent=none")
    outer.click(240, 150)
    inner = installed(visitor, f"copy/{PAGE}", outer.page.context.new_page())
    expect(inner.canvas).to_contain_text("b2, empty")
    before = inner.page.evaluate(CACHED)
    assert len([name for name in before if not name.endswith(" unpacked")]) == 2

    host.files |= release_b
    outer.page.evaluate(UPDATE)
    outer.page.get_by_role("button", name="Reload").click()
    expect(outer.page.locator("body[data-release=b]")).to_have_count(1)
    expect_mark(BoardOnPage(outer.page).wait_for(), "b2")
    name = f"inarow {host.url}copy/"
    assert inner.page.evaluate(CACHED)[name] == before[name]
