"""A section's board as an element, with its poster."""

import json
from functools import cache

from app.catalogue import BOARDS
from app.options import fragment
from inarow.site.course.outline import LANGUAGES, START, Attributes, Section
from stage.environment import Environment
from stage.portrait import POSTER, portrait
from stage.stage import Stage
from stage.tags import Tag


def element(section: Section) -> str:
    """It has no `remember`, so it neither stores a game nor opens one of the reader's."""
    start, ui = section.pokes[START], "full" if section.wide else "compact"
    attributes = {**start, "ui": ui, "state": "loading", "data-pokes": _pokes(section)}
    return Tag("inarow-board", attributes, [_poster(tuple(start.items()), ui)]).html()


def listing(section: Section) -> str:
    """The code that a wide board shows, for a reader who has no scripts to run it."""
    start = section.pokes[START]
    place = Stage(start["board"], options_of(start), {}, Environment()).controller.view.scene.place
    return place.search.listing.text if place else ""


def options_of(attributes: Attributes) -> dict[str, str]:
    return {name: value for name, value in attributes.items() if name != "board"}


def _pokes(section: Section) -> str:
    """Each names every property that any of them sets, so that none is left over from the last."""
    unset = {name: "" for poke in section.pokes.values() for name in poke}
    pokes = {label: {**unset, **poke} for label, poke in section.pokes.items()}
    return json.dumps(pokes, separators=(",", ":"))


@cache
def _poster(attributes: tuple[tuple[str, str], ...], ui: str) -> Tag:
    """In both themes, and in each language if it has any words."""
    start = dict(attributes)
    board, options = BOARDS[start["board"]], options_of(start)
    if board.is_game:
        pictures = portrait(board.name, options, "auto", ui).children
    else:
        pictures = [
            Tag("g", {"data-in": code}, drawn.children)
            for code in LANGUAGES
            for drawn in [portrait(board.name, options | {"lang": code}, "auto", ui)]
        ]
    # The element drops a poster that a poke has made untrue.
    return Tag("svg", POSTER | {"data-options": fragment(start)[1:]}, pictures)
