"""The site's HTML pages, from `index.html` and the templates."""

from itertools import chain

from app import languages
from app.catalogue import BOARDS, GAMES, SHOWCASE, Board
from inarow.paths import SOURCES
from inarow.recording.takes import FIRST_TICK
from inarow.site.assets import Assets, Files
from inarow.site.previews import inline_poster, own_page_controls
from inarow.site.templating import render

HERO = BOARDS["chalk"]
"""It leads the home page, because it plays itself from its first frame."""
LINKED_GAME = "tic-tac-toe"
"""Where a link to the home page leads if it holds a game's options."""
GROUPS = {
    "page.group.search": [board for board in SHOWCASE if board.about_search],
    "stepping.group": [board for board in SHOWCASE if board.steps],
    "page.group.motion": [
        board for board in SHOWCASE if not (board.about_search or board.steps or board == HERO)
    ],
}
"""By the key of each one's title."""
TOUR = [*chain.from_iterable(GROUPS.values()), HERO]
"""The order in which each board's page leads to the next."""


class Pages:
    def __init__(self, assets: Assets, base_url: str | None) -> None:
        self._assets = assets
        self._base_url = base_url

    def files(self, licence_notices: dict[str, str]) -> Files:
        pages = {
            "index.html": render(
                "index.html",
                **self.frame("index.html", "page.name", "page.tagline"),
                poster=inline_poster(HERO, tick=FIRST_TICK),
                hero=HERO,
                groups=GROUPS,
                linked_game=LINKED_GAME,
            ),
            "licences.html": render(
                "licences.html",
                **self.frame("licences.html", "page.licences", "page.tagline"),
                notices=licence_notices,
            ),
            # This page is served at any depth, where a relative address would miss.
            "404.html": render(
                "404.html",
                **self.frame("404.html", "page.not-found", "page.tagline")
                | {"root": self._base_url or "./"},
            ),
        }
        pages |= {board.page: self._board_page(board) for board in BOARDS.values()}
        # PyScript resolves `interpreter` against the page, so each folder gets its own copy.
        config = (SOURCES / "pyscript.toml").read_text("utf-8")
        for folder, root in (("", "./"), ("play/", "../"), ("boards/", "../")):
            corrected = config.replace("./assets/interpreter.js", root + self._assets.interpreter)
            pages[f"{folder}pyscript.toml"] = corrected.encode()
        return pages

    def _board_page(self, board: Board) -> bytes:
        return render(
            "game.html" if board.is_game else "board.html",
            **self.frame(board.page, f"{board.name}.title", f"{board.name}.about"),
            board=board,
            poster=inline_poster(board),
            **({} if board.is_game else _showcase_parts(board)),
        )

    def frame(self, page: str, title_key: str, about_key: str) -> dict[str, object]:
        """What the head, the masthead and the footer need."""
        return {
            "page": page,
            "root": "../" * page.count("/") or "./",
            "base_url": self._base_url,
            "title": title_key,
            "about": about_key,
            "assets": self._assets,
            "games": GAMES,
            "languages": languages.own_names(),
        }


def _showcase_parts(board: Board) -> dict[str, object]:
    place = TOUR.index(board)
    return {
        "previous": TOUR[place - 1],
        "next": TOUR[(place + 1) % len(TOUR)],
        "controls": own_page_controls(board),
    }
