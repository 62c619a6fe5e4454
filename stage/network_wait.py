"""An engine's network is downloaded when it is first needed, and thinking waits a little for it."""

from importlib import import_module
from math import inf

from game.position import Position

PATIENCE_MS = 700
"""After that the engine makes do with its tables, for that one search."""


class NetworkWait:
    def __init__(self) -> None:
        self._until: float | None = None
        self._position: Position | None = None

    def hold(self, module: str | None, position: Position, now: float) -> None:
        """Raises the `ImportError` on which the page fetches a pack, and sends the event again."""
        if module is None:
            return
        # An analysis goes from one position to the next without a rest.
        if self._until is None or position != self._position:
            self._until, self._position = now + PATIENCE_MS, position
        if now < self._until:
            import_module(module)

    def give_up(self) -> None:
        self._until = -inf

    def rest(self) -> None:
        """Nothing is being thought about, so the next search may try again."""
        self._until = None
