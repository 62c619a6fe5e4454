"""A key-value store that may be denied or full. Trouble with it never stops play."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol


class StoreError(Exception):
    """The store is denied or full."""


class Store(Protocol):
    def read(self, key: str) -> str | None: ...

    def read_all(self, prefix: str) -> dict[str, str]: ...

    def write(self, key: str, text: str) -> None: ...

    def remove(self, key: str) -> None: ...


class MemoryStore:
    def __init__(self) -> None:
        self.texts: dict[str, str] = {}

    def read(self, key: str) -> str | None:
        return self.texts.get(key)

    def read_all(self, prefix: str) -> dict[str, str]:
        return {key: text for key, text in self.texts.items() if key.startswith(prefix)}

    def write(self, key: str, text: str) -> None:
        self.texts[key] = text

    def remove(self, key: str) -> None:
        self.texts.pop(key, None)


class PatientStore:
    """Keeps in memory whatever the store refuses, and offers it again, in order."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._unsaved: dict[str, str] = {}
        self._outdated: set[str] = set()
        self._denied = False

    @property
    def failing(self) -> bool:
        return self._denied or bool(self._unsaved)

    def read(self, key: str) -> str | None:
        if key in self._unsaved:
            return self._unsaved[key]
        try:
            text, self._denied = self._store.read(key), False
        except StoreError:
            text, self._denied = None, True
        return None if key in self._outdated else text

    def read_all(self, prefix: str) -> dict[str, str]:
        try:
            texts, self._denied = self._store.read_all(prefix), False
        except StoreError:
            texts, self._denied = {}, True
        for key in self._outdated:
            texts.pop(key, None)
        return texts | {key: text for key, text in self._unsaved.items() if key.startswith(prefix)}

    def write(self, key: str, text: str, replacing: Iterable[str] = ()) -> None:
        """The keys that it replaces are removed only once nothing is waiting to be stored."""
        for old in (*replacing, key):
            self._unsaved.pop(old, None)
        self._outdated = {*self._outdated, *replacing} - {key}
        self._unsaved[key] = text
        self.retry()

    def remove(self, prefix: str) -> None:
        """Every key that starts so, and at once, because that may be what makes room."""
        outdated = [key for key in self._outdated if key.startswith(prefix)]
        for key in (*self.read_all(prefix), *outdated):
            self._unsaved.pop(key, None)
            try:
                self._store.remove(key)
            except StoreError:
                self._outdated.add(key)
        self.retry()

    def retry(self) -> None:
        try:
            for key, text in list(self._unsaved.items()):
                self._store.write(key, text)
                del self._unsaved[key]
            for key in list(self._outdated):
                self._store.remove(key)
                self._outdated.remove(key)
        except StoreError:
            pass


class Device(NamedTuple):
    """What storage needs from outside."""

    shared: PatientStore
    """Every tab reads and writes this, and may see another's writes late."""
    tab: PatientStore
    """This tab's own, which lasts through a reload."""
    now_ms: Callable[[], int]
    """Since 1970."""
    new_id: Callable[[], str]
    """Letters and digits that no other call, in any tab, will give."""
    today: Callable[[], int] = lambda: 0
    """The local date, in days since 1970."""
