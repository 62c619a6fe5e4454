"""What `inarow.recording` made, as files of the site or inside a single file."""

import base64
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from app.catalogue import Board
from inarow.recording.takes import LOOKS
from scenes.kit.theme import THEMES


class Recordings:
    def __init__(self, folder: Path, add: Callable[[str, bytes], str]) -> None:
        """`add` puts a file into the site, and gives its path."""
        self._folder, self._add = folder, add

    def hosted(self, board: Board) -> dict[str, object]:
        """The recorded part of `BoardData`, but for the loops."""
        stills = self._add(f"posters/{board.name}.bin", self._read(f"{board.name}.bin"))
        return self._facts(board) | {"stills": stills}

    def inside(self, board: Board) -> dict[str, object]:
        stills = base64.b64encode(self._read(f"{board.name}.bin")).decode()
        return self._facts(board) | {"stills": stills}

    def telling(self, board: Board) -> int:
        """The tick of the loop that `pictures` show."""
        return int(self._facts(board)["telling"])

    def pictures(self, board: Board) -> dict[str, str]:
        """The paths of a showcase board's SVG, by theme."""
        names = {theme: f"{board.name}-{theme}.svg" for theme in THEMES}
        return {theme: self._add(f"posters/{one}", self._read(one)) for theme, one in names.items()}

    def loops(self, board: Board) -> dict[str, bytes]:
        looks = () if board.is_game else LOOKS
        return {look: self._read(f"{board.name}-{look}.bin") for look in looks}

    def _facts(self, board: Board) -> dict[str, Any]:
        facts: dict[str, Any] = json.loads(self._read(f"{board.name}.json"))
        return facts

    def _read(self, name: str) -> bytes:
        return (self._folder / name).read_bytes()
