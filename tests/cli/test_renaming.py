"""The wheel's renaming of imports. test_fresh_machine.py runs what comes of it."""

import pytest

from inarow.checkout.renaming import HOME, renamed
from inarow.console import CommandError
from inarow.paths import PACKAGE, SOURCES
from inarow.prepare.steps import browser_sources


@pytest.mark.parametrize(
    ("path", "marked"),
    [
        ("a.py", "from @game.match import Match  # from game import\n"),
        ("a.py", "def f():\r\n    é = 1; from @app import (\r\n        game)\r\n"),
        ("a.py", "import re, @scenes.kit.svg as svg\n"),
        ("a.py", "import_module(f\"@scenes.{name}\"); pkgutil.resolve_name('@game.a:b')\n"),
        ("a.py", "from gamer import app\nfrom .game import x\nimport_module(name)\n"),
        ("a.py", 'words("game.undo"), {"game.review": "stage.stage"}\n'),
        ("game/variants.py", 'from @game import x\nx(engine="@game.a", name="game")\n'),
    ],
)
def test_only_the_names_of_our_modules_change(path, marked):
    source, expected = (marked.replace("@", prefix).encode() for prefix in ("", f"{HOME}."))
    assert renamed(source, path) == expected


def test_a_plain_import_keeps_the_name_that_it_binds():
    assert renamed(b"import game", "a.py") == f"import {HOME}.game as game".encode()
    with pytest.raises(CommandError, match=r"a\.py:1: “import game\.match” cannot be renamed"):
        renamed(b"import game.match", "a.py")


def test_every_source_can_be_renamed():
    for path in (*PACKAGE.rglob("*.py"), *browser_sources()):
        name, source = path.relative_to(SOURCES).as_posix(), path.read_bytes()
        assert renamed(source, name).count(b"\n") == source.count(b"\n")
