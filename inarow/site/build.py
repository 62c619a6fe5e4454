"""The whole site. Two builds of the same sources are byte-identical."""

from pathlib import Path

from app.catalogue import BOARDS
from inarow.prepare.steps import Prepared, prepare
from inarow.site import licences, offline
from inarow.site.assets import Assets, Files
from inarow.site.course import course_files
from inarow.site.lab import lab_files
from inarow.site.pages import Pages
from inarow.site.single import SingleFiles

ICONS = Path(__file__).parent / "icons"


def site_files(base_url: str | None = None, prepared: Prepared | None = None) -> Files:
    """Only the 404 page and link previews use `base_url`; every other address is relative."""
    prepared = prepared or prepare()
    assets = Assets(prepared)
    singles, pages = SingleFiles(prepared, assets), Pages(assets, base_url)
    files = {
        **assets.files,
        **pages.files(licences.notices(prepared)),
        **course_files(assets, pages),
        **lab_files(prepared, assets, pages),
        **{f"single/{name}.html": singles.whole(board, {}) for name, board in BOARDS.items()},
        **{f"icons/{path.name}": path.read_bytes() for path in sorted(ICONS.glob("*.png"))},
        "icons/icon.svg": (ICONS / "icon.svg").read_text("utf-8").encode(),
        "manifest.webmanifest": offline.web_manifest(),
        ".nojekyll": b"",
    }
    return files | {"sw.js": offline.service_worker(assets, files)}
