"""What a board looks like before Python runs, worked out by the Python that will run."""

from collections.abc import Mapping
from typing import Any

from app import languages
from app.catalogue import Board
from app.options import option_names
from app.text.wording import Wording
from game.variants import VARIANTS
from scenes.kit.painter import Painter
from scenes.kit.svg import to_svg
from stage.environment import Environment
from stage.stage import Stage

SHELL_PARTS = ("language", "label", "square", "button", "scoreboard", "controls")
BOARD_WORDS = (".title", ".about")


def poster(board: Board, options: Mapping[str, str], **attributes: str) -> str:
    """The board's first frame."""
    painter = Painter()
    Stage(board.name, options, {}, Environment()).director.scene.draw(painter)
    return to_svg(painter.shapes, board.name, **attributes)


def thumbnail(game: Board) -> str:
    return poster(game, VARIANTS[game.game].sample)


def board_data(board: Board, poster_path: str) -> dict[str, object]:
    """`BoardData` in stage/web/types.d.ts."""
    return {
        "isGame": board.is_game,
        "options": option_names(board),
        "poster": poster_path,
        "shells": {code: _shell(board, code) for code in languages.codes()},
    }


def loader_words(for_pages: bool) -> dict[str, dict[str, str]]:
    """The messages that are needed before Python runs, in every language."""
    keys = [
        key
        for key in languages.messages(languages.DEFAULT)
        if key.startswith("loader.")
        or (for_pages and (key.startswith("page.") or key.endswith(BOARD_WORDS)))
    ]
    return {code: {key: Wording(code).template(key) for key in keys} for code in languages.codes()}


def _shell(board: Board, language: str) -> dict[str, object]:
    stage = Stage(board.name, {"lang": language}, {}, Environment(controls=True))
    page: dict[str, Any] = stage.handle("frame", 0).page
    shell = {name: page[name] for name in SHELL_PARTS}
    return shell | {"controls": [_without_folded(node) for node in shell["controls"]]}


def _without_folded(node: Any) -> Any:
    """A closed section takes the same room whatever is in it, so only its summary is kept."""
    if not isinstance(node, list):
        return node
    tag, attributes, *children = node
    return [tag, attributes, *map(_without_folded, children[:1] if tag == "details" else children)]
