"""What a call of a listing comes to, without making all of the calls below it again."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.stepping.listing import Listing

CALLS_IN_A_SLICE = 80

Arguments = tuple[object, ...]


class Fold(NamedTuple):
    value: int
    positions: int
    """That the function would visit with no memory, the first included."""
    moves_tried: int


class _SliceIsOverError(Exception):
    pass


class Folder:
    """Runs the real function, and stands in for it whenever it calls itself."""

    def __init__(self, listing: Listing, order: tuple[str, ...]) -> None:
        names = listing.run(ORDER=order)
        self._function, names[listing.function] = names[listing.function], self._call
        self.folds: dict[Arguments, Fold] = {}
        self._below: list[int] = []
        self._calls_left = 0

    def fill(self, *arguments: object) -> Iterator[None]:
        """Until `folds` has that call. Each slice starts over, and skips all that is known."""
        while arguments not in self.folds:
            self._below, self._calls_left = [], CALLS_IN_A_SLICE
            try:
                self._call(*arguments)
            except _SliceIsOverError:
                yield

    def _call(self, *arguments: object) -> int:
        fold = self.folds.get(arguments)
        if fold is None:
            if not self._calls_left:
                raise _SliceIsOverError
            self._calls_left -= 1
            siblings, self._below = self._below, []
            value = self._function(*arguments)
            fold = self.folds[arguments] = Fold(value, 1 + sum(self._below), len(self._below))
            self._below = siblings
        self._below.append(fold.positions)
        return fold.value


folder_for = cache(Folder)
