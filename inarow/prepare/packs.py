"""Divides the project's bytecode into packs, so that a page downloads only what it can reach.

The core holds what every page imports, and for each other module the name of a pack that has it.
A pack holds all that its modules import beyond the core and a language, so one download is enough.
"""

import ast
import io
import json
import marshal
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from app import languages
from app.catalogue import BOARDS, Board
from app.display import LENSES
from game.setup import Setup
from game.variants import VARIANTS
from inarow.paths import SOURCES
from inarow.prepare.xz import write_xz

CORE_ROOTS = ("stage.browser", "app.storage")
"""With all below them: the migrations are imported by number."""
STEPPING = ("app.activities.stepping", "stage.panels.stepping")
"""Imported by name."""
ON_DEMAND = {
    "study": (("app.study", "stage.panels.study"), ("study",)),
    "files": (("game.files", "app.game_files"), ("file",)),
    "pictures": (("stage.pictures", "stage.portrait"), ()),
}
"""Packs that come when first imported: how their modules begin, and topics."""
LAB_ROOTS = ("stage.lab", "app.lab", "app.bots")
LAB_TOPICS = ("lab", "bot", "exercise")


def write_packs(folder: Path) -> None:
    """From the folder's `inarow.zip`, a file for each pack, and `packs.json`."""
    with zipfile.ZipFile(folder / "inarow.zip") as archive:
        bytecode = {name: archive.read(name) for name in archive.namelist()}
    entry_of = {_module(name): name for name in bytecode}
    packs = plan({module: _imports(SOURCES / name[:-1]) for module, name in entry_of.items()})
    # Only the lab's own page is told of this one.
    lab = {entry_of[module]: bytecode[entry_of[module]] for module in packs.pop("lab")}
    write_xz(folder / "lab.pack", _zipped(lab))
    for name, modules in packs.items():
        entries = {entry_of[module]: bytecode[entry_of[module]] for module in modules}
        if name == "core":
            for pack in reversed(packs):
                for entry in map(entry_of.__getitem__, packs[pack] - modules):
                    entries[entry] = bytecode[entry][:16] + marshal.dumps(pack, 2)
        write_xz(folder / f"{name}.xz", _zipped(entries))
    needs = {
        name: {"start": _to_start(board), "later": _later(board)} for name, board in BOARDS.items()
    }
    (folder / "packs.json").write_text(json.dumps(needs), "utf-8")


def plan(imports: Mapping[str, set[str]]) -> dict[str, set[str]]:
    """Each pack's modules, given what each module imports."""
    core = _reach(imports, (name for name in imports if name.startswith(CORE_ROOTS)))
    roots = {code: _catalogues(code) for code in languages.codes()}
    for game, variant in VARIANTS.items():
        paths = (path for path in vars(variant).values() if isinstance(path, str))
        roots[f"rules-{game}"] = [path.partition(":")[0] for path in paths]
    roots |= {f"scene-{name}": _own_modules(board) for name, board in BOARDS.items()}
    for pack, (starts, topics) in ON_DEMAND.items():
        roots[pack] = [name for name in imports if name.startswith(starts)] + _topics(*topics)
    roots["lab"] = [name for name in imports if name.startswith(LAB_ROOTS)] + _topics(*LAB_TOPICS)
    packs = {"core": core} | {name: _reach(imports, own) - core for name, own in roots.items()}
    # A topic needs its language's package, but whoever says it has that language already.
    catalogues = set().union(*(packs[code] for code in languages.codes()))
    packs |= {name: packs[name] - catalogues for name in roots if name not in languages.codes()}
    # What no page starts with is fetched when something first imports it.
    unreached = imports.keys() - set().union(*packs.values())
    return packs | {name: _reach(imports, [name]) - core for name in sorted(unreached)}


def _own_modules(board: Board) -> list[str]:
    stepping = [*STEPPING, *_topics("stepping", board.name.replace("-", "_"))]
    return [board.scene.__module__, *(stepping if board.steps else ())]


def _to_start(board: Board) -> list[str]:
    """A showcase board on 3x3 needs no engine: the solver is in the core."""
    needs_rules = board.is_game or not Setup.of(board.game).is_solved
    return [*[f"rules-{board.game}"] * needs_rules, f"scene-{board.name}"]


def _later(board: Board) -> list[str]:
    """What else a single file must hold."""
    lenses = [name for name in LENSES if board.is_game and BOARDS[name].game == board.game]
    on_demand = ON_DEMAND if board.is_game else ["pictures"]
    networks = sorted({*VARIANTS[board.game].networks.values()}) if board.is_game else ()
    return [*languages.codes(), *on_demand, *networks, *(f"scene-{name}" for name in lenses)]


def _catalogues(code: str) -> list[str]:
    """One that is unfinished falls back on English."""
    lacking = languages.messages(languages.DEFAULT).keys() - languages.messages(code).keys()
    is_whole = all(key.endswith(".one") for key in lacking)
    return [f"app.languages.{one}" for one in (code, *[languages.DEFAULT] * (not is_whole))]


def _topics(*names: str) -> list[str]:
    """In every language: they are short."""
    return [f"app.languages.{code}.{name}" for code in languages.codes() for name in names]


def _reach(imports: Mapping[str, set[str]], roots: Iterable[str]) -> set[str]:
    reached, waiting = set[str](), list(roots)
    while waiting:
        name = waiting.pop()
        if name in imports and name not in reached:
            reached.add(name)
            waiting += [*imports[name], name.rpartition(".")[0]]
    return reached


def _imports(source: Path) -> set[str]:
    """Some of these are not modules, but names in one."""
    names = set()
    for statement in _statements(ast.parse(source.read_bytes())):
        if isinstance(statement, ast.Import):
            names |= {alias.name for alias in statement.names}
        elif isinstance(statement, ast.ImportFrom) and (module := statement.module):
            names |= {module, *(f"{module}.{alias.name}" for alias in statement.names)}
    return names


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    """At any depth, but for those that only a type checker reads."""
    for child in ast.iter_child_nodes(node):
        for_types = isinstance(child, ast.If) and ast.unparse(child.test) == "TYPE_CHECKING"
        if isinstance(child, ast.stmt | ast.match_case | ast.ExceptHandler) and not for_types:
            yield child
            yield from _statements(child)


def _module(entry: str) -> str:
    return entry.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")


def _zipped(entries: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(entries.items()):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Else a build on Windows would differ.
            archive.writestr(entry, content)
    return buffer.getvalue()
