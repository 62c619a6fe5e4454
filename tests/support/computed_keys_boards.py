"""The computed keys of the catalogue's `boards`, for tests/app/test_messages.py."""

from app.catalogue import BOARDS, SHOWCASE
from app.storage.games import RESULTS
from game.side import SIDES
from scenes.kit.params import parameters


def computed_keys() -> dict:
    """By the pattern that the code builds a key from: all that its blanks can be."""
    return {
        "{}.title": BOARDS,
        "{}.sets.{}": [
            (one.name, name) for one in SHOWCASE for name in parameters(one.scene.defaults)
        ],
        "big-board.place.{}": range(9),
        "side.mark.{}": SIDES,
        "tree.{}": RESULTS,
    }
