"""Writes a site into a folder without touching anything that someone else put there."""

import json
from contextlib import suppress
from pathlib import Path

from inarow.console import CommandError
from inarow.site.assets import Files

RECORD = ".inarow-files.json"
"""The files of the last build: the only ones that the next may replace or remove."""


def write_site(files: Files, folder: Path) -> None:
    ours = _recorded(folder)
    changed = {path: content for path, content in files.items() if _read(folder / path) != content}
    for path in changed:
        if path not in ours and (folder / path).exists():
            raise CommandError(
                f"{folder / path} was not written by a build, so it is not replaced. "
                "Move it, or choose another --out."
            )
    # Recorded first, so that an interrupted build still knows its own files.
    _record(folder, ours | set(files))
    for path, content in changed.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    for path in ours - set(files):
        (folder / path).unlink(missing_ok=True)
        if Path(path).parent.name:
            with suppress(OSError):
                (folder / path).parent.rmdir()
    _record(folder, set(files))


def _recorded(folder: Path) -> set[str]:
    try:
        paths = json.loads(_read(folder / RECORD) or "[]")
        return {path for path in paths if folder.resolve() in (folder / path).resolve().parents}
    except (ValueError, TypeError):
        raise CommandError(f"{folder / RECORD} is damaged. Choose an empty --out.") from None


def _record(folder: Path, paths: set[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / RECORD).write_bytes(json.dumps(sorted(paths), indent=0).encode())


def _read(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None
