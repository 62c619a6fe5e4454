"""Puts the prepared runtime into the wheel, so that whoever installs it needs no Node."""

import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT_FILES = ("index.html", "pyscript.toml", "LICENSE")


class PreparedRuntime(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from inarow.console import CommandError
        from inarow.paths import SOURCES
        from inarow.prepare.steps import browser_sources, prepare

        try:
            prepared = prepare()
        except CommandError as error:
            raise SystemExit(str(error)) from None
        included = build_data["force_include"]
        for name, folder in prepared._asdict().items():
            included[str(folder)] = f"inarow/_prepared/{name}"
        for path in (*browser_sources(), *(SOURCES / name for name in ROOT_FILES)):
            included[str(path)] = f"inarow/_sources/{path.relative_to(SOURCES).as_posix()}"
