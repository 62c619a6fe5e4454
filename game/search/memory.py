"""What is kept from one move to the next."""

from typing import Any

from game.match import Match
from game.position import EMPTY


class Memory:
    """The proof of a win, so that no search further on in that game settles for a longer one.

    Nothing else is kept. Until a win is proven, a seed gives the same move after an undo or reload.
    """

    def __init__(self) -> None:
        self._match: Match | None = None
        self._proofs: dict[Any, Any] = {}

    def recall(self, match: Match) -> dict[Any, Any]:
        """A copy for a search to add to. What it holds is the engine's own affair."""
        if self._match is None or self._match.setup != match.setup:
            return {}
        marks = zip(self._match.position.cells, match.position.cells, strict=True)
        return dict(self._proofs) if all(then in (EMPTY, now) for then, now in marks) else {}

    def keep(self, match: Match, proofs: dict[Any, Any]) -> None:
        self._match, self._proofs = match, proofs
