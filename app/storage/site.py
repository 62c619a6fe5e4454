"""One board's way in to what its site has stored."""

from app.catalogue import Board
from app.storage.bookmarks import Bookmarks
from app.storage.entries import Entries, Trouble
from app.storage.games import Games
from app.storage.migrations import migrate
from app.storage.scores import Scores
from app.storage.store import Device


class Storage:
    def __init__(self, device: Device, scope: str, board: Board) -> None:
        self.device = device
        self._scope = scope
        self._store = device.shared
        self._told: set[Trouble] = set()
        self.entries = Entries(self._store, scope)
        self.games = Games(self.entries, device)
        self.scores = Scores(self.entries, device, board.game)
        self.tab = Entries(device.tab, scope)
        # A showcase board opens afresh in a new tab, to show what it is for.
        shared = self.entries if board.is_game else None
        self.bookmarks = Bookmarks(self.games, board.name, self.tab, shared)

    @property
    def remembers(self) -> bool:
        """A board without a scope keeps things only for as long as it is open."""
        return bool(self._scope)

    @property
    def failing(self) -> bool:
        """The store is denied, or has refused something that is now held only in memory."""
        return self._store.failing

    def retry(self) -> None:
        self._store.retry()

    def migrate(self) -> None:
        troubles = migrate(self._store, self._scope, self.device.now_ms())
        self.entries.troubles |= {f"old:{name}": trouble for name, trouble in troubles.items()}

    def take_troubles(self) -> list[Trouble]:
        """Each kind is told once."""
        fresh = set(self.entries.troubles.values()) - self._told
        self._told |= fresh
        return sorted(fresh)
