"""What `--quick` leaves out, tried on a project of five tests that has this one's conftest."""

import shutil
from pathlib import Path

from inarow.paths import SOURCES
from tests import conftest

PASSES = "def test_it(): pass"
FILES = {
    "game/value.txt": "good",
    "tests/browser/test_page.py": PASSES,
    "tests/test_plain.py": PASSES,
    "tests/test_fresh.py": f"import pytest\n@pytest.mark.xdist_group('fresh')\n{PASSES}",
    "tests/game/test_files.py": PASSES,
    "tests/game/test_search.py": "def test_it():\n"
    "  assert open('game/value.txt', 'rb').read() == b'good'",
}


def test_only_an_engine_test_that_passed_on_the_same_sources_is_not_repeated(pytester):
    root = pytester.path
    for name, text in FILES.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, "utf-8")
    shutil.copy(SOURCES / "pyproject.toml", root)

    def outcomes(*words):
        ran = pytester.inline_run(*words, plugins=[conftest])
        reports = [one for group in ran.listoutcomes() for one in group]
        return {Path(one.fspath).stem.removeprefix("test_"): one.outcome for one in reports}

    always = {"plain": "passed", "files": "passed"}
    assert outcomes() == always | dict.fromkeys(("page", "fresh", "search"), "passed")
    assert outcomes("--quick") == always | {"search": "skipped"}
    assert outcomes("-k", "search") == {"search": "passed"}
    (root / "game/value.txt").write_text("bad", "utf-8")
    for _ in range(2):
        assert outcomes("--quick") == always | {"search": "failed"}
