"""What a frame costs on each board in Chromium, and whether the gallery keeps its frame rate.

A frame is one animation-frame callback: step, draw and replay. Each board plays itself under a
moving pointer. Any task over 50 ms is counted, in a frame or not, so the games' thinking is too.
With `--cpu`, a frame is the time that the page's thread ran, without its waits for a core.
"""

import argparse
import json
from collections.abc import Sequence
from contextlib import ExitStack
from math import cos, sin
from pathlib import Path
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
OTHER = "  against"


def recording_page(browser: Browser, url: str) -> Page:
    page = browser.new_page(viewport={"width": 1280, "height": 800}, service_workers="block")
    page.add_init_script(RECORD)
    page.goto(url)
    return page


def watch_two_computers(shown: BoardOnPage) -> None:
    # Earlier builds have a list for each seat, and no sheet for a new game.
    if seats := shown.element.locator("select[data-do^=seat]").all():
        for seat in seats:
            seat.select_option("best")
        return
    shown.button("New game").click()
    shown.element.get_by_role("radio", name="Just watch").check()
    for level in shown.element.get_by_role("radio", name="Best").all():
        level.check()
    shown.button("Start the game").click()


def measure_board(
    browser: Browser, host: Host, board: Board, seconds: int, cpu: bool
) -> dict[str, Any]:
    page = recording_page(browser, f"{host.url}{board.page}#seed=1")
    shown = BoardOnPage(page).wait_for()
    page.wait_for_timeout(200)
    if board.is_game:
        watch_two_computers(shown)
    page.evaluate(FORGET)
    if not board.is_game:
        page.wait_for_timeout(2600)
    x, y = shown.on_screen(240, 150)
    if cpu:
        browser.start_tracing(page=page, categories=["devtools.timeline"])
    for step in range(seconds * 1000 // POINTER_STEP_MS):
        page.mouse.move(x + 180 * cos(step / 5), y + 180 * sin(step / 3))
        page.wait_for_timeout(POINTER_STEP_MS)
    record: dict[str, Any] = page.evaluate("record")
    if cpu:
        events = json.loads(browser.stop_tracing())["traceEvents"]
        frames = (one for one in events if one["name"] == "FireAnimationFrame")
        record["frames"] = [one["tdur"] / 1000 for one in frames if "tdur" in one]
    page.close()
    return record


def measure_gallery(browser: Browser, host: Host, seconds: int) -> dict[str, dict[str, Any]]:
    """By the board that is scrolled to."""
    page, records = recording_page(browser, f"{host.url}index.html"), {}
    for name in ("heat", "spring"):
        BoardOnPage(page).wait_for()
        page.locator(f"#{name} inarow-board").evaluate("(board) => board.scrollIntoView()")
        BoardOnPage(page, f"#{name} inarow-board").wait_for()
        page.wait_for_timeout(2600)
        page.evaluate(FORGET)
        page.wait_for_timeout(seconds * 1000)
        records[name] = page.evaluate("record")
    page.close()
    return records


def report_board(
    browser: Browser, hosts: Sequence[Host], name: str, seconds: int, cpu: bool
) -> None:
    figures, board = [], BOARDS[name]
    # An earlier build lacks the newer boards.
    having = [host for host in hosts if board.page in host.files]
    for label, host in zip((name, OTHER), having, strict=False):
        record = measure_board(browser, host, board, seconds, cpu)
        frames, tasks = record["frames"], [round(ms) for ms in record["tasks"]]
        figures.append((median(frames), quantiles(frames, n=20)[-1], max(frames)))
        costs = "".join(f"{ms:7.1f}" for ms in figures[-1])
        print(f"{label:12} {len(frames):6} {costs}  {tasks}", flush=True)
    if len(figures) > 1:
        ratios = "".join(f"{ours / theirs:7.2f}" for ours, theirs in zip(*figures, strict=True))
        print(f"{'  ratio':19} {ratios}", flush=True)


def report_gallery(browser: Browser, hosts: Sequence[Host], seconds: int) -> None:
    builds = [measure_gallery(browser, host, seconds) for host in hosts]
    for name in builds[0]:
        rates = []
        for label, records in zip((f"gallery from {name}", OTHER), builds, strict=False):
            ticks, tasks = records[name]["ticks"], records[name]["tasks"]
            rates.append(1000 * (len(ticks) - 1) / (ticks[-1] - ticks[0]))
            print(f"{label:22} {rates[-1]:5.1f} frames a second, {len(tasks)} long tasks")
        if len(rates) > 1:
            print(f"{'  ratio':22} {rates[0] / rates[1]:5.2f}")


def built_site(folder: str) -> dict[str, bytes]:
    root = Path(folder)
    if not (root / "index.html").is_file():
        raise argparse.ArgumentTypeError(f"{folder} is not a built site: it has no index.html")
    paths = (path for path in root.rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("boards", nargs="*", default=[*BOARDS, "gallery"])
    parser.add_argument("--seconds", type=int, default=20)
    parser.add_argument("--cpu", action="store_true")
    parser.add_argument(
        "--against", type=built_site, metavar="DIR", help="another build, to measure in turn"
    )
    arguments = parser.parse_args()
    if unknown := sorted(set(arguments.boards) - {*BOARDS, "gallery"}):
        parser.error(f"no such board: {', '.join(unknown)}")
    print(f"{'board':12} frames  median    p95  worst  tasks over 50 ms")
    with ExitStack() as running:
        sites = filter(None, (site_files(), arguments.against))
        hosts = [running.enter_context(Host(files)) for files in sites]
        browser = running.enter_context(open_chromium())
        for name in arguments.boards:
            if name == "gallery":
                report_gallery(browser, hosts, arguments.seconds)
            else:
                report_board(browser, hosts, name, arguments.seconds, arguments.cpu)


if __name__ == "__main__":
    main()
