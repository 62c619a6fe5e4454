"""A pytest plugin: `--quick` does not repeat an engine test that has passed on the same sources.

Those tests are seeded and read no clock, and an import contract keeps them to `INPUTS`.
"""

import hashlib
import sys
import tomllib

import pytest

INPUTS = (
    *("pyproject.toml", "game", "tools"),
    *("tests/conftest.py", "tests/cases", "tests/game", "tests/support"),
)
CONTRACT = "engine-tests"
KEY = "inarow/passed"


def digest(root):
    found = hashlib.sha256(sys.version.encode())
    for top in (root / name for name in INPUTS):
        for path in (top, *sorted(top.rglob("*"))):
            if path.is_file() and path.suffix != ".pyc":
                found.update(f"\0{path.relative_to(root)}\0".encode() + path.read_bytes())
    return found.hexdigest()


def engine_test_files(root):
    project = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))
    contracts = {one.get("id"): one for one in project["tool"]["importlinter"]["contracts"]}
    return {f"{name.replace('.', '/')}.py" for name in contracts[CONTRACT]["source_modules"]}


class RememberedPasses:
    def __init__(self, config):
        self._config = config
        self._files = engine_test_files(config.rootpath)
        self._sources = digest(config.rootpath)
        self._passed = set(config.cache.get(KEY, {}).get(self._sources, ()))

    def pytest_runtest_setup(self, item):
        if self._config.getoption("quick") and item.nodeid in self._passed:
            pytest.skip("passed before on these same sources; --cache-clear runs them again")

    def pytest_runtest_logreport(self, report):
        if report.failed:
            self._passed.discard(report.nodeid)
        elif report.passed and report.when == "call" and report.fspath in self._files:
            self._passed.add(report.nodeid)

    def pytest_sessionfinish(self):
        hears_every_report = not hasattr(self._config, "workerinput")
        if hears_every_report and digest(self._config.rootpath) == self._sources:
            self._config.cache.set(KEY, {self._sources: sorted(self._passed)})
