"""The computed keys of the catalogue's `boards`, for tests/app/test_messages.py."""

from app.catalogue import BOARDS, SHOWCASE
from app.storage.games import RESULTS
from game.side import SIDES
from scenes.kit.params import parameters
from stage.desk import Tab


def computed_keys() -> dict:
    """By the pattern that the code builds a key from: all that its blanks can be."""
    sliders = [(one.name, name) for one in SHOWCASE for name in parameters(one.scene.defaults)]
    return {
        "{}.title": [*BOARDS, *Tab],
        "{}.sets.{}": sliders,
        "{}.label.{}": sliders,
        "big-board.place.{}": range(9),
        "side.mark.{}": SIDES,
        "tree.{}": RESULTS,
    }
