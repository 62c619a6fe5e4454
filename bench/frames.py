"""What a frame costs on each board in Chromium, and whether the gallery keeps its frame rate.

A frame is one animation-frame callback: step, draw and replay. Each board plays itself under a
moving pointer. Any task over 50 ms is counted, in a frame or not, so the games' thinking is too.
"""

import argparse
from math import cos, sin
from statistics import median, quantiles
from typing import Any

from playwright.sync_api import Browser, Page

from app.catalogue import BOARDS, Board
from inarow.site.build import site_files
from tools.browser import BoardOnPage, open_chromium
from tools.hosting import Host

RECORD = """(() => {
  const record = (globalThis.record = { frames: [], tasks: [], ticks: [] });
  const request = requestAnimationFrame;
  globalThis.requestAnimationFrame = (callback) => request((now) => {
    const start = performance.now();
    callback(now);
    record.frames.push(performance.now() - start);
  });
  new PerformanceObserver((list) => record.tasks.push(...list.getEntries().map((e) => e.duration)))
    .observe({ type: "longtask" });
  const tick = (now) => { record.ticks.push(now); request(tick); };
  if (location.pathname.endsWith("index.html")) request(tick);
})()"""
FORGET = "Object.values(record).forEach((list) => { list.length = 0; })"
POINTER_STEP_MS = 100


def recording_page(browser: Browser, url: str) -> Page:
    page = browser.new_page(viewport={"width": 1280, "height": 800}, service_workers="block")
    page.add_init_script(RECORD)
    page.goto(url)
    return page


def watch_two_computers(shown: BoardOnPage) -> None:
    shown.button("New game").click()
    shown.element.get_by_role("radio", name="Just watch").check()
    for level in shown.element.get_by_role("radio", name="Best").all():
        level.check()
    shown.button("Start the game").click()


def measure_board(browser: Browser, host: Host, board: Board, seconds: int) -> dict[str, Any]:
    page = recording_page(browser, f"{host.url}{board.page}#seed=1")
    shown = BoardOnPage(page).wait_for()
    page.wait_for_timeout(200)
    if board.is_game:
        watch_two_computers(shown)
    page.evaluate(FORGET)
    if not board.is_game:
        page.wait_for_timeout(2600)
    x, y = shown.on_screen(240, 150)
    for step in range(seconds * 1000 // POINTER_STEP_MS):
        page.mouse.move(x + 180 * cos(step / 5), y + 180 * sin(step / 3))
        page.wait_for_timeout(POINTER_STEP_MS)
    record: dict[str, Any] = page.evaluate("record")
    page.close()
    return record


def measure_gallery(browser: Browser, host: Host, seconds: int) -> None:
    page = recording_page(browser, f"{host.url}index.html")
    for name in ("heat", "spring"):
        BoardOnPage(page).wait_for()
        page.locator(f"#{name} inarow-board").evaluate("(board) => board.scrollIntoView()")
        BoardOnPage(page, f"#{name} inarow-board").wait_for()
        page.wait_for_timeout(2600)
        page.evaluate(FORGET)
        page.wait_for_timeout(seconds * 1000)
        record = page.evaluate("record")
        ticks = record["ticks"]
        rate = 1000 * (len(ticks) - 1) / (ticks[-1] - ticks[0])
        print(
            f"gallery from {name:9} {rate:5.1f} frames a second, {len(record['tasks'])} long tasks"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("boards", nargs="*", default=[*BOARDS, "gallery"])
    parser.add_argument("--seconds", type=int, default=20)
    arguments = parser.parse_args()
    print(f"{'board':12} frames  median    p95  worst  tasks over 50 ms")
    with Host(site_files()) as host, open_chromium() as browser:
        for name in arguments.boards:
            if name == "gallery":
                measure_gallery(browser, host, arguments.seconds)
                continue
            record = measure_board(browser, host, BOARDS[name], arguments.seconds)
            frames = record["frames"]
            p95 = quantiles(frames, n=20)[-1]
            costs = f"{median(frames):7.1f} {p95:6.1f} {max(frames):6.1f}"
            print(f"{name:12} {len(frames):6} {costs}  {record['tasks']}", flush=True)


if __name__ == "__main__":
    main()
