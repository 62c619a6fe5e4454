"""Starts Chromium, and works a board in it as a person would."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Frame, Locator, Page, expect, sync_playwright

from inarow.checkout.tools import chromium
from scenes.kit.shapes import HEIGHT, WIDTH

START_TIMEOUT_MS = 60_000


@contextmanager
def open_chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium())
        yield browser
        browser.close()


class BoardOnPage:
    def __init__(
        self, page: Page, selector: str = "inarow-board", frame: Frame | None = None
    ) -> None:
        self.page = page
        self.element = (frame or page).locator(selector).first
        self.canvas = self.element.locator("canvas")
        self.status = self.element.locator("[aria-live]")
        self.commentary = self.element.locator(".commentary")
        self.notices = self.element.locator(".notice")
        self.transport = self.element.locator(".transport")

    def wait_for(self, state: str = "ready") -> "BoardOnPage":
        expect(self.element).to_have_attribute("state", state, timeout=START_TIMEOUT_MS)
        return self

    def button(self, name: str) -> Locator:
        return self.element.get_by_role("button", name=name, exact=True)

    def cell_names(self) -> list[str]:
        return self.canvas.locator("[role=gridcell]").all_text_contents()

    def on_screen(self, x: float, y: float) -> tuple[float, float]:
        """Where a point of the stage is in the viewport."""
        self.element.locator(".frame").scroll_into_view_if_needed()
        box = self.canvas.bounding_box()
        if box is None:
            raise LookupError("the canvas is not displayed")
        return box["x"] + x * box["width"] / WIDTH, box["y"] + y * box["height"] / HEIGHT

    def hover(self, x: float, y: float) -> None:
        self.page.mouse.move(*self.on_screen(x, y))

    def click(self, x: float, y: float) -> None:
        self.page.mouse.click(*self.on_screen(x, y))

    def touch(self, x: float, y: float) -> None:
        self.page.touchscreen.tap(*self.on_screen(x, y))
