"""A request and a limit in, findings out: the same for an opponent, a hint, analysis and review."""

from collections.abc import Iterator
from math import inf
from typing import Generic, TypeVar

Found = TypeVar("Found")


class Job(Generic[Found]):
    """Dropping a job cancels it: nothing else holds its search or what it has found."""

    def __init__(self, work: Iterator[Found], limit_ms: float = inf) -> None:
        """`work` answers at once, and then again after each millisecond or so of searching."""
        self.found = next(work)
        self._work: Iterator[Found] | None = work
        self._left_ms = limit_ms

    @property
    def running(self) -> bool:
        return self._work is not None

    def step(self) -> None:
        if self._work and (found := next(self._work, None)) is not None:
            self.found = found
        else:
            self._work = None

    def elapse(self, ms: float) -> None:
        self._left_ms -= ms
        if self._left_ms <= 0:
            self._work = None
