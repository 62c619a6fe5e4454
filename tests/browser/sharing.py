"""Starting Python is most of what a browser test costs, so tests of other things share it."""

import re
from posixpath import dirname

from tools.browser import BoardOnPage

LOADED = re.compile(rb'<script[^>]*>|<link rel="stylesheet"[^>]*>')
EMPTY_THE_BODY = "document.body.replaceWith(document.createElement('body'))"
TURN_TO = f"""async (address) => {{
  {EMPTY_THE_BODY};
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${{address}} gives ${{response.status}}`);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  history.replaceState(null, "", address);
  document.title = page.title;
  document.body.innerHTML = page.body.innerHTML;
  scrollTo(0, 0);
}}"""


def turn_to(page, url):
    """Gives a running page the address and body of another in its folder, with new boards."""
    page.evaluate(TURN_TO, url)
    return BoardOnPage(page).wait_for()


class RunningPages:
    """One page for each folder, set of scripts and styles, and device, started when first wanted.

    A page keeps the head that it started with, so it stands in only for those that load the same.
    """

    def __init__(self, visitor):
        self.visitor = visitor
        self._pages = {}

    def show(
        self, address, viewport, reduced_motion="no-preference", color_scheme="light", **device
    ):
        path = address.partition("#")[0]
        key = dirname(path), *LOADED.findall(self.visitor.host.files[path]), *sorted(device.items())
        if key not in self._pages:
            page = self.visitor.open(path, **device).page
            page.evaluate(EMPTY_THE_BODY)
            self._pages[key] = page
        page = self._pages[key]
        page.set_viewport_size(viewport)
        page.emulate_media(reduced_motion=reduced_motion, color_scheme=color_scheme)
        page.evaluate("localStorage.clear(); sessionStorage.clear()")
        return turn_to(page, self.visitor.host.url + address)

    def rest(self):
        for page in self._pages.values():
            page.evaluate(EMPTY_THE_BODY)
            page.mouse.move(0, 0)

    def discard(self):
        self._pages.clear()
        self.visitor.leave()
