"""The files that pages refer to. Each name holds a hash of its content, so it never goes stale."""

import gzip
import hashlib
import json
import re
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path, PurePosixPath

from app import languages
from app.catalogue import BOARDS, GAMES, SHOWCASE, Board
from inarow.prepare.steps import Prepared
from inarow.site import previews
from inarow.site.factoring import factored
from inarow.site.recordings import Recordings
from inarow.site.runtime_files import RuntimeFiles
from scenes.kit.theme import THEMES

Files = dict[str, bytes]
"""Contents by path from the site's root."""


def fingerprint(contents: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    for content in contents:
        digest.update(content)
    return digest.hexdigest()[:10]


def _compact_json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False)


def as_script_data(data: object) -> str:
    """A JavaScript literal that is safe inside a script, even an inline one."""
    if isinstance(data, dict):
        keys = (key if key.isidentifier() else as_script_data(key) for key in data)
        return "{" + ",".join(map("{}:{}".format, keys, map(as_script_data, data.values()))) + "}"
    if isinstance(data, list | tuple):
        return "[" + ",".join(map(as_script_data, data)) + "]"
    return _compact_json(data).replace("<", "\\u003c")


def with_data(script: str, data: object) -> str:
    """A bundle with its INAROW_BUILD filled in."""
    filled, count = re.subn(r"\bINAROW_BUILD\b", lambda _: as_script_data(data), script)
    if count != 1:
        raise AssertionError(f"expected one INAROW_BUILD in the bundle, found {count}")
    return filled


class Assets:
    def __init__(self, prepared: Prepared) -> None:
        self.files: Files = {}
        self._prepared = prepared
        runtime, scripts = prepared.runtime, prepared.scripts
        self.runtime = RuntimeFiles(prepared, self._add)
        self.recordings = Recordings(prepared.recordings, self._add)
        self.posters = {board.name: self.recordings.pictures(board) for board in SHOWCASE}
        self.thumbnails = {
            game.name: self._add_pictures(f"{game.name}-in-play", partial(previews.thumbnail, game))
            for game in GAMES
        }
        self.icons = json.loads((scripts / "icons.json").read_text("utf-8"))
        self._boards = {name: previews.board_data(board) for name, board in BOARDS.items()}
        self.interpreter = self._add("assets/interpreter.js", self.bundle("interpreter").encode())
        self.font = self._add_file("assets", runtime / "figtree.woff2")
        self.style = self._add("assets/site.css", self.css(PurePosixPath(self.font).name).encode())
        self.script = self._add("assets/site.js", self._loader("site", for_pages=True))
        self.clicker = self._add("assets/clicker.js", self.bundle("clicker").encode())
        self.files["embed.js"] = self._loader("embed", for_pages=False)

    def bundle(self, name: str) -> str:
        return (self._prepared.scripts / f"{name}.js").read_text("utf-8")

    def css(self, font_address: str) -> str:
        """`swap`: the font is in long before Python is, so it moves nothing that is in use."""
        face = f"font-family:Figtree;font-weight:300 900;font-display:swap;src:url({font_address})"
        return f"@font-face{{{face}}}" + (self._prepared.scripts / "site.css").read_text("utf-8")

    def build_data(self, boards: Iterable[Board]) -> dict[str, object]:
        """`BuildData` in stage/web/types.d.ts, for a single file."""
        inside = {one.name: self.recordings.inside(one) for one in boards}
        return self._data(inside)

    def _data(self, recorded: dict[str, dict[str, object]]) -> dict[str, object]:
        boards = {name: self._boards[name] | more for name, more in recorded.items()}
        return {
            **factored(boards),
            "words": previews.loader_words(),
            **self.runtime.build_data(),
        }

    def _loader(self, name: str, for_pages: bool) -> bytes:
        hosted = {one.name: self.recordings.hosted(one) for one in BOARDS.values()}
        for board in BOARDS.values():
            if not board.is_game:
                hosted[board.name]["loops"] = self._add_loops(board)
            if board.steps or (board.is_game and not for_pages):
                hosted[board.name] |= self._shells_apart(board)
        return with_data(self.bundle(name), self._data(hosted)).encode()

    def _shells_apart(self, board: Board) -> dict[str, object]:
        """A game's controls are long, as is a listing, and most pages do not show them."""
        shells = self._boards[board.name]["shells"]
        whole = gzip.compress(_compact_json(shells).encode(), mtime=0)
        left_out: dict[str, object] = {"controls": [], "scoreboard": []}
        controls = shells[languages.DEFAULT]["controls"]
        return {
            **({"outline": [one and one[1]["class"] for one in controls]} if board.steps else {}),
            "shells": {code: shell | left_out for code, shell in shells.items()},
            "wholeShells": self._add(f"posters/{board.name}-controls.bin", whole),
        }

    def _add(self, path: str, content: bytes) -> str:
        plain = PurePosixPath(path)
        hashed = str(plain.with_stem(f"{plain.stem}.{fingerprint([content])}"))
        self.files[hashed] = content
        return hashed

    def _add_loops(self, board: Board) -> str:
        """One hash serves all of its looks, so that the scripts need only one path."""
        loops = self.recordings.loops(board)
        path = f"loops/{board.name}.{fingerprint(loops.values())}.*.bin"
        self.files |= {path.replace("*", look): content for look, content in loops.items()}
        return path

    def _add_file(self, folder: str, path: Path) -> str:
        return self._add(f"{folder}/{path.name}", path.read_bytes())

    def _add_pictures(self, name: str, draw: Callable[[str], str]) -> dict[str, str]:
        """Their paths, by theme."""
        return {
            theme: self._add(f"posters/{name}-{theme}.svg", draw(theme).encode())
            for theme in THEMES
        }
