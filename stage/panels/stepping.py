"""The controls of a board that steps through a search, and the listing that it runs."""

import re
from functools import cache

from app.table.seats import Author
from app.text.wording import Wording
from game.stepping.listings import ORDERS
from scenes.kit.params import parameters
from scenes.stepping.place import Place
from stage.markup import Child, Node, button, hint, node, segments, symbol_button
from stage.panels.card import fold, on_its_own_page, opener
from stage.panels.page import Page
from stage.panels.share import share
from stage.panels.sliders import sliders

THE_END = 9999
KEYWORD = re.compile(r"\b(break|def|else|for|from|if|import|in|not|return|while)\b")


def stepping_panel(page: Page, place: Place) -> list[Child]:
    if page.environment.ui != "full":
        return [node("div", *_slim(page, place), class_="slim")]
    words = page.words
    return [
        _stepper(words, place),
        _main_parameter(page),
        _listing(words, place),
        _position(page),
        _more(page),
    ]


def compact_row(words: Wording) -> list[tuple[str, str, str]]:
    """Each button's label, action and icon."""
    return [
        (words("stepping.earlier"), "step:-1", "earlier"),
        (words("stepping.later"), "step:1", "later"),
        (words("card.reset"), "reset", "restart"),
    ]


def _slim(page: Page, place: Place) -> list[Child]:
    """A bare board has only a way back, once a person has moved on it."""
    row, table = compact_row(page.words), page.view.table
    if page.environment.ui == "bare":
        row = row[-1:] if Author.PERSON in table.history.tree.authors(table.match.moves) else []
    enabled = {"step:-1": place.step > 0, "step:1": place.step != place.last}
    return [None, *(button(*one, enabled=enabled.get(one[1], True)) for one in row)]


def _stepper(words: Wording, place: Place) -> Node:
    def stepper(key: str, action: str, symbol: str, enabled: bool, to: int | None = None) -> Node:
        return symbol_button(words(key), action, symbol, enabled=enabled, value=to)

    step, last = place.step, "…" if place.last is None else place.last
    scrubber = node(
        "input",
        type="range",
        min=0,
        max=place.last or 0,
        value=step,
        aria_label=words("stepping.step"),
        aria_valuetext=words("stepping.step-of", step=step, last=last),
        data_do="go-to",
    )
    return node(
        "div",
        stepper("stepping.start", "go-to", "start", step > 0, 0),
        stepper("stepping.earlier", "step:-1", "earlier", step > 0),
        stepper("stepping.later", "step:1", "later", step != last),
        stepper("stepping.to-the-end", "go-to", "end", step != last, THE_END),
        scrubber,
        node("span", f"{step} / {last}", aria_hidden="true"),
        class_="steps stepper",
    )


def _main_name(page: Page) -> str:
    """The parameter that a board is about is the first after `step_ms`."""
    return list(parameters(page.view.display.params))[1]


def _main_parameter(page: Page) -> Node:
    """It is in sight even without `controls`."""
    words, params, name = page.words, page.view.display.params, _main_name(page)
    value, label = getattr(params, name), words(f"{page.view.board.name}.label.{name}")
    if name == "order":
        names = {str(at): words(f"alpha-beta.order.{at}") for at in range(len(ORDERS))}
        return segments(label, "tune:order", names, str(value))
    low, high, step = parameters(params)[name].range
    slider = node(
        "input",
        id=name,
        type="range",
        min=low,
        max=high,
        step=step,
        value=value,
        title=words(f"{page.view.board.name}.sets.{name}"),
        data_do=f"tune:{name}",
    )
    reading = node("span", f"{value:g}", aria_hidden="true")
    return node("div", node("label", label, for_=name), slider, reading, class_="stepper")


def _position(page: Page) -> Node:
    words = page.words
    return node(
        "div",
        hint(words("stepping.set-up")),
        symbol_button(words("card.back"), "back", "undo", enabled=page.view.table.can_undo),
        symbol_button(words("card.reset"), "reset", "restart"),
        class_="position",
    )


def _listing(words: Wording, place: Place) -> Node:
    lines = (
        node("li", *_coloured(text), aria_current="step" if number == place.moment.line else None)
        for number, text in enumerate(place.search.listing.text.splitlines(), 1)
    )
    code = node("ol", *lines, translate="no", lang="en")
    return node("div", code, role="group", aria_label=words("stepping.listing"), class_="listing")


@cache
def _coloured(line: str) -> list[Child]:
    return [node("b", part) if at % 2 else part for at, part in enumerate(KEYWORD.split(line))]


def _more(page: Page) -> Child:
    if not page.environment.controls:
        return None
    tweak, tuning = page.words("card.tweak"), sliders(page, but=_main_name(page))
    sharing = fold("share", page.words("share.title"), *share(page))
    if on_its_own_page(page):
        return node("div", node("h2", tweak), tuning, sharing, class_="stack more")
    opening = node("div", opener(page), class_="row")
    return node("div", fold("tweak", tweak, tuning, opening, sharing, kind="share"), class_="more")
