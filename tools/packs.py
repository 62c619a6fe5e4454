"""The browser's packs of code, for Pyodide under Node."""

import lzma
import shutil
from pathlib import Path

from inarow.prepare.steps import prepare


def unpacked_packs(folder: Path) -> Path:
    """Fills the folder with a zip for each, and `packs.json`."""
    code = prepare().code
    for pack in (*code.glob("*.xz"), code / "lab.pack"):
        (folder / f"{pack.stem}.zip").write_bytes(lzma.decompress(pack.read_bytes()))
    shutil.copy(code / "packs.json", folder)
    return folder
