import pytest
from playwright.sync_api import expect

from tools.browser import BoardOnPage, open_chromium
from tools.hosting import Host

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {
    "viewport": {"width": 360, "height": 740},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}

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

    def _hear(self, message):
        if message.type == "error":
            self.complaints.append(message.text)


@pytest.fixture(scope="session")
def browser():
    with open_chromium() as chromium:
        yield chromium


@pytest.fixture
def host(site):
    with Host(dict(site)) as served:
        yield served


@pytest.fixture
def visitor(browser, host):
    someone = Visitor(browser, host)
    yield someone
    for context in someone.contexts:
        context.close()
    assert someone.complaints == []
    assert [url for url in someone.requests if not url.startswith(tuple(someone.origins))] == []
