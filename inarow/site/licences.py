"""The notices that must travel with the runtime, on the site and in every single file."""

import json

from inarow.paths import SOURCES
from inarow.prepare.steps import Prepared

# Pyodide's npm package has no licence file, and these are compiled into it.
PYODIDE_NOTICE = """\
Copyright the Pyodide contributors and Mozilla.
Pyodide is subject to the terms of the Mozilla Public License, v. 2.0: https://mozilla.org/MPL/2.0/
Its source code is at https://github.com/pyodide/pyodide

It contains:

Python and its standard library. Copyright (c) 2001 Python Software Foundation; All Rights Reserved.
Used under the PSF License Agreement. That agreement, and the notices of the software that Python
incorporates, are at https://docs.python.org/3/license.html
Changes made here: the library is cut to the modules in use, and compiled without docstrings.

Emscripten's runtime and the musl C library. Copyright the Emscripten authors, Rich Felker and
others. Used under the MIT licence: https://github.com/emscripten-core/emscripten/blob/main/LICENSE
"""


def notices(prepared: Prepared, only: tuple[str, ...] | None = None) -> dict[str, str]:
    """By title: ours, then those of the npm packages that are shipped, or of only some of them."""
    sections = {"In a Row (MIT)": (SOURCES / "LICENSE").read_text("utf-8")}
    for package in json.loads((prepared.runtime / "licences.json").read_text("utf-8")):
        if only is None or package["name"] in only:
            text = PYODIDE_NOTICE if package["name"] == "pyodide" else package["text"]
            sections["{name} {version} ({license})".format_map(package)] = text
    return sections
