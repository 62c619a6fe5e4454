"""The computed keys of the topic `exercise`, for tests/app/test_messages.py."""

from app.bots.exercises.fours import Duty


def computed_keys() -> dict:
    """By the pattern that the code builds a key from: all that its blanks can be."""
    return {"exercise.threats.duty.{}": Duty}
