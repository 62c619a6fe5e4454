import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from inarow.checkout.tools import BROWSER_SETTING, chromium
from tests.browser.sharing import RunningPages
from tools.browser import BoardOnPage
from tools.hosting import Host

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {
    "viewport": {"width": 360, "height": 740},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
# Optimising Python's wasm takes seconds at every start, and a test is over before that pays.
FRUGAL = ["--js-flags=--liftoff-only", "--disable-gpu"]

expect.set_options(timeout=20_000)


class Visitor:
    """A browser profile. Its test fails on any console error or request that leaves the hosts."""

    def __init__(self, browser, host):
        self.browser = browser
        self.host = host
        self.origins = [host.origin + "/", "blob:", "data:"]
        self.complaints = []
        self.requests = []
        self.contexts = []

    def new_page(self, **settings):
        context = self.browser.new_context(**DESKTOP | {"service_workers": "block"} | settings)
        context.on("console", self._hear)
        context.on("weberror", lambda error: self.complaints.append(str(error.error)))
        context.on("request", lambda request: self.requests.append(request.url))
        self.contexts.append(context)
        return context.new_page()

    def open(self, address, state="ready", page=None, **settings):
        """The first board of a page, once it has that state."""
        page = page or self.new_page(**settings)
        page.goto(self.host.url + address, wait_until="commit")
        return BoardOnPage(page).wait_for(state)

    def forgive(self, *expected):
        """For tests that break something on purpose."""
        self.complaints = [one for one in self.complaints if not any(e in one for e in expected)]

    def leave(self):
        while self.contexts:
            self.contexts.pop().close()

    def check(self):
        """What has happened since the last check."""
        complaints, self.complaints = self.complaints, []
        requests, self.requests = self.requests, []
        assert complaints == []
        assert [url for url in requests if not url.startswith(tuple(self.origins))] == []

    def _hear(self, message):
        if message.type == "error":
            self.complaints.append(message.text)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    """The headless shell if there is one: whole Chromium draws a toolbar for every profile."""
    shell = None if os.environ.get(BROWSER_SETTING) else shutil.which("chromium-headless-shell")
    with playwright.chromium.launch(executable_path=shell or chromium(), args=FRUGAL) as started:
        yield started


@pytest.fixture
def host(site):
    with Host(dict(site)) as served:
        yield served


@pytest.fixture
def visitor(browser, host):
    someone = Visitor(browser, host)
    yield someone
    someone.leave()
    someone.check()


@pytest.fixture(scope="session")
def running_pages(browser, site):
    with Host(site) as served:
        pages = RunningPages(Visitor(browser, served))
        yield pages
        pages.discard()


@pytest.fixture
def running(running_pages, request):
    """Like `visitor.open`, with empty storage, in a page whose Python is already running.

    A test that watches the start, or changes more than its page's body, needs `visitor`.
    """
    failures = request.session.testsfailed
    yield lambda address, **settings: running_pages.show(address, **DESKTOP | settings)
    # A failure may have left a page in any state.
    if request.session.testsfailed > failures:
        running_pages.discard()
    running_pages.rest()
    running_pages.visitor.check()
