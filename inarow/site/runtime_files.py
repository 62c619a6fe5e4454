"""Python, its library and the project, as a site serves them and a single file holds them."""

import base64
import gzip
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from app.catalogue import Board
from inarow.prepare.steps import Prepared


@lru_cache(maxsize=2)
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 6, mtime=0)


class RuntimeFiles:
    def __init__(self, prepared: Prepared, add: Callable[[str, bytes], str]) -> None:
        """`add` puts a file in the site, and gives its address."""
        self._folder = runtime = prepared.runtime
        self._contents = {
            "wasm": (runtime / "pyodide.asm.wasm").read_bytes(),
            "glue": (runtime / "pyodide.asm.mjs").read_bytes(),
            "stdlib": _gzipped((runtime / "python_stdlib.zip").read_bytes()),
            "code": _gzipped(Path(prepared.code / "inarow.zip").read_bytes()),
        }
        names = "pyodide.asm.wasm", "pyodide.asm.mjs", "python_stdlib.bin", "inarow.bin"
        self.paths = {
            key: add(f"runtime/{name}", content)
            for name, (key, content) in zip(names, self._contents.items(), strict=True)
        }
        self.pyscript = add("runtime/pyscript.js", (runtime / "pyscript.js").read_bytes())

    def build_data(self) -> dict[str, object]:
        """`RuntimeData` in stage/web/runtime-types.d.ts."""
        return {
            "files": {
                name: {"path": path, "size": len(self._contents[name])}
                for name, path in self.paths.items()
            },
            "lock": (self._folder / "lock.json").read_text("utf-8"),
            "pyscript": self.pyscript,
        }

    def inside(self, board: Board) -> dict[str, str]:
        """What a single file holds, as text, by name."""
        packed = self._contents | {
            name: (self._folder / f"{name}.gz").read_bytes() for name in ("wasm", "glue")
        }
        return {name: base64.b64encode(data).decode() for name, data in packed.items()}
