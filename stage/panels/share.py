"""Ways to show the board to someone else."""

from html import escape

from app.options import fragment
from stage.markup import Child, Node, button, field, group, node, row
from stage.panels.files import save_file
from stage.panels.page import Page


def link(page: Page, **more: str) -> str:
    site = page.environment.site
    address = f"{site}{page.view.board.page}" if site else page.environment.page
    return address + fragment(page.view.link_options | more)


def snippet(page: Page) -> str:
    options = {"board": page.view.board.name, **page.view.link_options}
    attributes = " ".join(f'{name}="{escape(text)}"' for name, text in options.items())
    script = escape(f"{page.environment.site}embed.js")
    return (
        f'<script type="module" src="{script}"></script>\n'
        f"<inarow-board {attributes}></inarow-board>"
    )


def send_button(page: Page) -> Node:
    """Before the first move there is only an invitation to send."""
    label = "send.move" if page.view.table.match.moves else "send.invitation"
    return button(page.words(label), "send", "check" if page.sent else "send", class_="primary")


def share(page: Page, *files: Child) -> list[Child]:
    words, site, name = page.words, page.environment.site, page.view.board.name
    address = node("input", id="link", type="text", readonly=True, value=link(page))
    native = button(words("share.native"), "share-link", "share")
    code = node("textarea", id="snippet", readonly=True, rows=4, value=snippet(page))
    single = f"{site}single/{name}.html"
    download = node(
        "a", words("share.download"), href=single, download=f"{name}.html", class_="button"
    )
    embedding = node(
        "div",
        field(words("share.snippet"), code, "snippet"),
        row(button(words("share.copy-snippet"), "copy-snippet", "copy"), download),
        _report(page, "copy-snippet"),
        class_="stack group",
    )
    return [
        field(words("share.link"), address, "link"),
        row(
            button(words("share.copy-link"), "copy-link", "copy"),
            native if page.environment.can_share else None,
            _report(page, "copy-link", "share-link", "send"),
        ),
        group(
            words("share.picture"),
            row(
                button(words("share.png"), "picture:png"), button(words("share.svg"), "picture:svg")
            ),
        ),
        *files,
        embedding if site else None,
    ]


def share_game(page: Page) -> list[Child]:
    return share(page, save_file(page))


def _report(page: Page, *actions: str) -> Node:
    handover = page.desk.handover if page.desk.asked in actions else None
    return node("p", handover and page.words(f"share.{handover}"), class_="report", role="status")
