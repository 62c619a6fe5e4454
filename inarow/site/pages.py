"""The site's HTML pages, from `index.html` and the templates.

A template is HTML with two additions: `<!-- $name -->` or `$name` takes a part that is made here,
and an empty element with `data-say` takes that message from the English catalogue.
"""

import re
from html import escape
from pathlib import Path
from string import Template

from app.catalogue import BOARDS, GAMES, SHOWCASE, Board
from app.wording import Wording
from inarow.paths import SOURCES
from inarow.site import previews
from inarow.site.assets import Assets, Files

TEMPLATES = Path(__file__).parent / "templates"
HOME_BOARD = "tic-tac-toe"

_ENGLISH = Wording()


def fill(template: str | Path, /, **parts: str) -> str:
    """A template by its name or path, filled in. Parts are markup, and are not read again."""
    path = TEMPLATES / f"{template}.html" if isinstance(template, str) else template
    text = re.sub(r"<!-- (\$\w+) -->", r"\1", path.read_text("utf-8"))
    names = {name: part for name, part in parts.items() if name == "name"}
    text = re.sub(
        r'(data-say="([^"]+)"[^>]*>)(?=</)',
        lambda found: found[1] + said(Template(found[2]).substitute(names)).replace("$", "$$"),
        text,
    )
    return Template(text).substitute(parts)


def said(key: str) -> str:
    return escape(_ENGLISH(key))


class Pages:
    def __init__(self, assets: Assets, base_url: str | None) -> None:
        self._assets = assets
        self._base = base_url and escape(base_url)

    def files(self, licence_notices: str) -> Files:
        licences_frame = self._frame("licences.html", "page.licences", "page.tagline")
        pages = {
            "index.html": self._home(),
            "licences.html": fill("licences", **licences_frame, notices=licence_notices),
            # This page is served at any depth, where a relative address would miss.
            "404.html": fill("404", root=self._base or "./", style=self._assets.style),
        }
        pages |= {board.page: self._board_page(board) for board in BOARDS.values()}
        # PyScript resolves `interpreter` against the page, so each folder gets its own copy.
        for folder, root in (("", "./"), ("play/", "../"), ("boards/", "../")):
            config = (SOURCES / "pyscript.toml").read_text("utf-8")
            interpreter = root + self._assets.interpreter
            pages[f"{folder}pyscript.toml"] = config.replace("./assets/interpreter.js", interpreter)
        return {path: text.encode() for path, text in pages.items()}

    def _home(self) -> str:
        posters = self._assets.posters
        return fill(
            SOURCES / "index.html",
            **self._frame("index.html", "page.name", "page.tagline"),
            poster=inline_poster(BOARDS[HOME_BOARD], {}),
            games="".join(
                fill(
                    "game-link",
                    name=game.name,
                    page=game.page,
                    poster=self._assets.thumbnails[game.name],
                )
                for game in GAMES
            ),
            gallery="".join(
                fill("card", name=board.name, poster=posters[board.name]) for board in SHOWCASE
            ),
        )

    def _board_page(self, board: Board) -> str:
        return fill(
            "game" if board.is_game else "board",
            **self._frame(board.page, f"{board.name}.title", f"{board.name}.about"),
            name=board.name,
            poster=inline_poster(board, {}),
        )

    def _frame(self, page: str, title_key: str, about_key: str) -> dict[str, str]:
        """The parts that pages share."""
        root = "../" * page.count("/") or "./"
        links = "".join(
            f'<a href="{root}{game.page}" data-say="page.link.{game.name}"'
            f"{' aria-current=page' if game.page == page else ''}>"
            f"{said(f'page.link.{game.name}')}</a>"
            for game in GAMES
        )
        return {
            "head": fill(
                "head",
                root=root,
                base=self._base or root,
                title=said(title_key),
                about=said(about_key),
                style=self._assets.style,
                script=self._assets.script,
                interpreter=self._assets.interpreter,
            ),
            "masthead": fill("masthead", root=root, links=links),
            "footer": fill("footer", root=root),
        }


def inline_poster(board: Board, options: dict[str, str]) -> str:
    picture = previews.poster(board, options, slot="poster", aria_hidden="true")
    return picture + fill("no-script")
