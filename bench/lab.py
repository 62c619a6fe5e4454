"""The lab in Chromium: what it downloads, how soon a bot moves and stops, and each check's time."""

import argparse
import time

from playwright.sync_api import Browser, Page

from app.bots.exercises import EXERCISES
from app.lab.library import module_of
from bench.start import ELSEWHERE, SETTLE_MS, SLOW_LINK, Figures, report
from inarow.paths import SOURCES
from inarow.site.build import site_files
from tools.browser import BoardOnPage, open_chromium
from tools.hosting import Host, Link

ENDLESS = "def choose(board):\n    while True: pass\n"
FIRST_CELL = "def choose(board):\n    return board.legal[0]\n"
SAYS = "(text) => document.querySelector('.report')?.textContent.includes(text)"


def write(page: Page, source: str) -> None:
    page.locator(".cm-content").press("Control+a")
    page.keyboard.insert_text(source)


def ms_until(page: Page, text: str) -> float:
    """From a press of the main button."""
    began = time.perf_counter()
    page.evaluate("document.querySelector('#run').click()")
    page.wait_for_function(SAYS, arg=text, timeout=180_000)
    return 1000 * (time.perf_counter() - began)


def first_visit(browser: Browser, host: Host, after_a_game: bool) -> Figures:
    host.link = Link(*SLOW_LINK)
    with browser.new_context(service_workers="block") as profile:
        page, when = profile.new_page(), "after a game" if after_a_game else "first visit"
        if after_a_game:
            page.goto(host.url + ELSEWHERE)
            BoardOnPage(page).wait_for()
        page.wait_for_timeout(SETTLE_MS)
        host.bytes_sent = 0
        page.goto(host.url + "lab.html", wait_until="commit")
        page.locator(".cm-content").wait_for()
        yield f"{when}: editor, ms", page.evaluate("performance.now()")
        page.locator("#tab-step").click()
        ms_until(page, "chose")
        yield f"{when}: a move, ms", page.evaluate("performance.now()")
        yield f"{when}: KB", host.bytes_sent / 1000
    host.link = None


def in_use(browser: Browser, host: Host) -> Figures:
    with browser.new_context(service_workers="block") as profile:
        page = profile.new_page()
        page.goto(host.url + "lab.html")
        page.locator("#tab-step").click()
        ms_until(page, "chose")
        write(page, ENDLESS)
        ms_until(page, "is thinking")
        page.wait_for_timeout(SETTLE_MS)
        yield "Stop, ms", ms_until(page, "Stopped")
        write(page, FIRST_CELL)
        yield "the next move, ms", ms_until(page, "chose")
        for name in EXERCISES:
            page.locator("#tab-exercise").click()
            page.locator(f'#modes [data-do="file:exercise:{name}"]').click()
            write(page, (SOURCES / f"tests/bots/solutions/{module_of(name)}.py").read_text("utf-8"))
            page.wait_for_timeout(3 * SETTLE_MS)
            yield f"check {name}, ms", ms_until(page, "Passed")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    runs = range(parser.parse_args().runs)
    with Host(site_files()) as host, open_chromium() as browser:
        for after_a_game in (False, True):
            report("at 9 Mbit/s", [[first_visit(browser, host, after_a_game)] for _ in runs])
        report("in use", [[in_use(browser, host)] for _ in runs])


if __name__ == "__main__":
    main()
