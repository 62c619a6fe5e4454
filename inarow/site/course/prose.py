"""Turns the course's text into HTML.

A blank line ends a paragraph. One whose lines begin with "- " is a list, and one such as "{code}"
stands for an insert. Within a line there are `code`, **a new term** and [a phrase](its-poke).
"""

import keyword
import re
from html import escape

INLINE = re.compile(
    r"`(?P<code>[^`]+)`"
    r"|\*\*(?P<term>.+?)\*\*"
    r"|\[(?P<phrase>[^]]+)]\((?P<poke>[\w-]+)\)"
    r"|(?<![A-Za-z])(?P<mark>[XO])(?![A-Za-z])"
)
IN_A_SUM = re.compile(r"(?<=\d) (?=[−+=] )|(?<=\d [−+=]) ")
TOKENS = re.compile(
    r"(?P<aside>^>>>|^\.\.\.|#.*)"
    r"""|(?P<literal>"[^"\n]*"|'[^'\n]*'|\b\d+\b)"""
    rf"|\b(?P<keyword>{'|'.join(keyword.kwlist)})\b",
    re.MULTILINE,
)
SIDE_OF_MARK = {"X": "first", "O": "second"}


def blocks(text: str, **inserts: str) -> str:
    """The inserts are HTML."""
    return "\n".join(_block(one, inserts) for one in text.strip().split("\n\n"))


def _block(text: str, inserts: dict[str, str]) -> str:
    if text.startswith("{"):
        return inserts[text.strip("{}")]
    if text.startswith("- "):
        items = (f"<li>{inline(item)}</li>" for item in text[2:].split("\n- "))
        return f"<ul>{''.join(items)}</ul>"
    return f"<p>{inline(text)}</p>"


def inline(text: str) -> str:
    line = IN_A_SUM.sub("\N{NO-BREAK SPACE}", " ".join(text.split()))
    return INLINE.sub(_element, escape(line, quote=False))


def _element(found: re.Match[str]) -> str:
    if found["code"]:
        return f"<code>{found['code']}</code>"
    if found["term"]:
        return f"<dfn>{found['term']}</dfn>"
    if found["mark"]:
        return f'<b class="{SIDE_OF_MARK[found["mark"]]}">{found["mark"]}</b>'
    phrase = re.sub("`(.+?)`", r"<code>\1</code>", found["phrase"])
    # A <button> cannot break across lines.
    return f'<span role="button" tabindex="0" data-poke="{found["poke"]}">{phrase}</span>'


def highlighted(code: str) -> str:
    parts, done = [], 0
    for token in TOKENS.finditer(code):
        parts.append(escape(code[done : token.start()]))
        parts.append(f'<span class="{token.lastgroup}">{escape(token[0])}</span>')
        done = token.end()
    return "".join(parts) + escape(code[done:])
