"""What importing the library loads and shows, and that it has no list of games of its own."""

import io
import json
import pydoc
import subprocess
import sys

import pytest

import inarow
from game.grid import Grid
from game.rules.mnk import MnkRules
from game.variants import VARIANTS, Variant
from inarow.cli import main
from inarow.paths import SOURCES

BUILD_AND_CLI = ("inarow.cli", "inarow.site", "inarow.prepare", "inarow.checkout", "inarow.paths")
NEVER = (*BUILD_AND_CLI, "stage", "jinja2", "argparse", "subprocess")
ON_FIRST_USE = (
    *("app", "scenes", "game.puzzles", "game.files.formats"),
    *("game.search.lines", "game.search.ultimate", "game.search.plain"),
)


def bare_python(*words):
    """With -S it sees no installed package."""
    return subprocess.check_output([sys.executable, "-S", *words], cwd=SOURCES, encoding="utf-8")


def loaded_by(program, prefixes):
    modules = bare_python("-c", f"{program}\nimport sys; print(*sys.modules)").split()
    assert "inarow" in modules
    return [name for name in modules if name.startswith(prefixes)]


def test_importing_loads_next_to_nothing():
    assert loaded_by("import inarow", ("inarow.", "game.", "typing", "dataclasses", *NEVER)) == []


def test_each_public_name_is_the_librarys_own():
    homes = {getattr(inarow, name).__module__.partition(".")[0] for name in inarow.__all__}
    assert homes == {"inarow", "typing"}
    with pytest.raises(AttributeError, match="no attribute 'Bored'"):
        inarow.Bored  # noqa: B018


def test_playing_loads_no_engine_scene_or_message():
    assert loaded_by("import inarow; inarow.Board().play('b2')", NEVER + ON_FIRST_USE) == []


def test_no_part_of_the_library_loads_the_build_or_the_commands():
    program = """import io, inarow
board = inarow.read(io.StringIO("h8"), game="gomoku")[0].board
board.svg(), board.best_move("easy"), board.analysis(0, top=2)
try: board.play("h8")
except inarow.IllegalMove: pass"""
    assert loaded_by(program, NEVER) == []


def test_version_and_analyse_need_no_package():
    assert bare_python("build.py", "--version") == f"inarow {inarow.__version__}\n"
    assert "Best move: c1" in bare_python("build.py", "analyse", "--moves", "a1 b2 b1")


def test_dir_and_help_show_the_library():
    assert [name for name in dir(inarow) if not name.startswith("_")] == sorted(inarow.__all__)
    assert "__version__" in dir(inarow)
    shown = pydoc.plain(pydoc.render_doc(inarow))
    for part in ("class Board", "best_move(self, level", "class IllegalMove", "read(source"):
        assert part in shown


@pytest.fixture
def fourth_game(monkeypatch):
    variant = Variant("strip", lambda grid, line, _: MnkRules(grid, line), Grid(5, 3), line=4)
    monkeypatch.setitem(VARIANTS, variant.name, variant)


@pytest.mark.usefixtures("fourth_game")
def test_a_fourth_game_needs_only_its_record(capsys):
    moves = "a1 a2 b1 b2 c1"
    board = inarow.Board("strip", moves=moves)
    assert repr(board) == f"Board('strip', moves='{moves}')"
    assert inarow.read(io.StringIO(f"game: strip\n{moves}"))[0].board == board
    assert board.best_move("medium", seed=1) == "d1"
    assert board.play("c2").play("d1").result == "first"
    assert board.analysis(ms=0)[0].move in board.legal
    assert board.svg().startswith("<svg")
    assert main(["analyse", "--game", "strip", "--moves", moves, "--ms", "0", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["game"], report["legal"]) == ("strip", list(board.legal))
    assert main(["analyse", "--game", "strip", "--moves", moves, "--ms", "0"]) == 0
    assert capsys.readouterr().out.startswith(f"{board}\n\nO to move.")
