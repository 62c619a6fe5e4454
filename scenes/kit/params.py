"""A board's parameters: a named tuple whose annotations carry each range.

    class Params(NamedTuple):
        overshoot: Annotated[float, Range(1, 1.8, step=0.05)] = 1.1

That one line gives the option, its error message, its slider and its row in the manual.
"""

from functools import cache
from typing import Any, NamedTuple, get_args, get_type_hints

from game import values


class Range(NamedTuple):
    low: float
    high: float
    step: float = 1
    """Of the slider. An option may take any value in range."""


class Parameter(NamedTuple):
    name: str
    whole: bool
    range: Range
    default: float

    def read(self, text: str) -> float:
        low, high, _ = self.range
        if self.whole:
            return values.whole_number(self.name, text, int(low), int(high))
        return values.number(self.name, text, low, high)


class NoParams(NamedTuple):
    pass


def parameters(params: NamedTuple) -> dict[str, Parameter]:
    return _parameters(type(params))


@cache
def _parameters(kind: type[Any]) -> dict[str, Parameter]:
    described = {}
    for name, hint in get_type_hints(kind, include_extras=True).items():
        number_type, allowed = get_args(hint)
        described[name] = Parameter(name, number_type is int, allowed, kind._field_defaults[name])
    return described
