"""lab.html and the files of `lab/`, which no other page asks for."""

import inspect
import json
from copy import copy
from typing import Any

import inarow
from app import languages
from app.bots.asking import CALL_DEPTH, LONGEST_SOURCE, MEMORY_MB, OUTPUT_CHARACTERS
from app.bots.exercises import EXERCISES
from app.catalogue import BOARDS, GAMES
from app.lab.library import EXAMPLES, Library, module_of
from app.lab.programs import USUAL_GAME
from app.text.wording import Wording
from inarow.paths import PACKAGE
from inarow.prepare.steps import Prepared
from inarow.site.assets import Assets, Files, fingerprint, with_data
from inarow.site.pages import Pages
from inarow.site.previews import inline_poster
from inarow.site.templating import render

PAGE = "lab.html"
FIRST_BOARD = BOARDS[USUAL_GAME]
EDITING_KEYS = ("outdent", "indent", "undo", "redo")
BOARD_AT_A_GLANCE = {
    "legal": "board.legal",
    "play": 'board.play("b2")',
    "turn": "board.turn",
    "result": "board.result",
    "cell": 'board["b2"]',
    "lines": "board.lines",
    "moves": "board.moves",
    "key": "board.key",
    "print": "print(board)",
}


def lab_files(prepared: Prepared, assets: Assets, pages: Pages) -> Files:
    files: Files = {}

    def add(name: str, ending: str, content: bytes) -> str:
        path = f"lab/{name}.{fingerprint([content])}.{ending}"
        files[path] = content
        return path

    packed = {
        "lab": (prepared.code / "lab.pack").read_bytes(),
        "worker": (prepared.glue / "worker.xz").read_bytes(),
        "bots-library": (prepared.bots_library / "python_stdlib.xz").read_bytes(),
        "bots-code": (prepared.bots_code / "inarow.xz").read_bytes(),
    }
    data = _build_data(assets)
    data["files"] |= {name: (add(name, "bin", one), len(one)) for name, one in packed.items()}
    data["lab"] = {
        "editor": add("editor", "js", assets.bundle("editor").encode()),
        "library": library()._asdict(),
        "longest": LONGEST_SOURCE,
        "members": _members_of_a_board(),
    }
    own_assets = copy(assets)
    own_assets.script = add("lab", "js", with_data(assets.bundle("lab"), data).encode())
    page = render(
        PAGE,
        **pages.frame(PAGE, "lab.title", "lab.about") | {"assets": own_assets},
        board=FIRST_BOARD,
        poster=inline_poster(FIRST_BOARD),
        keys=EDITING_KEYS,
        at_a_glance=BOARD_AT_A_GLANCE,
        limits={f"data-{code}": _limits(Wording(code)) for code in languages.codes()},
        icons=json.loads((prepared.scripts / "lab-icons.json").read_text("utf-8")),
    )
    return files | {PAGE: page}


def library() -> Library:
    def read(folder: str, name: str) -> str:
        return (PACKAGE / "bots" / folder / f"{module_of(name)}.py").read_text("utf-8")

    return Library(
        read("starters", "blank"),
        {name: read("examples", name) for name in EXAMPLES},
        {name: read("starters", name) for name in EXERCISES},
    )


def _build_data(assets: Assets) -> dict[str, Any]:
    """Its one board turns into any of the games, so it starts with the code of all three."""
    data: dict[str, Any] = assets.build_data([FIRST_BOARD])
    packs = sorted({pack for game in GAMES for pack in data["packs"][game.name]})
    # The page's own poster will do, and a hosted page would take this for an address.
    for board in (*data["boards"].values(), *data["common"]):
        board.pop("stills", None)
    return data | {"packs": {FIRST_BOARD.name: packs}}


def _limits(words: Wording) -> str:
    depth, output = f"{CALL_DEPTH:,}", f"{OUTPUT_CHARACTERS:,}"
    return words("lab.help.limits", memory=MEMORY_MB, depth=depth, output=output)


def _members_of_a_board() -> list[dict[str, str]]:
    """`Member` in stage/web/lab/types.d.ts."""
    return [
        {
            "label": name,
            "detail": "()" if callable(member) else "",
            "info": (inspect.getdoc(member) or "").partition("\n")[0].replace("`", ""),
        }
        for name, member in vars(inarow.Board).items()
        if not name.startswith("_")
    ]
