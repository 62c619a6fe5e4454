"""Share's builder: a few choices, the board as they make it, and its snippet or file."""

from stage.desk import Builder, Fetch
from stage.embedding import snippet
from stage.markup import Child, Node, button, field, hint, node, segments, symbol_button
from stage.panels.page import Page


def embedding(page: Page) -> Node:
    """Closed, it is one button."""
    words, desk = page.words, page.desk
    if not page.environment.site:
        return node("div", hint(words("builder.no-site")), class_="embedding")
    return node(
        "div",
        button(words("builder.title"), "builder:open", "embed", aria_haspopup="dialog"),
        _dialog(page, desk.builder) if desk.builder else _report(_fetching(page)),
        class_="embedding",
    )


def _dialog(page: Page, builder: Builder) -> Node:
    words = page.words
    choices = [_choice(page, builder, name) for name in builder.choices]
    code = snippet(builder.element, page.environment.site or "")
    text = node("textarea", id="snippet", readonly=True, rows=3, value=code, translate="no")
    return node(
        "dialog",
        node(
            "div",
            node("h2", words("builder.title"), id="builder-title"),
            symbol_button(words("builder.close"), "builder:close", "close"),
            class_="heading",
        ),
        node(
            "div",
            node("div", *choices, class_="choices"),
            _preview(page, builder),
            field(words("share.snippet"), text, "snippet"),
            class_="bench",
        ),
        _ways_out(page),
        class_="builder",
        aria_labelledby="builder-title",
    )


def _choice(page: Page, builder: Builder, name: str) -> Node:
    words, chosen = page.words, builder.chosen[name]
    labels = {value: words(f"builder.{name}.{value}") for value in builder.choices[name]}
    return node(
        "div",
        node("span", words(f"builder.{name}"), aria_hidden="true"),
        segments(words(f"builder.{name}"), f"builder:{name}", labels, chosen),
        hint(words(f"builder.{name}.{chosen}.about")),
    )


def _preview(page: Page, builder: Builder) -> Node:
    tag, looks = builder.element, builder.embedding.looks
    # In capitals, a name is set as an attribute even where the element has such a property.
    attributes = {name.upper(): text for name, text in tag.attributes.items()}
    # A new element for each choice, which starts as a reader's would.
    board = tag._replace(attributes=attributes | {"key": " ".join(builder.chosen.values())})
    return node(
        "div",
        board.node(),
        role="group",
        aria_label=page.words("builder.preview"),
        class_="preview",
        data_theme=looks["theme"],
        data_game=looks["ui"] if builder.embedding.board.is_game else None,
    )


def _ways_out(page: Page) -> Node:
    words, desk = page.words, page.desk
    busy = desk.fetch is Fetch.UNDER_WAY
    handed = desk.handover if desk.asked == "copy-snippet" else None
    return node(
        "div",
        _report(words(f"share.{handed}") if handed else _fetching(page)),
        button(words("share.copy-snippet"), "copy-snippet", "copy", class_="primary"),
        button(words("share.download"), "builder:download", "download", enabled=not busy),
        node("progress", aria_label=_fetching(page)) if busy else None,
        class_="ways-out",
    )


def _fetching(page: Page) -> str | None:
    fetch = page.desk.fetch
    return fetch and page.words(f"builder.file.{fetch}", name=f"{page.view.board.name}.html")


def _report(text: Child) -> Node:
    return node("p", text, class_="report", role="status")
