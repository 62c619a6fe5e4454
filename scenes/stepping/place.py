"""Where a board stands in its search."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.stepping.search import Search


class Place(NamedTuple):
    search: Search[Any]
    step: int = 0
    last: int | None = None
    """The last step, once the search has been worked out."""
    options: Mapping[str, str] = {}
    """Those that open another board here, beyond its moves and parameters."""

    @property
    def moment(self) -> Any:
        return self.search.moments[self.step]
