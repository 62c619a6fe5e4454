"""What the page has to tell, until it is dismissed or play goes on."""

from collections.abc import Iterable

from app.events import Notice
from game.phrase import Phrase


class Notices:
    def __init__(self, problems: Iterable[Phrase], can_back_up: bool) -> None:
        self._told = [Notice(problem) for problem in problems]
        warning = Phrase("storage.unavailable")
        self._warning = Phrase("storage.back-up", warning=warning) if can_back_up else warning
        self._failing = self._dismissed = False

    @property
    def showing(self) -> tuple[Notice, ...]:
        warns = self._failing and not self._dismissed
        return (*[Notice(self._warning)] * warns, *self._told)

    def add(self, notice: Notice) -> None:
        self._told.append(notice)

    def clear(self) -> None:
        """All but the warning about storage."""
        self._told = []

    def dismiss(self) -> None:
        """The warning too, until storage next starts to fail."""
        self._told, self._dismissed = [], self._failing

    def follow_storage(self, failing: bool) -> None:
        self._failing = failing
        self._dismissed &= failing
