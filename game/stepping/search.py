"""What a board needs of a search, whichever it is."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Generic, TypeVar

from game.stepping.listing import Listing

Moment = TypeVar("Moment")


class Search(ABC, Generic[Moment]):
    """Its first moment is known at once. The rest take work, which can be done in slices."""

    def __init__(self, listing: Listing, opening: Moment) -> None:
        self.listing = listing
        self.moments = [opening]
        self.done = False
        self._slices = self._run()

    @abstractmethod
    def _run(self) -> Iterator[None]:
        """Adds the other moments, and yields every millisecond or so."""

    def work(self) -> None:
        self.done = next(self._slices, True) is True

    def finish(self) -> list[Moment]:
        while not self.done:
            self.work()
        return self.moments
