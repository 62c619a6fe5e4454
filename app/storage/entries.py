"""Versioned JSON entries by name. Nothing that this release cannot read is ever erased."""

import json
import re
from collections.abc import Callable, Iterable
from enum import StrEnum
from itertools import accumulate
from typing import Any, TypeVar

from app.storage.store import PatientStore

VERSION = 2
DEEPEST = 32
"""Far deeper nesting overflows the browser's stack inside `json`, which Python does not survive."""

Entry = dict[str, Any]
Value = TypeVar("Value")
Parse = Callable[[Entry], Value]
"""Raises one of `DAMAGE` if the entry is not what it should be."""
DAMAGE = (ValueError, TypeError, LookupError, AttributeError, OverflowError)

_NOT_BRACKETS = r'"(?:[^"\\]++|\\.?)*+"?|[^][{}"]++'


class Trouble(StrEnum):
    DAMAGED = "damaged"
    NEWER = "newer"


class Entries:
    """Those of one format, for one site."""

    def __init__(self, store: PatientStore, scope: str, version: int = VERSION) -> None:
        """`scope` is the site's path, which keeps two copies on one origin apart."""
        self.troubles: dict[str, Trouble] = {}
        """By name, the entries that have been met and could not be read."""
        self._store = store
        self._version = version
        # Each format has keys of its own, so a tab of an older release goes on undisturbed.
        self._prefix = f"inarow:{scope}:" if version == 1 else f"inarow:{version}:{scope}:"
        self._parsed: dict[str, tuple[str, Any]] = {}
        self._written: dict[str, str] = {}

    def texts(self, start: str = "") -> dict[str, str]:
        found = self._store.read_all(self._prefix + start)
        return {key.removeprefix(self._prefix): text for key, text in found.items()}

    def read(self, name: str, parse: Parse[Value]) -> Value | None:
        """None if the entry is absent, damaged or from a newer release."""
        text = self._store.read(self._prefix + name)
        return None if text is None else self.interpret(name, text, parse)

    def read_all(self, start: str, parse: Parse[Value], holding: str = "") -> dict[str, Value]:
        """`holding` is some text that an entry must have to be worth parsing."""
        found = ((name, text) for name, text in self.texts(start).items() if holding in text)
        values = ((name, self.interpret(name, text, parse)) for name, text in found)
        return {name: value for name, value in values if value is not None}

    def interpret(self, name: str, text: str, parse: Parse[Value]) -> Value | None:
        if name not in self._parsed or self._parsed[name][0] != text:
            value, trouble = interpret(text, parse, self._version)
            self._parsed[name] = text, value
            if trouble:
                self.troubles[name] = trouble
        known: Value | None = self._parsed[name][1]
        return known

    def add(self, name: str, entry: Entry, replacing: Iterable[str] = ()) -> None:
        """Under a name that nothing else has."""
        for old in replacing:
            self._parsed.pop(old, None)
        outdated = [self._prefix + old for old in replacing]
        self._store.write(self._prefix + name, self._text_of(entry), outdated)

    def write(self, name: str, entry: Entry, parse: Parse[object]) -> None:
        """`parse` decides whether what is there now may be replaced."""
        stored = self._store.read(self._prefix + name)
        own = self._written.get(name)
        if stored is not None and stored != own and self.interpret(name, stored, parse) is None:
            if self.troubles[name] is Trouble.NEWER:
                return
            copies = len(self.texts(f"damaged:{name}:"))
            self._store.write(f"{self._prefix}damaged:{name}:{copies + 1}", stored)
        text = self._written[name] = self._text_of(entry)
        self._store.write(self._prefix + name, text)

    def remove(self, start: str) -> None:
        self._store.remove(self._prefix + start)

    def _text_of(self, entry: Entry) -> str:
        return json.dumps({**entry, "version": self._version}, separators=(",", ":"))


def interpret(text: str, parse: Parse[Value], version: int) -> tuple[Value | None, Trouble | None]:
    try:
        entry = load_json(text)
        if typed(entry["version"], int) == version:
            return parse(entry), None
        return None, Trouble.NEWER if entry["version"] > version else Trouble.DAMAGED
    except DAMAGE:
        return None, Trouble.DAMAGED


def load_json(text: str) -> Any:
    if text.count("[") + text.count("{") > DEEPEST:
        brackets = re.sub(_NOT_BRACKETS, "", text, flags=re.DOTALL)
        depths = accumulate(1 if bracket in "[{" else -1 for bracket in brackets)
        if any(depth > DEEPEST for depth in depths):
            raise ValueError("nested too deeply")
    return json.loads(text)


def typed(value: object, kind: type[Value]) -> Value:
    if type(value) is not kind:
        raise TypeError(f"expected {kind.__name__}")
    return value


def count(value: object, most: int = 2**53) -> int:
    number = typed(value, int)
    if not 0 <= number <= most:
        raise ValueError("not a count")
    return number
