"""Finds or installs the tools that a checkout needs."""

import hashlib
import os
import shutil
import subprocess
import sys
import tomllib
from importlib import metadata
from pathlib import Path
from typing import Any

from inarow.console import CommandError, report
from inarow.paths import SOURCES
from inarow.scratch import make_once

OLDEST_NODE = 20
BROWSER_SETTING = "INAROW_CHROMIUM"
BROWSER_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def run(doing: str, *command: str | Path) -> None:
    """Run a tool from the checkout's root, with its output on stderr."""
    report(f"{doing}…")
    if subprocess.run(command, cwd=SOURCES, stdout=sys.stderr, check=False).returncode:
        raise CommandError(f"{doing} failed; the tool's own message is above.")


def node() -> str:
    """Node, with the pinned npm packages installed."""
    found, npm = shutil.which("node"), shutil.which("npm")
    if not found or not npm:
        raise CommandError(
            f"Node.js {OLDEST_NODE} or newer, with npm, is needed to build, but is not on PATH."
        )
    stamp = SOURCES / "node_modules" / ".inarow-installed"
    wanted = _digest((SOURCES / "package-lock.json").read_text("utf-8"))
    if _read(stamp) != wanted:
        version = subprocess.run(
            [found, "-v"], capture_output=True, encoding="utf-8", check=False
        ).stdout
        major = version.strip().lstrip("v").partition(".")[0]
        if not major.isdigit() or int(major) < OLDEST_NODE:
            raise CommandError(f"Node.js {OLDEST_NODE} or newer is needed, not {version.strip()}.")
        run("Installing npm packages", npm, "ci", "--ignore-scripts", "--include=dev")
        stamp.write_text(wanted, "utf-8")
    return found


def environment_python() -> Path:
    """The Python of `.venv`, with the pinned development packages installed."""
    folder = SOURCES / ".venv"
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    packages = _requirements() + _project()["dependency-groups"]["dev"]
    stamp, wanted = folder / ".inarow-installed", _digest("\n".join(packages))
    if _read(stamp) != wanted or not python.exists():
        run("Creating the virtual environment", sys.executable, "-m", "venv", folder)
        run("Installing Python packages", python, "-m", "pip", "install", *packages)
        stamp.write_text(wanted, "utf-8")
    return python


def provide_requirements() -> None:
    """Make the wheel's requirements importable, without changing the Python that is running."""
    lacking = [pin for pin in _requirements() if not _is_installed(pin)]
    if not lacking:
        return

    def install(target: Path) -> None:
        pip = sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"
        run(f"Installing {', '.join(lacking)}", *pip, "--no-user", "--target", target, *lacking)

    folder = SOURCES / ".cache" / f"packages-{_digest(str(lacking))[:16]}"
    make_once(folder, install)
    sys.path.insert(0, str(folder))


def chromium() -> str | None:
    """The browser named in the setting, else one on PATH. None stands for Playwright's own."""
    if named := os.environ.get(BROWSER_SETTING):
        if found := shutil.which(named):
            return found
        raise CommandError(f"{BROWSER_SETTING} names {named}, which is not a program.")
    return next(filter(None, map(shutil.which, BROWSER_NAMES)), None)


def ensure_browser(python: Path) -> None:
    if chromium() is None:
        run("Installing Playwright's Chromium", python, "-m", "playwright", "install", "chromium")


def _project() -> dict[str, Any]:
    return tomllib.loads((SOURCES / "pyproject.toml").read_text("utf-8"))


def _requirements() -> list[str]:
    return list(_project()["project"]["dependencies"])


def _is_installed(pin: str) -> bool:
    name, _, version = pin.partition("==")
    return any(found.version == version for found in metadata.distributions(name=name))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _read(path: Path) -> str | None:
    return path.read_text("utf-8") if path.exists() else None
