"""Reading one option's value from text, with an error that names the option and its range."""

import re
from collections.abc import Iterable
from typing import TypeVar

from game.errors import OptionError, excerpt

Choice = TypeVar("Choice", bound=str)


def one_of(option: str, text: str, choices: Iterable[Choice]) -> Choice:
    allowed = list(choices)
    for choice in allowed:
        if text.strip().lower() == choice:
            return choice
    if len(allowed) == 1:
        raise fixed(option, text)
    raise OptionError(
        "error.option.choice", option=option, value=excerpt(text), choices=", ".join(allowed)
    )


def whole_number(option: str, text: str, low: int, high: int) -> int:
    if re.fullmatch(r"\s*[0-9]{1,12}\s*", text) and low <= int(text) <= high:
        return int(text)
    if low == high:
        raise fixed(option, text)
    raise OptionError("error.option.whole", option=option, value=excerpt(text), low=low, high=high)


def number(option: str, text: str, low: float, high: float) -> float:
    """A decimal number, written with a point or a comma."""
    if re.fullmatch(r"\s*(?:[0-9]{1,12}(?:[.,][0-9]*)?|[.,][0-9]+)\s*", text):
        value = float(text.replace(",", "."))
        if low <= value <= high:
            return value
    raise OptionError(
        "error.option.number", option=option, value=excerpt(text), low=f"{low:g}", high=f"{high:g}"
    )


def fixed(option: str, text: str) -> OptionError:
    return OptionError("error.option.fixed", option=option, value=excerpt(text))
