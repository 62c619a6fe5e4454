"""The networks' weights. Each module here is written by `python -m tools.learning`."""

from importlib import import_module
from types import ModuleType

from game.setup import Setup


def tables_for(setup: Setup) -> ModuleType | None:
    """None if the game has no network, or if a page has failed to download it."""
    try:
        return import_module(setup.network) if setup.network else None
    except ImportError:
        return None
