"""Learned tables as a module of `game.search.learned`, and back."""

import binascii
import zlib
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path

import numpy as np

from game.search import learned
from tools.learning.compiled import Array

FOLDER = Path(learned.__file__).parent
LINE = 92


def as_text(table: Array) -> str:
    """What `Lanes.vectors` reads."""
    numbers = (np.round(table).clip(-127, 127) + 128).astype(np.uint8)
    return binascii.b2a_base64(zlib.compress(numbers.tobytes(), 9), newline=False).decode()


def write(name: str, tables: Mapping[str, Array], command: str, folder: Path = FOLDER) -> None:
    lines = [f'"""Written by `{command}`."""', ""]
    for title, table in tables.items():
        text = as_text(table)
        rows = (text[start : start + LINE] for start in range(0, len(text), LINE))
        lines += f'{title} = """', *rows, '"""'
    (folder / f"{name}.py").write_text("\n".join([*lines, ""]), "utf-8")


def read(name: str, title: str) -> Array:
    text = getattr(import_module(f"{learned.__name__}.{name}"), title)
    numbers = np.frombuffer(zlib.decompress(binascii.a2b_base64(text)), np.uint8)
    return numbers.astype(np.float32) - 128
