"""This end of the line to wherever the bots run. `inarow/bots/runner.py` is the other."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from app.bots.asking import (
    CALL_DEPTH,
    LOADING_MS,
    MEMORY_MB,
    OUTPUT_CHARACTERS,
    Answer,
    Bot,
    Contestant,
    Fault,
    Question,
    Trouble,
)
from app.storage.entries import load_json

GRACE_MS = 1500
"""A runner stops a slow bot itself, and says on which line. This is for one that will not stop."""
LEVEL_GRACE_MS = 30_000
"""A level always looks one move ahead, whatever the limit."""
LIMITS = {
    Fault.LOADING: LOADING_MS,
    Fault.MEMORY: MEMORY_MB,
    Fault.RECURSION: CALL_DEPTH,
    Fault.OUTPUT: OUTPUT_CHARACTERS,
}


class Call(NamedTuple):
    request: str
    patience_ms: float
    """With no reply by then, end the runner and call `gave_up`."""


class Caller:
    """A file is run once, so a bot keeps its variables from move to move until it fails."""

    def __init__(self, seats: Sequence[Contestant], ms: float) -> None:
        self.seats, self.ms = seats, ms
        self._loaded: set[int] = set()
        self._asked = 0
        self._only_loading = False

    def loading(self, question: Question) -> Call | None:
        """The call that runs a bot's file and asks nothing, unless that is done already.

        `call` would run the file too, but must then allow a stuck move the time to load as well.
        """
        seat = self.seats[question.seat]
        if not isinstance(seat, Bot) or question.seat in self._loaded:
            return None
        self._asked, self._only_loading = question.seat, True
        self._loaded.add(question.seat)
        request = {"seat": question.seat, "bot": seat, "seed": question.seed}
        return Call(json.dumps(request), LOADING_MS + GRACE_MS)

    def call(self, question: Question) -> Call:
        match, self._asked, function, seed = question
        self._only_loading = False
        seat, patience_ms = self.seats[self._asked], self.ms + GRACE_MS
        request: dict[str, object] = {
            "seat": self._asked,
            "game": match.setup.game,
            "options": match.setup.options(),
            "moves": match.moves,
            "function": function,
            "seed": seed,
            "ms": self.ms,
        }
        if not isinstance(seat, Bot):
            request["level"], patience_ms = seat, self.ms + LEVEL_GRACE_MS
        elif self._asked not in self._loaded:
            request["bot"], patience_ms = seat, patience_ms + LOADING_MS
            self._loaded.add(self._asked)
        return Call(json.dumps(request), patience_ms)

    def hear(self, reply: str) -> Answer:
        """A bot shares its interpreter with the runner, so nothing in a reply is trusted."""
        try:
            answer = _read_answer(reply)
        except (ValueError, TypeError, OverflowError, RecursionError):
            return self.gave_up(Fault.CRASH)
        if answer.trouble:
            self._loaded.discard(self._asked)
        return answer

    def gave_up(self, fault: Fault) -> Answer:
        """The runner is gone, and every bot's variables with it."""
        self._loaded.clear()
        if fault is Fault.TIME and self._only_loading:
            fault = Fault.LOADING
        limit = self.ms if fault is Fault.TIME else LIMITS.get(fault)
        return Answer(trouble=Trouble(fault, "" if limit is None else f"{limit:,g}"))


def plain_text(part: object) -> str:
    """Cut to length, and without the lone surrogates that nothing could show or store."""
    return str(part)[:OUTPUT_CHARACTERS].encode(errors="replace").decode()


def _read_answer(reply: str) -> Answer:
    value, shown, output, ms, plays, trouble, returned_at = load_json(reply)
    if trouble:
        fault, detail, traceback, line = trouble
        trouble = Trouble(
            Fault(fault), plain_text(detail), plain_text(traceback), int(line) if line else None
        )
    value = plain_text(value) if isinstance(value, str) else value
    plain = value if isinstance(value, str | int | float) else None
    line = int(returned_at) if returned_at else None
    # Rounding refuses nan and infinity.
    ms = round(float(ms) * 1000) / 1000
    return Answer(
        plain, plain_text(shown), plain_text(output), ms, int(plays), trouble or None, line
    )
