"""The computed keys of the topics `bot` and `lab`, for tests/app/test_messages.py."""

from app.bots.asking import Fault


def computed_keys() -> dict:
    """By the pattern that the code builds a key from: all that its blanks can be."""
    return {"bot.fault.{}": Fault}
