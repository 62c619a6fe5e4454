"""Quicker imports from the build's zip files. Pyodide runs this before it imports anything large.

`zipimport` opens the archive and unmarshals a module twice for each import, and Pyodide's own
start-up imports modules that it never uses. Together these cost a fifth of Python's start.
"""

import marshal
import sys
from _frozen_importlib import ModuleSpec

ON_FIRST_USE = ("_colorize", "locale", "signal")
"""These run when one of their names is first asked for, which is seldom."""

ENTRY_MARK, ENTRY_HEADER, BYTECODE_HEADER = b"PK\3\4", 30, 16

_archives: dict[str, dict[str, memoryview]] = {}


class ArchiveImporter:
    def __init__(self, path_entry: str) -> None:
        stem, suffix, _ = path_entry.partition(".zip")
        if not suffix:
            raise ImportError(path_entry)
        self.archive, self.folder = stem + suffix, f"{path_entry}/"
        if self.archive not in _archives:
            _archives[self.archive] = _read_bytecode(self.archive)
        self.bytecode = _archives[self.archive]

    def find_spec(self, name: str, target: object = None) -> ModuleSpec | None:
        stem = f"{self.archive}/{name.replace('.', '/')}"
        for origin, folders in ((f"{stem}.pyc", None), (f"{stem}/__init__.pyc", [stem])):
            if origin in self.bytecode:
                spec = ModuleSpec(name, self, origin=origin)  # type: ignore[arg-type]
                spec.submodule_search_locations, spec.has_location = folders, True
                return spec
        return None

    def iter_modules(self, prefix: str = "") -> list[tuple[str, bool]]:
        """For `pkgutil`: each module's name, and whether it is a package."""
        below = (path[len(self.folder) :] for path in self.bytecode if path.startswith(self.folder))
        found = {(path.partition("/")[0].removesuffix(".pyc"), "/" in path) for path in below}
        return sorted((prefix + name, nested) for name, nested in found if name != "__init__")

    def create_module(self, spec: ModuleSpec) -> None:
        """None asks for an ordinary module."""

    def exec_module(self, module: object) -> None:
        names = vars(module)

        def run() -> None:
            exec(marshal.loads(self.bytecode[names["__file__"]]), names)

        def run_and_look_up(name: str) -> object:
            del names["__getattr__"]
            run()
            return getattr(module, name)

        if names["__name__"] in ON_FIRST_USE:
            names["__getattr__"] = run_and_look_up
        else:
            run()


def _read_bytecode(archive: str) -> dict[str, memoryview]:
    """The build stores its entries uncompressed, one after another, with no extra fields."""
    with open(archive, "rb") as file:  # noqa: PTH123
        rest = memoryview(file.read())
    entries = {}
    while rest[:4] == ENTRY_MARK:
        start = ENTRY_HEADER + int.from_bytes(rest[26:28], "little")
        end = start + int.from_bytes(rest[22:26], "little")
        name = str(rest[ENTRY_HEADER:start], "ascii")
        entries[f"{archive}/{name}"], rest = rest[start + BYTECODE_HEADER : end], rest[end:]
    return entries


sys.path_hooks.insert(0, ArchiveImporter)
sys.path_importer_cache.clear()
