"""Makes the committed pictures: the README's gallery, the link preview and the PNG icons.

.venv/bin/python -m tools.pictures
"""

from io import BytesIO

from PIL import Image, ImageOps
from playwright.sync_api import Browser

from inarow.paths import SOURCES
from inarow.site.build import ICONS, site_files
from inarow.site.offline import GROUND
from tools.browser import open_chromium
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
}
# The tilted slab and the glow exist only in motion; the symmetry ring stays open only in a still.
STILLS = ("symmetry",)
WIDTH, HEIGHT, GAP = 480, 300, 12
PREVIEW = 1200, 630
MASK_MARGIN = 0.12


def board_picture(browser: Browser, host: Host, name: str) -> Image.Image:
    page = browser.new_page(
        viewport={"width": 1044, "height": 900},
        reduced_motion="reduce" if name in STILLS else "no-preference",
        service_workers="block",
    )
    page.goto(f"{host.url}boards/{name}.html#opponent=none&moves={SHOWN[name]}")
    page.wait_for_selector("inarow-board[state=ready]")
    picture = Image.open(BytesIO(page.locator("canvas").screenshot()))
    page.close()
    return picture.resize((WIDTH, HEIGHT), Image.Resampling.LANCZOS)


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
        for size in (192, 512):
            (ICONS / f"icon-{size}.png").write_bytes(icon(browser, size))
    sheet(pictures).save(SOURCES / "docs/gallery.png", optimize=True)
    ImageOps.pad(sheet(pictures[1:3] + pictures[6:8], 2), PREVIEW, color=GROUND).save(
        ICONS / "preview.png", optimize=True
    )


if __name__ == "__main__":
    main()
