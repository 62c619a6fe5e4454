"""First visit to playable, against an empty stock PyScript page served the same way."""

import argparse
from statistics import median

from playwright.sync_api import Browser

from inarow.paths import SOURCES
from inarow.site.build import site_files
from tools.browser import open_chromium
from tools.hosting import Host, gzipped

STOCK_PAGE = b"""<!doctype html><link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import js; js.readyAt = js.performance.now()
</script>"""
NOTE_WHEN_READY = """new MutationObserver(() => {
  if (document.querySelector("inarow-board")?.getAttribute("state") === "ready")
    globalThis.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["state"] });"""
SETTLE_MS = 1200
"""Opening a new profile's window keeps two cores busy for over half a second."""
STOCK = "stock/index.html"
PAGES = (STOCK, "index.html", "play/tic-tac-toe.html", "play/gomoku.html", "boards/spring.html")


def stock_files() -> dict[str, bytes]:
    folders = {"pyscript": "@pyscript/core/dist", "pyodide": "pyodide"}
    return {STOCK: STOCK_PAGE} | {
        f"stock/{name}/{path.name}": path.read_bytes()
        for name, folder in folders.items()
        for path in (SOURCES / "node_modules" / folder).iterdir()
        if path.suffix != ".map"
    }


def first_visit(browser: Browser, host: Host, address: str) -> tuple[float, int]:
    """Milliseconds and bytes, in a profile that has seen nothing."""
    page = browser.new_page(service_workers="block")
    page.add_init_script(NOTE_WHEN_READY)
    page.wait_for_timeout(SETTLE_MS)
    host.bytes_sent = 0
    page.goto(host.url + address, wait_until="commit")
    ms = page.wait_for_function("globalThis.readyAt", polling=250).json_value()
    page.close()
    return ms, host.bytes_sent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=15)
    runs = parser.parse_args().runs
    site = site_files()
    with Host(site | stock_files()) as host, open_chromium() as browser:
        # The first round only warms the host's gzip cache.
        rounds = [[first_visit(browser, host, page) for page in PAGES] for _ in range(runs + 1)][1:]
    times = [median(ms for ms, _ in visits) for visits in zip(*rounds, strict=True)]
    for page, ms, (_, size) in zip(PAGES, times, rounds[-1], strict=True):
        print(f"{page:24} {ms:5.0f} ms  {ms / times[0]:.2f} of stock  {size / 1e6:.2f} MB")
    offline = sum(len(gzipped(content)) for path, content in site.items() if "single/" not in path)
    print(f"the whole site without single/, gzipped: {offline / 1e6:.2f} MB")
    single = max(len(content) for path, content in site.items() if "single/" in path)
    print(f"the largest single file: {single / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
