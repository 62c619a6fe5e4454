"""What can be wrong with a person's input. Each error carries a phrase that names the cause."""

from game.phrase import Phrase

LONGEST_QUOTE = 24


class InputError(ValueError):
    def __init__(self, key: str, /, **values: object) -> None:
        self.phrase = Phrase(key, **values)
        super().__init__(self.phrase)


class MalformedMoveError(InputError):
    """The text does not name a cell of this board."""


class IllegalMoveError(InputError):
    """The cell exists, but the rules forbid playing there now."""


class OptionError(InputError):
    """An option is unknown, or its value is out of range."""


class FileError(InputError):
    """A file is not a game record that can be read."""


def excerpt(text: str) -> str:
    """As much of someone's input as a one-line message can quote."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:LONGEST_QUOTE])
    return shown + "…" if len(text) > LONGEST_QUOTE else shown
