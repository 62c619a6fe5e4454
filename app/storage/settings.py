"""The person's choices that hold for every game. Each has its own key, as tabs may change them."""

from dataclasses import dataclass, fields

from app.storage.entries import Entries, Entry, typed


@dataclass(frozen=True)
class Settings:
    sound: bool = True
    moves_are_final: bool = False
    move_numbers: bool = False
    black_and_white: bool = False


SETTINGS = tuple(field.name for field in fields(Settings))


def load_settings(entries: Entries) -> Settings:
    stored = {name: entries.read(f"setting:{name}", parse_setting) for name in SETTINGS}
    return Settings(**{name: on for name, on in stored.items() if on is not None})


def store_setting(entries: Entries, name: str, on: bool) -> None:
    if name in SETTINGS:
        entries.write(f"setting:{name}", {"on": on}, parse_setting)


def parse_setting(entry: Entry) -> bool:
    return typed(entry["on"], bool)
