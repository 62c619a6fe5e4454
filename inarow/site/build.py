"""The whole site. Two builds of the same sources are byte-identical."""

from pathlib import Path

from inarow.prepare.steps import prepare
from inarow.site.assets import Assets, Files
from inarow.site.output import write_site
from inarow.site.pages import Pages

STATIC = Path(__file__).parent / "static"


def site_files() -> Files:
    assets = Assets(prepare())
    static = {f"icons/{path.name}": path.read_bytes() for path in sorted(STATIC.iterdir())}
    return assets.files | Pages(assets).files() | static | {".nojekyll": b""}


def build(folder: Path) -> None:
    write_site(site_files(), folder)
