"""`python build.py test`: lint, types, the import check and the tests."""

import os
import subprocess
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from inarow.checkout import tools
from inarow.console import report
from inarow.paths import SOURCES

Command = list[str | Path]
Finished = subprocess.CompletedProcess[str]

QUICK = "--quick"
"""pytest's own option too: tests/conftest.py says what it leaves out."""


def run_all(words: list[str]) -> int:
    """Runs every check even after one fails, and returns the exit status."""
    python = tools.environment_python()
    linters = _linters(python, tools.node())
    pytest: Command = [python, "-m", "pytest"]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        linted = zip(linters, pool.map(_run_quietly, linters.values()), strict=True)
        if QUICK in words:
            passed = _run_aloud([*pytest, "--numprocesses=auto", "--dist=worksteal", *words])
            failed = list(_report(linted))
        else:
            # Nobody should wait for the browsers to hear of a misplaced comma.
            failed = list(_report(linted))
            tools.ensure_browser(python)
            passed = _run_aloud([*pytest, *(words or ["--numprocesses=2", "--dist=loadgroup"])])
    if not passed:
        failed.append("pytest")
    if failed:
        report(f"Failed: {', '.join(failed)}")
    return 1 if failed else 0


def _linters(python: Path, node: str) -> dict[str, Command]:
    modules = SOURCES / "node_modules"
    tsc: Command = [node, modules / "typescript/bin/tsc", "--incremental", "--tsBuildInfoFile"]
    biome: Command = [node, modules / "@biomejs/biome/bin/biome", "ci", "--error-on-warnings"]
    # Ruff accepts the line ending that a file has. Biome has to be told.
    ending = "crlf" if b"\r\n" in (SOURCES / "biome.json").read_bytes() else "lf"
    return {
        "ruff": [python, "-m", "ruff", "check"],
        "ruff format": [python, "-m", "ruff", "format", "--check"],
        "mypy": [python, "-m", "mypy"],
        "import-linter": [python.with_name("lint-imports"), "--no-cache"],
        "biome": [*biome, f"--line-ending={ending}"],
        "tsc": [*tsc, ".cache/tsc/pages", "--project", "."],
        "tsc, service worker": [*tsc, ".cache/tsc/worker", "--project", "stage/web/worker"],
    }


def _run_quietly(command: Command) -> Finished:
    return subprocess.run(
        command,
        cwd=SOURCES,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        check=False,
    )


def _report(linted: Iterable[tuple[str, Finished]]) -> Iterator[str]:
    """Prints what each linter said, and yields the names of those that failed."""
    for name, finished in linted:
        report(f"== {name}")
        print(finished.stdout, end="", flush=True)
        if finished.returncode:
            yield name


def _run_aloud(pytest: Command) -> bool:
    report("== pytest")
    # Many containers set this, and every process that the tests start would compile everything.
    caching = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    return subprocess.run(pytest, cwd=SOURCES, env=caching, check=False).returncode == 0
