"""The computed keys of the topics `bot` and `lab`, for tests/app/test_messages.py."""

from app.bots.asking import Fault
from app.lab.bench import Mode
from app.lab.library import EXAMPLES
from app.lab.programs import GAMES
from stage.lab.panels.match import RESULTS


def computed_keys() -> dict:
    """By the pattern that the code builds a key from: all that its blanks can be."""
    return {
        "lab.example.{}": EXAMPLES,
        "lab.game.{}": GAMES,
        "lab.match.group.{}": ("level", "example", "own"),
        "lab.match.{}": RESULTS,
        "lab.mode.{}": Mode,
        "lab.review.{}": RESULTS,
        "loader.{}": ("missing", "unreachable", "truncated", "stalled", "wrong-type", "crashed"),
        "bot.fault.{}": Fault,
    }
