"""Where things are, in a checkout and in an installed wheel."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
INSTALLED = (PACKAGE / "_sources").is_dir()
PROGRAM = "inarow" if INSTALLED else "python build.py"
SOURCES = PACKAGE / "_sources" if INSTALLED else PACKAGE.parent
"""The folder that holds `index.html`, and in a checkout the browser's packages."""
PREPARED = PACKAGE / "_prepared" if INSTALLED else SOURCES / ".cache" / "prepared"

BROWSER_PACKAGES = ("game", "scenes", "app", "stage")
