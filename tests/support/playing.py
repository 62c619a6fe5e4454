"""Playing named cells in a real browser."""

import re

from playwright.sync_api import expect

from stage.environment import Environment
from tests.support.rig import Rig

X_WINS = "a1 a2 b1 b2 c1"
RED_WINS = "e5 e6 f5 f6 g5 g6 h5 h6 i5"
ULTIMATE_X_WINS = (
    "f5 i6 g9 c8 h6 e8 e5 f4 i3 h7 e1 f2 i4 i1 g1 c2 g5 "
    "c6 g7 c3 h9 d7 a2 c4 h2 f6 g8 b5 d5 c5 g6 b9 f8 i5 g4"
)


def twin(board, shown, **options):
    """The same board without a browser, to say where each cell is drawn."""
    width = shown.canvas.bounding_box()["width"]
    return Rig(board, Environment(css_width=width), **{"opponent": "none", **options})


def expect_mark(shown, cell):
    named = shown.canvas.locator("[role=gridcell]").filter(has_text=re.compile(f"^{cell},"))
    expect(named).not_to_contain_text("empty")


def play_by_mouse(shown, rig, moves):
    for cell in moves.split():
        shown.click(*rig.where(cell))
        expect_mark(shown, cell)


def play_by_touch(shown, rig, moves):
    """Needs reduced motion, so that the twin's picture and the page's agree."""
    rig.send("motion", True)
    for cell in moves.split():
        while cell not in rig.moves.split():
            point = rig.where(cell)
            shown.touch(*point)
            rig.tap_at(*point, touch=True)
        expect_mark(shown, cell)


def play_by_keyboard(shown, rig, moves):
    grid = rig.table.match.grid
    shown.canvas.focus()
    shown.page.keyboard.press("ArrowUp")
    for cell in moves.split():
        cursor = shown.canvas.get_attribute("aria-activedescendant").removeprefix("cell-")
        (column, row), (to_column, to_row) = grid.place(int(cursor)), grid.place(grid.find(cell))
        across = ["ArrowRight"] * (to_column - column) + ["ArrowLeft"] * (column - to_column)
        down = ["ArrowDown"] * (to_row - row) + ["ArrowUp"] * (row - to_row)
        for key in (*across, *down, "Enter"):
            shown.page.keyboard.press(key)
        expect_mark(shown, cell)


def unfold(shown, title):
    """Opens a game's panel, or a showcase board's section."""
    if not shown.element.locator("[data-layout=game]").count():
        shown.element.locator("summary", has_text=title).click()
        return
    tab = shown.element.get_by_role("tab", name=title, exact=True)
    if not tab.is_visible():
        shown.element.locator(".more").click()
    tab.click()
