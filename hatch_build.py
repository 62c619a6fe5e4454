"""Makes the wheel whole: one top-level name, and the prepared runtime, so that it needs no Node."""

import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT_FILES = ("index.html", "pyscript.toml", "LICENSE")


class WholeWheel(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._until_built = ExitStack()
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from inarow.console import CommandError
        from inarow.scratch import scratch_folder

        try:
            with ExitStack() as stack:
                build_data["force_include"].update(_files(stack.enter_context(scratch_folder())))
                self._until_built = stack.pop_all()
        except CommandError as error:
            raise SystemExit(str(error)) from None

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._until_built.close()


def _files(scratch: Path) -> dict[str, str]:
    """Where each file or folder goes in the wheel."""
    from inarow.checkout.renaming import path_in_wheel, renamed
    from inarow.paths import PACKAGE, SOURCES
    from inarow.prepare.steps import browser_sources, prepare

    files = {str(path): f"inarow/_prepared/{name}" for name, path in prepare()._asdict().items()}
    files |= {str(SOURCES / name): f"inarow/_sources/{name}" for name in ROOT_FILES}
    for source in (*sorted(PACKAGE.rglob("*.py")), *browser_sources()):
        name = source.relative_to(SOURCES).as_posix()
        copy = scratch / name
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(renamed(source.read_bytes(), name))
        files[str(copy)] = path_in_wheel(name)
    return files
