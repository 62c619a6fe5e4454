"""What a Gomocup manager has said with `INFO`: the rule and the clock."""

import re
from math import inf

from game.errors import excerpt
from game.rules.gomoku import Rule

RULES = {0: Rule.FREESTYLE, 1: Rule.STANDARD, 4: Rule.RENJU, 5: Rule.RENJU}
KEYS = ("timeout_turn", "timeout_match", "time_left", "rule")

USUAL_TURN_MS = 5000
MARGIN_SHARE, MARGIN_MS = 0.04, 30
"""Kept back for the pipe, and for clearing away the last search. Never more than half."""
LEAST_MS = 5
"""Even "as fast as possible" is long enough to set up the board and rank its moves."""


def less_the_margin(ms: float) -> float:
    return max(ms * (1 - MARGIN_SHARE) - MARGIN_MS, ms / 2, LEAST_MS)


class Info:
    """The manager is not listening when it sends `INFO`, so a fault waits for a move request."""

    def __init__(self) -> None:
        self._values = {"timeout_turn": USUAL_TURN_MS, "rule": 0}
        self._faults: dict[str, str] = {}

    def note(self, key: str, value: str) -> None:
        if key not in KEYS:
            return
        if not re.fullmatch("-?[0-9]{1,18}", value):
            self._faults[key] = f"{key} {excerpt(value) or 'with no value'} is not a whole number"
        elif key == "rule" and int(value) not in RULES:
            self._faults[key] = f"rule {value} is not one of 0, 1 and 4"
        else:
            self._values[key] = int(value)
            self._faults.pop(key, None)

    def take_faults(self) -> str:
        """A bad time is told once. A bad rule stands, or we would play some other game."""
        told = "; ".join(self._faults.values())
        self._faults = {key: fault for key, fault in self._faults.items() if key == "rule"}
        return told

    @property
    def rule(self) -> Rule:
        return RULES[self._values["rule"]]

    @property
    def turn_ms(self) -> int:
        return self._values["timeout_turn"]

    @property
    def left_ms(self) -> float:
        return inf if self._values.get("timeout_match") == 0 else self._values.get("time_left", inf)
