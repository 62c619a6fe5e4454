"""`python build.py test`: lint, types, the import check and every test."""

import subprocess
from pathlib import Path

from inarow.checkout import tools
from inarow.console import report
from inarow.paths import SOURCES


def run_all(pytest_arguments: list[str]) -> int:
    """Runs every check even after one fails, and returns the exit status."""
    node, python = tools.node(), tools.environment_python()
    tools.ensure_browser(python)
    modules = SOURCES / "node_modules"
    checks: dict[str, list[str | Path]] = {
        "ruff": [python, "-m", "ruff", "check"],
        "ruff format": [python, "-m", "ruff", "format", "--check"],
        "mypy": [python, "-m", "mypy"],
        "import-linter": [python.with_name("lint-imports"), "--no-cache"],
        "biome": [node, modules / "@biomejs/biome/bin/biome", "ci", "--error-on-warnings"],
        "tsc": [node, modules / "typescript/bin/tsc", "--project", "."],
        "tsc, service worker": [
            node,
            modules / "typescript/bin/tsc",
            "--project",
            "stage/web/worker",
        ],
        "pytest": [
            python,
            "-m",
            "pytest",
            *(pytest_arguments or ["--numprocesses=2", "--dist=loadgroup"]),
        ],
    }
    failed = []
    for name, command in checks.items():
        report(f"== {name}")
        if subprocess.run(command, cwd=SOURCES, check=False).returncode:
            failed.append(name)
    if failed:
        report(f"Failed: {', '.join(failed)}")
    return 1 if failed else 0
