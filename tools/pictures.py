"""Makes the committed pictures: the manual's, the link preview and the PNG icons.

.venv/bin/python -m tools.pictures
"""

from io import BytesIO
from typing import Literal

from PIL import Image, ImageDraw, ImageOps
from playwright.sync_api import Browser

from inarow.paths import SOURCES
from inarow.site.build import ICONS, site_files
from inarow.site.offline import GROUND
from tools.browser import BoardOnPage, open_chromium
from tools.hosting import Host

SHOWN = {
    "spring": "b2 a3 c3 a1 a2",
    "tilt": "b2 c3 a3 c1",
    "heat": "b2 b3",
    "odds": "b2 a3",
    "win-line": "b2 b3 a3 c1 a1 a2 c3",
    "nested": "a8 a5 b4 f2 g6 c9 g9 b9 e9 d8 a6 a9",
    "symmetry": "a3 b3",
    "tree": "b2 b3",
    "chalk": "b2 a3 c3 a1 a2 c2",
    "minimax": "a3 b2 c3 b3 b1 a2&step=99",
    "alpha-beta": "&step=104",
    "mcts": "&step=12",
}
"""Each board's moves, and any further options."""
# The tilted slab and the glow exist only in motion; the symmetry ring stays open only in a still.
STILLS = ("symmetry",)
GOMOKU = "gomoku.html#size=15&opponent=hard&seed=1&moves=h8,i9,i8,g8,h9,h7,j7,k6,g10,f11,i6,h10"
TIC_TAC_TOE = "tic-tac-toe.html#opponent=none&moves=b2,b3,a1,c2"
SCREEN_HEIGHT, SETTLES_MS = 1000, 3000
WIDTH, HEIGHT, GAP = 480, 300, 12
PREVIEW = 1200, 630
MASK_MARGIN = 0.12

Scheme = Literal["dark", "light"]


def board_picture(browser: Browser, host: Host, name: str) -> Image.Image:
    page = browser.new_page(
        viewport={"width": 1050, "height": 900},
        reduced_motion="reduce" if name in STILLS else "no-preference",
        color_scheme="dark",
        service_workers="block",
    )
    page.goto(f"{host.url}single/{name}.html#opponent=none&moves={SHOWN[name]}")
    page.wait_for_selector("inarow-board[state=ready]")
    picture = Image.open(BytesIO(page.locator("canvas").screenshot()))
    page.close()
    return picture.resize((WIDTH, HEIGHT), Image.Resampling.LANCZOS)


def screen(
    browser: Browser, address: str, size: tuple[int, int], theme: Scheme, last: str
) -> Image.Image:
    """A game's page, once one more move has been played on it."""
    page = browser.new_page(
        viewport={"width": size[0], "height": size[1]},
        device_scale_factor=2,
        color_scheme=theme,
        service_workers="block",
    )
    page.goto(address)
    shown = BoardOnPage(page).wait_for()
    page.wait_for_timeout(SETTLES_MS)
    shown.canvas.locator("[role=gridcell]", has_text=f"{last},").first.dispatch_event("click")
    page.wait_for_timeout(SETTLES_MS)
    picture = Image.open(BytesIO(page.screenshot()))
    page.close()
    return picture


def being_played(browser: Browser, host: Host) -> Image.Image:
    """A desktop beside a phone."""
    screens = [
        screen(browser, f"{host.url}play/{GOMOKU}", (1300, 860), "dark", "j9"),
        screen(browser, f"{host.url}play/{TIC_TAC_TOE}", (360, 740), "light", "c3"),
    ]
    sized = [
        ImageOps.contain(one, (one.width, SCREEN_HEIGHT), Image.Resampling.LANCZOS)
        for one in screens
    ]
    whole = Image.new("RGBA", (sum(one.width for one in sized) + 2 * GAP, SCREEN_HEIGHT))
    for left, one in zip((0, sized[0].width + 2 * GAP), sized, strict=True):
        corners = Image.new("L", one.size)
        ImageDraw.Draw(corners).rounded_rectangle((0, 0, *one.size), 2 * GAP, 255)
        whole.paste(one, (left, 0), corners)
    return whole


def sheet(pictures: list[Image.Image], columns: int = 3) -> Image.Image:
    rows = len(pictures) // columns
    whole = Image.new("RGB", (columns * (WIDTH + GAP) + GAP, rows * (HEIGHT + GAP) + GAP), GROUND)
    for number, picture in enumerate(pictures):
        row, column = divmod(number, columns)
        whole.paste(picture, (GAP + column * (WIDTH + GAP), GAP + row * (HEIGHT + GAP)))
    return whole


def icon(browser: Browser, size: int) -> bytes:
    """With a margin, because launchers cut icons to shapes of their own."""
    page = browser.new_page(viewport={"width": size, "height": size})
    svg = (ICONS / "icon.svg").read_text("utf-8")
    page.set_content(f'<body style="margin:{MASK_MARGIN * size}px;background:#1f1d47">{svg}')
    return page.screenshot()


def main() -> None:
    with Host(site_files()) as host, open_chromium() as browser:
        pictures = [board_picture(browser, host, name) for name in SHOWN]
        being_played(browser, host).save(SOURCES / "docs/playing.png", optimize=True)
        for size in (192, 512):
            (ICONS / f"icon-{size}.png").write_bytes(icon(browser, size))
    sheet(pictures).save(SOURCES / "docs/gallery.png", optimize=True)
    ImageOps.pad(sheet(pictures[1:3] + pictures[6:8], 2), PREVIEW, color=GROUND).save(
        ICONS / "preview.png", optimize=True
    )


if __name__ == "__main__":
    main()
