"""Versioned JSON entries in a key-value store that may be denied, full, damaged or shared.

Trouble never stops play: whatever cannot be stored is kept in memory. And nothing that this
version cannot read is ever erased.
"""

import json
from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from game.phrase import Phrase

VERSION = 1

Entry = dict[str, Any]
Value = TypeVar("Value")
Parse = Callable[[Entry], Value]
"""Raises one of `DAMAGE` if the entry is not what it should be."""
DAMAGE = (ValueError, TypeError, LookupError, AttributeError, RecursionError, OverflowError)


class StoreError(Exception):
    """The store is denied or full."""


class Store(Protocol):
    def read(self, key: str) -> str | None: ...

    def write(self, key: str, text: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def names(self) -> list[str]: ...


class MemoryStore:
    def __init__(self) -> None:
        self.texts: dict[str, str] = {}

    def read(self, key: str) -> str | None:
        return self.texts.get(key)

    def write(self, key: str, text: str) -> None:
        self.texts[key] = text

    def remove(self, key: str) -> None:
        self.texts.pop(key, None)

    def names(self) -> list[str]:
        return list(self.texts)


class Archive:
    def __init__(self, store: Store, scope: str) -> None:
        """`scope` is the site's path, which keeps two copies on one origin apart."""
        self._store = store
        self._prefix = f"inarow:{scope}:"
        self._unsaved: dict[str, str] = {}
        self._troubles: list[Phrase] = []
        self._reported: set[str] = set()

    def take_troubles(self) -> list[Phrase]:
        """What the person has not been told yet. Each kind is told once."""
        troubles, self._troubles = self._troubles, []
        return troubles

    def names(self, start: str) -> list[str]:
        try:
            stored = [key for key in self._store.names() if key.startswith(self._prefix + start)]
        except StoreError:
            stored = []
        unsaved = (name for name in self._unsaved if name.startswith(start))
        return sorted({*(key.removeprefix(self._prefix) for key in stored), *unsaved})

    def read(self, name: str, parse: Parse[Value], *, quietly: bool = False) -> Value | None:
        """None if the entry is absent, damaged or from a newer version."""
        value, trouble = _interpret(self._text(name), parse)
        if trouble and not quietly:
            self._report(trouble)
        return value

    def write(self, name: str, entry: Entry, parse: Parse[object]) -> None:
        """`parse` decides whether what is there now may be replaced."""
        text = json.dumps({**entry, "version": VERSION})
        self._unsaved[name] = text
        try:
            stored = self._store.read(self._prefix + name)
            _, trouble = _interpret(stored, parse)
            if trouble:
                self._report(trouble)
            if trouble == "newer":
                return
            if trouble and stored is not None:
                self._keep_copy(name, stored)
            self._store.write(self._prefix + name, text)
        except StoreError:
            self._report("unavailable")
        else:
            del self._unsaved[name]

    def remove(self, name: str) -> None:
        self._unsaved.pop(name, None)
        try:
            self._store.remove(self._prefix + name)
        except StoreError:
            self._report("unavailable")

    def _text(self, name: str) -> str | None:
        try:
            return self._unsaved.get(name) or self._store.read(self._prefix + name)
        except StoreError:
            return None

    def _keep_copy(self, name: str, text: str) -> None:
        copy = 1
        while self._store.read(key := f"{self._prefix}damaged:{name}:{copy}") is not None:
            copy += 1
        self._store.write(key, text)

    def _report(self, trouble: str) -> None:
        if trouble not in self._reported:
            self._reported.add(trouble)
            self._troubles.append(Phrase(f"storage.{trouble}"))


def _interpret(text: str | None, parse: Parse[Value]) -> tuple[Value | None, str | None]:
    if text is None:
        return None, None
    try:
        entry = json.loads(text)
        version = typed(entry["version"], int)
        if version > VERSION:
            return None, "newer"
        return (parse(entry), None) if version == VERSION else (None, "damaged")
    except DAMAGE:
        return None, "damaged"


def typed(value: object, kind: type[Value]) -> Value:
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}")
    return value


def count(value: object) -> int:
    number = typed(value, int)
    if not 0 <= number < 2**53:
        raise ValueError("not a count")
    return number
