"""Memory on every page during seeded random use in Chromium, after each of four equal rounds."""

import argparse
import sys

from playwright.sync_api import Page

from app.catalogue import BOARDS
from game.chance import Chance
from inarow.site.build import site_files
from tools.browser import BoardOnPage, open_chromium
from tools.hosting import Host
from tools.monkey import drive

ROUNDS = 4
KEEP_PYTHONS_MEMORY = """const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = (module, imports) => {
  globalThis.pythonMemory = imports?.env?.memory ?? globalThis.pythonMemory;
  return instantiate(module, imports).then((made) => {
    globalThis.pythonMemory = made.exports?.memory ?? globalThis.pythonMemory;
    return made;
  });
};"""


def census(page: Page) -> dict[str, float]:
    tools = page.context.new_cdp_session(page)
    tools.send("HeapProfiler.collectGarbage")
    return {
        "Python MB": round(page.evaluate("pythonMemory.buffer.byteLength") / 1e6),
        "JavaScript MB": round(tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6, 1),
        "DOM nodes": tools.send("Memory.getDOMCounters")["nodes"],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    everywhere = ["index.html", *(board.page for board in BOARDS.values())]
    parser.add_argument("pages", nargs="*", default=everywhere)
    parser.add_argument("--steps", type=int, default=150, help="per round")
    arguments = parser.parse_args()
    errors: list[object] = []
    with Host(site_files()) as host, open_chromium() as browser:
        for address in arguments.pages:
            page = browser.new_page(has_touch=True, service_workers="block")
            page.on("pageerror", lambda error: errors.append(error))
            page.add_init_script(KEEP_PYTHONS_MEMORY)
            page.goto(host.url + address)
            BoardOnPage(page).wait_for()
            chance, rounds = Chance(1), []
            for _ in range(ROUNDS):
                drive(page, chance, arguments.steps)
                rounds.append(census(page))
            columns = (" ".join([name, *(str(one[name]) for one in rounds)]) for name in rounds[0])
            print(f"{address:22}", "; ".join(columns), flush=True)
            page.close()
    sys.exit(f"uncaught errors: {errors}" if errors else 0)


if __name__ == "__main__":
    main()
