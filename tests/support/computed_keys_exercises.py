"""The computed keys of the topic `exercise`, for tests/app/test_messages.py."""


def computed_keys() -> dict:
    """By the pattern that the code builds a key from: all that its blanks can be."""
    return {}
