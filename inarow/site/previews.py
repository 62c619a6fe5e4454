"""What a board looks like before Python runs, worked out by the Python that will run."""

from collections.abc import Mapping
from typing import Any

from app import languages
from app.catalogue import Board
from app.options import COMMON_OPTIONS, option_names
from app.text.wording import Wording
from game.variants import VARIANTS
from inarow.recording.truth import picture
from scenes.kit.shapes import HEIGHT, WIDTH
from scenes.kit.svg import to_svg
from scenes.kit.theme import THEMES
from stage.environment import Environment
from stage.panels.slim import row_of
from stage.panels.stepping import compact_row
from stage.stage import Stage

NOT_IN_A_SHELL = ("grid", "cursor", "status", "notices", "effects")


def poster(board: Board, options: Mapping[str, str], theme: str = "dark", **attributes: str) -> str:
    """The board's first frame."""
    stage = Stage(board.name, options, {}, Environment(theme=theme))
    return to_svg(picture(stage), f"{board.name}-{theme}", **attributes)


def inline_poster(board: Board, tick: int | None = None) -> str:
    """It holds a picture for each theme, of which the page's CSS shows one.

    With a `tick`, the board's loop plays on from there.
    """
    pictures = (poster(board, {}, theme, **{"class": f"in-{theme}"}) for theme in THEMES)
    said = f'data-options="board={board.name}"' + ("" if tick is None else f' data-tick="{tick}"')
    size = f'viewBox="0 0 {WIDTH} {HEIGHT}"'
    return f'<svg slot="poster" aria-hidden="true" {said} {size}>{"".join(pictures)}</svg>'


def thumbnail(game: Board, theme: str) -> str:
    return poster(game, VARIANTS[game.game].sample, theme)


def board_data(board: Board) -> dict[str, Any]:
    """`BoardData` in stage/web/types.d.ts, but for what is recorded."""
    return {
        "isGame": board.is_game,
        **({"steps": True} if board.steps else {}),
        "options": COMMON_OPTIONS,
        "ownOptions": [name for name in option_names(board) if name not in COMMON_OPTIONS],
        "rows": {code: _row(board, Wording(code)) for code in languages.codes()},
        "shells": {
            code: _shell(board, code, Environment(controls=True)) for code in languages.codes()
        },
    }


def _row(board: Board, words: Wording) -> list[tuple[str, str, str]]:
    return compact_row(words) if board.steps else row_of(board.is_game, words)


def loader_words() -> dict[str, dict[str, str]]:
    """The messages that a script needs before Python runs, in every language."""
    keys = [key for key in languages.messages(languages.DEFAULT) if key.startswith("loader.")]
    keys = [key for key in keys if key not in ("loader.no-script", "loader.no-loader")]
    return {code: {key: Wording(code).template(key) for key in keys} for code in languages.codes()}


def own_page_controls(board: Board) -> dict[str, object]:
    """By language: a showcase board's controls as its own page first shows them."""
    there = Environment(controls=True, site="/", page=f"/{board.page}")
    return {code: _shell(board, code, there)["controls"] for code in languages.codes()}


def _shell(board: Board, language: str, environment: Environment) -> dict[str, object]:
    stage = Stage(board.name, {"lang": language}, {}, environment)
    while board.steps and stage.controller.wants_to_think(running=False):
        stage.controller.think(running=False)
    page: dict[str, Any] = stage.handle("frame", 0).page
    shell = {name: part for name, part in page.items() if name not in NOT_IN_A_SHELL}
    return shell | {
        "controls": [_without_folded(node) for node in shell["controls"]],
        # Apart, so that the sentence is sent once for all the boards.
        "label": stage.words.template("stage.label"),
        "title": stage.words(f"{board.name}.title"),
    }


def _without_folded(node: Any) -> Any:
    """A closed section takes the same room whatever is in it, so only its summary is kept."""
    if not isinstance(node, list):
        return node
    tag, attributes, *children = node
    return [tag, attributes, *map(_without_folded, children[:1] if tag == "details" else children)]
