"""The computed keys of the topic `exercise`, for tests/app/test_messages.py."""

from app.bots.exercises import EXERCISES
from app.bots.exercises.fours import Duty


def computed_keys() -> dict:
    """By the pattern that the code builds a key from: all that its blanks can be."""
    of_each = {f"exercise.{{}}.{part}": EXERCISES for part in ("title", "task", "hint")}
    return {"exercise.threats.duty.{}": Duty} | of_each
