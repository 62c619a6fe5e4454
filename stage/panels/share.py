"""Ways to show the board to someone else."""

from html import escape

from app.options import fragment
from stage.markup import Child, button, field, hint, node, row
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


def share(page: Page) -> list[Child]:
    words, site, name = page.words, page.environment.site, page.view.board.name
    address = node("input", id="link", type="text", readonly=True, value=link(page))
    controls: list[Child] = [
        field(words("share.link"), address, "link"),
        row(
            button(words("share.copy-link"), "copy-link"),
            button(words("share.png"), "picture:png"),
            button(words("share.svg"), "picture:svg"),
        ),
    ]
    if site:
        code = node("textarea", id="snippet", readonly=True, rows=5, value=snippet(page))
        single = f"{site}single/{name}.html"
        controls += (
            field(words("share.snippet"), code, "snippet"),
            row(
                button(words("share.copy-snippet"), "copy-snippet"),
                node("a", words("share.download"), href=single, download=f"{name}.html"),
            ),
        )
    report = "share.copied" if page.copied else "share.copy-by-hand"
    return [*controls, hint(None if page.copied is None else words(report))]
