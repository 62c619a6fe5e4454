"""Uses every part of the product under Pyodide, and notes each import that finds nothing."""

import json
import sys
import traceback
from importlib import import_module
from pathlib import Path

import sitecustomize
from pyodide.ffi import to_js

OWN = ("game.", "scenes.", "app.", "stage.")


class LastResort:
    def __init__(self):
        self.asked_for = set()

    def find_spec(self, name, *_):
        self.asked_for.add(name)


PACKS = Path("/packs")


def add_packs(*names):
    for name in names:
        sitecustomize.add_pack(to_js((PACKS / f"{name}.zip").read_bytes()))


def forget_all_packs(in_core):
    add_packs("core")
    for name in [name for name in sys.modules if name.startswith(OWN) and name not in in_core]:
        package, _, last = name.rpartition(".")
        del sys.modules[name]
        vars(sys.modules.get(package, sys)).pop(last, None)


def missing_modules(names):
    add_packs("core")
    sitecustomize.import_core()
    sys.meta_path.append(last_resort := LastResort())
    play_every_board()
    add_packs(*(path.stem for path in PACKS.glob("*.zip") if path.stem != "core"))
    for name in json.loads(names):
        import_module(name)
    read_every_charset()
    check_the_quick_importer()
    survive_deep_nesting()
    try:
        json.lods  # noqa: B018
    except AttributeError:
        traceback.format_exc()
    check_that_tracebacks_have_lines()
    return json.dumps(sorted(last_resort.asked_for))


def check_that_tracebacks_have_lines():
    """The build drops the columns."""
    try:
        json.loads(None)
    except TypeError as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
    assert (frame.filename, frame.lineno > 1, frame.colno) == ("json/__init__.py", True, None)


def check_the_quick_importer():
    import pkgutil
    import socket

    import app

    listed = {module.name: module.ispkg for module in pkgutil.iter_modules(app.__path__)}
    assert (listed["options"], listed["languages"], "__init__" in listed) == (False, True, False)
    assert type(sys.modules["stage.browser"].__loader__).__name__ == "ArchiveImporter"
    try:
        socket.socket()
    except ImportError as error:
        refusal = str(error)
    assert refusal == "socket is left out of the browser's library"


def play_every_board():
    """Each with its own packs alone, and in one language."""
    from app.catalogue import BOARDS
    from stage.environment import Environment
    from stage.stage import Stage

    in_core = set(sys.modules)
    needs = json.loads((PACKS / "packs.json").read_text("utf-8"))
    for name, board in BOARDS.items():
        forget_all_packs(in_core)
        add_packs("ko", *needs[name]["start"])
        stage = Stage(
            name,
            {"lang": "ko", "seed": "?"},
            {},
            Environment(controls=True, site="/", theme_choice="auto"),
        )
        stage.handle("key", 0, "Enter")
        for now in range(0, 3000, 100):
            think(stage, now)
            stage.handle("frame", now)
        assert stage.words("chalk.title") != "Chalk"
        assert len(stage.controller.view.table.match.moves) > (not board.steps)
        if board.steps:
            follow_the_search(stage)
        if board.is_game:
            use_every_panel(stage, needs[name]["later"])
    assert "app.languages.en" not in sys.modules


def think(stage, now, later=()):
    """Only a network may be asked for, and only one that a single file of this board holds."""
    try:
        stage.handle("think", now)
    except ImportError as error:
        pack = error.path.removeprefix("pack:")
        assert pack in later
        assert pack.startswith("game.search.learned.")
        add_packs(pack)
        stage.handle("think", now)


def use_every_panel(stage, later):
    """Play asks for no more code. A picture, a study and a file each ask, before any change."""
    casual = """picture:svg tab:games backup hint review tab:share tab:settings new-game
        draft:opening=swap2 draft:side=second start daily-puzzle practise"""
    studious = """study comment=Hm tab:share tab:games set-up finish-editing save:txt
        paste=(;GM[4]é paste=(;GM[4]SZ[15];B[hh]) paste=a1,b2 save:sgf"""
    asked = []
    for action in (*casual.split(), *studious.split()):
        call = "action", 3000, *action.partition("=")[::2]
        before = stage.controller.view.game_id
        try:
            stage.handle(*call)
        except ImportError as error:
            asked.append((action, pack := error.path.removeprefix("pack:")))
            assert pack in later
            assert stage.controller.view.game_id == before
            add_packs(pack)
            stage.handle(*call)
        think(stage, 3000, later)
    assert asked == [("picture:svg", "pictures"), ("study", "study"), ("save:txt", "files")], asked


def follow_the_search(stage):
    """This Python tells a tracer of other lines than the one that runs the other tests."""
    stage.handle("action", 3000, "go-to", "999")
    search = stage.controller.view.scene.place.search
    lines = [line.strip() for line in search.listing.text.splitlines()]
    lit = {
        "ENTER": "for move",
        "BACK_UP": ("best = m", "alpha = ", "beta = ", "node.wins"),
        "FOLD": "value = ",
        "LEAF": "return SCORE",
        "CUT": "break",
        "RETURN": "return best",
        "END": "return best",
        "SELECT": ("while node.is_full", "node = max"),
        "EXPAND": "node = node.add",
        "ROLL_OUT": "board = board.play",
    }
    told = [moment for moment in search.moments[1:] if moment[0]]
    assert len(told) > 15
    for moment in told:
        assert lines[moment.line - 1].startswith(lit[moment[0].name]), moment[:2]


def survive_deep_nesting():
    """Unguarded, this overflows JavaScript's stack, which is fatal. It also runs the migration."""
    from app.storage.store import MemoryStore
    from stage.environment import Environment, device_with
    from stage.stage import Stage

    store = MemoryStore()
    for nested in ("[" * 200_000, '{"a":' * 200_000):
        for key in ("inarow:/:settings", "inarow:2:/:setting:sound", "inarow:2:/:latest:gomoku"):
            store.write(key, nested)
        stage = Stage("gomoku", {}, {}, Environment(storage_scope="/"), device_with(store, store))
        assert "damaged" in str(stage.handle("frame", 0).page["notices"])
        update = stage.handle("file", 0, "restore", "backup.json", nested.encode())
        assert "not a backup" in str(update.page["controls"])


def read_every_charset():
    from game.files.charsets import CHARSETS, decode

    for charset in (*CHARSETS, "unheard-of"):
        decode(f"(;CA[{charset}]PB[".encode() + b"\xb1\xe8])")
    for opening in (b"\xff\xfe", b"(\0;\0", b"\0(\0;"):
        decode(opening)
