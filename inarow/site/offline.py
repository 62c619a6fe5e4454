"""What makes the site installable and playable offline."""

import base64
import hashlib
import json

from app.catalogue import GAMES
from app.text.wording import Wording
from inarow.site.assets import Assets, Files, fingerprint, with_data

GROUND = "#0b0a1e"
NAMED_BY_HASH = ("runtime/", "assets/", "posters/", "loops/", "lab/")
OF_THE_LAB = ("lab/", "lab.html")
"""Kept only once the lab has been opened."""
NOT_NEEDED_OFFLINE = ("single/", "loops/", ".nojekyll", "404.html", "icons/preview.png")


def web_manifest() -> bytes:
    words = Wording()
    icons = [
        {
            "src": f"icons/icon-{size}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": words("page.name"),
        "description": words("page.tagline"),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": GROUND,
        "theme_color": GROUND,
        "icons": icons,
        "shortcuts": [{"name": words(f"{game.name}.title"), "url": game.page} for game in GAMES],
    }
    return json.dumps(manifest, indent=2).encode()


def service_worker(assets: Assets, files: Files) -> bytes:
    """It lists every file with its hash, so any change to the site is a new worker."""
    entries = [
        {
            "url": path,
            "revision": None if path.startswith(NAMED_BY_HASH) else fingerprint([content]),
            "integrity": "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode(),
        }
        for path, content in sorted(files.items())
        if not path.startswith(NOT_NEEDED_OFFLINE)
    ]
    lab = [entry for entry in entries if str(entry["url"]).startswith(OF_THE_LAB)]
    site = [entry for entry in entries if entry not in lab]
    return with_data(assets.bundle("sw"), {"site": site, "lab": lab}).encode()
