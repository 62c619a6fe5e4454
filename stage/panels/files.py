"""Saving the game as a file, and opening one."""

from stage.markup import Child, button, field, file_button, form, node, row
from stage.panels.page import Page


def files(page: Page) -> list[Child]:
    words = page.words
    formats = page.view.table.match.setup.variant.formats
    saves = [button(words(f"files.save.{extension}"), f"save:{extension}") for extension in formats]
    pasted = field(words("files.paste"), node("textarea", id="paste", rows=2), "paste")
    return [
        row(*saves, file_button(words("files.open"), "open")),
        form("paste", pasted, words("files.open-pasted")),
    ]
