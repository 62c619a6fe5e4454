"""Whether a game's guide is still to be shown."""

from app.storage.settings import parse_setting
from app.storage.site import Storage


class GuideNotes:
    """The store notes that it has ended, and a tab that it has begun there."""

    def __init__(self, storage: Storage, game: str) -> None:
        self._storage, self._game, self._name = storage, game, f"guide:{game}"

    @property
    def has_ended(self) -> bool:
        return self._storage.entries.read(self._name, parse_setting) is False

    def begin(self) -> bool:
        """Unless it has ended, or the person has played before."""
        storage = self._storage
        if self.has_ended:
            return False
        if storage.tab.read(self._name, parse_setting):
            return True
        if (mark := storage.bookmarks.read()) and mark.kept:
            return False
        if storage.entries.texts(f"game:{self._game}:"):
            # Noted, so that no later start looks through the games.
            self.end()
            return False
        storage.tab.write(self._name, {"on": True}, parse_setting)
        return True

    def end(self) -> None:
        self._storage.entries.write(self._name, {"on": False}, parse_setting)
