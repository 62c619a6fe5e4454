"""Carries what older releases stored into today's format.

An older format's entries are only read, never changed, so a tab of that release can stay open and
go on writing them. A note of what has been carried over lets each later change be carried once.

The module `format_N` makes format N + 1 of format N. It is imported only when there is work.
"""

from collections.abc import Callable, Mapping
from importlib import import_module

from app.storage.entries import VERSION, Entries, Entry, Trouble, typed
from app.storage.store import PatientStore

Notes = dict[str, dict[str, str]]
"""By an old entry's name: its `text` when last seen, and whatever the migration adds."""
Upgrade = Callable[[Entries, Mapping[str, str], Notes, int], dict[str, Entry]]
"""From the old entries, the texts that have changed and the time: new entries, and new notes."""


def migrate(store: PatientStore, scope: str, now_ms: int) -> dict[str, Trouble]:
    """The old entries that could not be read."""
    troubles: dict[str, Trouble] = {}
    for version in range(1, VERSION):
        old, new = Entries(store, scope, version), Entries(store, scope, version + 1)
        if not (texts := old.texts()):
            continue
        name = f"migrated:{version}"
        notes = new.read(name, _parse_notes) or {}
        changed = {
            one: text for one, text in texts.items() if notes.get(one, {}).get("text") != text
        }
        if changed:
            upgrade: Upgrade = import_module(f"app.storage.format_{version}").upgrade
            for one, entry in upgrade(old, changed, notes, now_ms).items():
                new.add(one, entry)
            for one, text in changed.items():
                notes.setdefault(one, {})["text"] = text
            # Last, so that a migration that is cut short is done again.
            new.write(name, {"notes": notes}, _parse_notes)
        troubles |= old.troubles
    return troubles


def _parse_notes(entry: Entry) -> Notes:
    return {
        name: {key: typed(text, str) for key, text in note.items()}
        for name, note in entry["notes"].items()
    }
