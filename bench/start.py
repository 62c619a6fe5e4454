"""From the request to a playable board: on a first visit, on a slow link too, and on later ones."""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from statistics import median

from playwright.sync_api import BrowserContext, Page, expect, sync_playwright

from bench.frames import built_site
from inarow.checkout.tools import chromium
from inarow.scratch import scratch_folder
from inarow.site.assets import Files
from inarow.site.build import site_files
from inarow.site.offline import NOT_NEEDED_OFFLINE, OF_THE_LAB
from tools.browser import START_TIMEOUT_MS
from tools.hosting import Host, Link, gzipped

NOTE_WHEN_READY = """new MutationObserver(() => {
  if (document.querySelector("inarow-board")?.getAttribute("state") === "ready")
    globalThis.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["state"] });"""
SETTLE_MS = 1200
"""Opening a window, or starting Python, keeps two cores busy for a while afterwards."""
SLOW_LINK = 9e6, 0.03
PAGES = ("play/gomoku.html", "play/tic-tac-toe.html", "boards/spring.html", "index.html")
ELSEWHERE = "play/ultimate.html"

Figures = Iterator[tuple[str, float]]


def new_tab(profile: BrowserContext) -> Page:
    page = profile.new_page()
    page.add_init_script(NOTE_WHEN_READY)
    return page


def time_to_play(page: Page, url: str) -> float:
    page.wait_for_timeout(SETTLE_MS)
    page.goto(url, wait_until="commit")
    return float(page.wait_for_function("globalThis.readyAt", polling=250).json_value())


def first_visits(new_profile: Callable[[], BrowserContext], host: Host, address: str) -> Figures:
    for name, link in (("at 9 Mbit/s", Link(*SLOW_LINK)), ("over loopback", None)):
        host.link, host.bytes_sent = link, 0
        with new_profile() as profile:
            yield f"first visit {name}, ms", time_to_play(new_tab(profile), host.url + address)
    yield "first visit, KB", host.bytes_sent / 1000


def later_visits(profile: BrowserContext, host: Host, address: str) -> Figures:
    for name, offline in (("return visit", False), ("offline visit", True)):
        host.faults = {"*": lambda reply, _: reply.connection.close()} if offline else {}
        with new_tab(profile) as page:
            yield f"{name}, ms", time_to_play(page, host.url + address)
    host.faults = {}
    with new_tab(profile) as page:
        time_to_play(page, host.url + ELSEWHERE)
        yield "from another page, ms", time_to_play(page, host.url + address)


def install(profile: BrowserContext, host: Host) -> None:
    with new_tab(profile) as page:
        page.goto(host.url + ELSEWHERE)
        expect(page.get_by_text("Ready offline")).to_be_visible(timeout=START_TIMEOUT_MS)
        page.wait_for_timeout(SETTLE_MS)


def sizes(site: Files) -> Figures:
    online_only = (*NOT_NEEDED_OFFLINE, *OF_THE_LAB)
    kept = (content for path, content in site.items() if not path.startswith(online_only))
    yield "kept for offline use, KB", sum(len(gzipped(content)) for content in kept) / 1000
    singles = (content for path, content in site.items() if path.startswith("single/"))
    yield "largest single file, KB", max(map(len, singles)) / 1000


def report(title: str, rounds: list[list[Figures]]) -> None:
    """Each round has one set of figures for each build. They are taken now, in turn."""
    taken: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    for builds in rounds:
        for build, figures in enumerate(builds):
            for name, value in figures:
                taken[name][build].append(value)
    for name, by_build in taken.items():
        ours, *other = map(median, by_build.values())
        against = f"  against {other[0]:5.0f}: {ours / other[0]:.2f}" if other else ""
        print(f"{title:22} {name:30} {ours:5.0f}{against}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="*", default=PAGES)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--only", choices=("first", "later"))
    parser.add_argument(
        "--against", type=built_site, metavar="DIR", help="another build, to measure in turn"
    )
    arguments = parser.parse_args()
    sites, runs = list(filter(None, (site_files(), arguments.against))), range(arguments.runs)
    # This also fills the hosts' gzip cache.
    report("site", [[sizes(site) for site in sites]])
    with ExitStack() as running:
        hosts = [running.enter_context(Host(site)) for site in sites]
        launcher = running.enter_context(sync_playwright()).chromium
        if arguments.only != "later":
            with launcher.launch(executable_path=chromium()) as browser:

                def fresh() -> BrowserContext:
                    return browser.new_context(service_workers="block")

                for page in arguments.pages:
                    report(
                        page, [[first_visits(fresh, host, page) for host in hosts] for _ in runs]
                    )
        if arguments.only != "first":
            # On disk, as a person's is. The two hosts are two origins in it.
            folder = running.enter_context(scratch_folder())
            with launcher.launch_persistent_context(folder, executable_path=chromium()) as profile:
                for host in hosts:
                    install(profile, host)
                for page in arguments.pages:
                    report(
                        page, [[later_visits(profile, host, page) for host in hosts] for _ in runs]
                    )


if __name__ == "__main__":
    main()
