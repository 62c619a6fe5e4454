"""Above the editor: which bot is open, and all that is done with it as a file."""

from collections.abc import Callable

from app.lab.library import EXAMPLES
from app.lab.programs import LONGEST_NAME
from stage.desk import Handover
from stage.lab.controls import link_to
from stage.lab.desk import Drawer, LabPage
from stage.markup import (
    Child,
    Node,
    button,
    field,
    file_button,
    form,
    group,
    hint,
    node,
    row,
    select,
    symbol_button,
)

LONG_LINK = 2000
"""Characters. Some chat and mail programs cut what is longer."""


def files(page: LabPage) -> list[Child]:
    words, shelf, drawer = page.words, page.shelf, page.desk.drawer

    def handle(make: Callable[..., Node], label: str, one: Drawer) -> Node:
        return make(label, f"file:drawer:{one}", one, aria_expanded=drawer is one)

    bots = {one.id: one.file for one in shelf.programs}
    bar = node(
        "div",
        select("file:open", bots, shelf.current.id, id="bots", aria_label=words("lab.bots")),
        handle(button, words("lab.new"), Drawer.NEW),
        handle(symbol_button, words("lab.rename"), Drawer.RENAME),
        symbol_button(words("lab.download"), "file:download", "download"),
        handle(symbol_button, words("lab.share"), Drawer.SHARE),
        # With a value of its own, a double tap's second half cannot take the next bot too.
        symbol_button(words("lab.delete"), "file:delete", "delete", value=shelf.current.id),
        class_="file-bar",
    )
    pulled = drawer and node("div", *DRAWERS[drawer](page), class_="drawer stack", key=drawer)
    return [bar, pulled, node("div", *_notices(page), role="alert", class_="lab-notices")]


def _notices(page: LabPage) -> list[Child]:
    words, desk = page.words, page.desk
    undo = desk.just_deleted and button(
        words("lab.notice.undo"), f"file:restore:{desk.just_deleted}"
    )
    dismiss = symbol_button(words("notice.dismiss"), "file:dismiss", "close")
    return [
        node("div", node("p", words("lab.notice.from-link")))
        if page.shelf.current.from_link
        else None,
        node("div", node("p", words("lab.notice.storage"))) if page.shelf.failing else None,
        node("div", node("p", words.say(desk.notice)), undo, dismiss) if desk.notice else None,
    ]


def _new(page: LabPage) -> list[Child]:
    words = page.words
    examples = [button(words(f"lab.example.{name}"), f"file:example:{name}") for name in EXAMPLES]
    return [
        row(
            button(words("lab.new.blank"), "file:blank"),
            file_button(words("lab.new.open"), "open", multiple=True),
        ),
        group(words("lab.match.group.example"), row(*examples)),
        _deleted(page) if page.shelf.deleted else None,
    ]


def _deleted(page: LabPage) -> Node:
    words = page.words
    restores = [
        button(
            one.file,
            f"file:restore:{one.id}",
            "undo",
            aria_label=words("lab.new.restore", name=one.file),
        )
        for one in page.shelf.deleted
    ]
    empty = button(words("lab.new.empty"), "file:empty-deleted", "delete", class_="quiet")
    return group(words("lab.new.deleted"), row(*restores, empty))


def _rename(page: LabPage) -> list[Child]:
    typed = node(
        "input",
        type="text",
        id="name",
        defaultValue=page.shelf.current.name,
        maxlength=LONGEST_NAME + len(".py"),
        autocomplete="off",
        autocapitalize="none",
        spellcheck=False,
    )
    words = page.words
    return [field(words("lab.name"), form("file:rename", typed, words("lab.rename")), "name")]


def _share(page: LabPage) -> list[Child]:
    words, handover = page.words, page.desk.handover
    address = link_to(page.shelf.current, page.board.environment)
    shown = node(
        "input", id="link", type="text", readonly=True, value=address, aria_label=words("lab.link")
    )
    answer = "share.refused" if handover is Handover.REFUSED else "share.copied"
    return [
        row(button(words("share.copy-link"), "file:copy-link", "copy", class_="primary"), shown),
        node("p", handover and words(answer), role="status", class_="hint"),
        hint(words("lab.link.about")),
        hint(words("lab.link.long", length=f"{len(address):,}")) if address[LONG_LINK:] else None,
    ]


DRAWERS = {Drawer.NEW: _new, Drawer.RENAME: _rename, Drawer.SHARE: _share}
