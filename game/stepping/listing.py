"""A function as text. What a page shows is what runs, and it is watched line by line."""

import sys
from collections.abc import Callable, Mapping
from functools import cache
from types import CodeType, FrameType
from typing import Any, NamedTuple

Locals = Mapping[str, Any]
Watcher = Callable[[int, Locals], None]
"""Told of each line of the function as soon as it has run."""


class Listing(NamedTuple):
    function: str
    text: str
    helpers: str = ""
    """What the text relies on, and a page has no room for."""

    def line(self, part: str) -> int:
        """The number of the first line that holds this."""
        return self.text.count("\n", 0, self.text.index(part)) + 1

    def run(self, **given: object) -> dict[str, Any]:
        """Its globals, anew. The function finds itself there, so recursion can be intercepted."""
        names = dict(given)
        exec(_compiled(f"{self.text}\n{self.helpers}"), names)
        return names


@cache
def _compiled(source: str) -> CodeType:
    return compile(source, "<listing>", "exec")


def watched(function: Callable[..., Any], watcher: Watcher, *arguments: object) -> Any:
    """Calls the function. Only this call's own lines are told, not those of the calls it makes."""
    running = 0

    def on_line(frame: FrameType, event: str, _: object) -> Any:
        nonlocal running
        if running and event != "exception":
            watcher(running, frame.f_locals)
        # Python 3.14 does not announce a `return` that follows a loop's last round.
        if event == "return" and frame.f_lineno != running:
            watcher(frame.f_lineno, frame.f_locals)
        running = frame.f_lineno
        return on_line

    def on_call(frame: FrameType, *_: object) -> Any:
        return on_line if not running and frame.f_code is function.__code__ else None

    before = sys.gettrace()
    sys.settrace(on_call)
    try:
        return function(*arguments)
    finally:
        sys.settrace(before)
