"""The canvas's painter by itself, with no page and no Python."""

from base64 import b64encode
from pathlib import Path

WEB = Path(__file__).parents[2] / "stage" / "web"


def replay_module():
    """An address that a blank page can import."""
    extent = _as_address((WEB / "extent.js").read_text("utf-8"))
    return _as_address((WEB / "replay.js").read_text("utf-8").replace("./extent.js", extent))


def _as_address(source):
    return f"data:text/javascript;base64,{b64encode(source.encode()).decode()}"
