"""The person's choices that hold for every game."""

from typing import NamedTuple

from app.storage.archive import Archive, Entry, typed

NAME = "settings"


class Settings(NamedTuple):
    sound: bool = True
    moves_are_final: bool = False
    move_numbers: bool = False
    black_and_white: bool = False


def load_settings(archive: Archive) -> Settings:
    return archive.read(NAME, _parse) or Settings()


def store_setting(archive: Archive, name: str, value: bool) -> None:
    """Changes only that one, because another tab may have changed others."""
    archive.write(NAME, load_settings(archive)._asdict() | {name: value}, _parse)


def _parse(entry: Entry) -> Settings:
    return Settings(
        **{name: typed(entry[name], bool) for name in Settings._fields if name in entry}
    )
