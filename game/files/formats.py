"""Reading any game file by its content, and the formats that each game can be saved in."""

from collections.abc import Callable

from game.errors import FileError
from game.files import psq, sgf, text
from game.files.charsets import decode
from game.files.record import Record
from game.setup import Game, Setup

LARGEST_FILE = 1_000_000


def writers(game: Game) -> dict[str, Callable[[Record], str]]:
    """By file extension."""
    gomoku_only = {"sgf": sgf.write, "psq": psq.write} if game is Game.GOMOKU else {}
    return {"txt": text.write, **gomoku_only}


def read_file(data: bytes, expected: Setup) -> Record:
    """`expected` supplies whatever the file does not say: its game, size or rule."""
    content = _content(data)
    return _reader(content)(content, expected)


def game_of(data: bytes) -> Game | None:
    """The game that a file says it holds."""
    content = _content(data)
    return text.game_named_in(content) if _reader(content) is text.read else Game.GOMOKU


def _content(data: bytes) -> str:
    if len(data) > LARGEST_FILE:
        raise FileError("error.file.too-large")
    return decode(data).replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a\0")


def _reader(content: str) -> Callable[[str, Setup], Record]:
    opening = content.lstrip()
    if psq.START.match(opening):
        return psq.read
    if sgf.START.search(content) and not (text.HEADER.match(opening) or opening.startswith("#")):
        return sgf.read
    return text.read
