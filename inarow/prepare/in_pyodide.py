"""Writes the zip files of bytecode that the browser imports from. Runs inside Pyodide."""

import ast
import json
import marshal
import sys
import traceback
import zipfile
from collections.abc import Mapping
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

# Imports that no import statement of the project's shows.
PYSCRIPT_NEEDS = ("asyncio", "base64", "html", "inspect", "json", "pathlib", "pyodide.ffi")
ZIPFILE_NEEDS = ("encodings.cp437",)

# Imported at start-up if they are there, and never used here.
LEFT_OUT = ("ssl", "bz2", "lzma", "compression")

IMPORTER = Path("/sources/inarow/prepare/sitecustomize.py")
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)


def write_stdlib(imports: str) -> None:
    """The standard library, cut to the modules that these imports reach."""
    for name in (*json.loads(imports), *PYSCRIPT_NEEDS, *ZIPFILE_NEEDS):
        import_module(name)
    _format_a_traceback()
    archive = next(entry for entry in sys.path if entry.endswith(".zip"))
    origins = {
        module.__spec__.origin or ""
        for name, module in list(sys.modules.items())
        if isinstance(module, type(sys))
        and module.__spec__
        and name.partition(".")[0] not in LEFT_OUT
    }
    names = [name.removeprefix(f"{archive}/") for name in origins if name.startswith(archive)]
    with zipfile.ZipFile(archive) as library:
        sources = {name: library.read(name) for name in names}
    _write_bytecode("/out/python_stdlib.zip", sources | {IMPORTER.name: IMPORTER.read_bytes()})


def write_code(names: str) -> None:
    sources = {name: Path("/sources", name).read_bytes() for name in json.loads(names)}
    trees = {name: _without_signatures(ast.parse(source, name)) for name, source in sources.items()}
    _write_bytecode("/out/inarow.zip", trees)


def _without_signatures(module: ast.Module) -> ast.Module:
    """Each annotated function would carry a second one, that nothing calls, for its types."""
    for node in ast.walk(module):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return module


def _format_a_traceback() -> None:
    """Reporting an error imports modules of its own."""
    try:
        sys.no_such_name  # type: ignore[attr-defined]  # noqa: B018
    except AttributeError:
        traceback.format_exc()


def _write_bytecode(path: str, sources: Mapping[str, bytes | ast.Module]) -> None:
    """Uncompressed: the site gzips it whole, which is smaller and quicker to unpack."""
    with zipfile.ZipFile(path, "w") as archive:
        for name, source in sorted(sources.items()):
            # Docstrings are dropped, except from Pyodide's core, which reads its own.
            optimize = 0 if name.startswith("_pyodide/") else 2
            code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
            bytecode = MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code)
            # ZipInfo's date is fixed, which keeps builds byte-identical.
            archive.writestr(zipfile.ZipInfo(f"{name}c"), bytecode)
