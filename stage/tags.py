"""Markup that leaves the page as text, in a snippet or a file."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from stage.markup import Node

ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;"}


class Tag(NamedTuple):
    name: str
    attributes: Mapping[str, str]
    """An empty value is written as the name alone."""
    children: Sequence["Tag | str"]

    @property
    def start(self) -> str:
        pairs = self.attributes.items()
        written = (f'{name}="{escaped(text)}"' if text else name for name, text in pairs)
        return f"<{' '.join((self.name, *written))}>"

    def html(self, in_svg: bool = False) -> str:
        in_svg |= self.name == "svg"
        if in_svg and not self.children:
            return self.start[:-1] + "/>"
        parts = (
            escaped(one) if isinstance(one, str) else one.html(in_svg) for one in self.children
        )
        return f"{self.start}{''.join(parts)}</{self.name}>"

    def node(self) -> Node:
        children = (one if isinstance(one, str) else one.node() for one in self.children)
        return [self.name, dict(self.attributes), *children]


def escaped(text: str) -> str:
    return re.sub("[&<>\"']", lambda letter: ENTITIES[letter[0]], text)


def read_svg(svg: str) -> Tag:
    """Only what `scenes.kit.svg` writes."""
    inside: list[list[Tag | str]] = [[]]
    for closing, name, attributes, text in re.findall(r"<(/?)(\w+)([^>]*)>([^<]*)", svg):
        if closing:
            inside.pop()
            continue
        for letter, entity in reversed(ENTITIES.items()):
            text = text.replace(entity, letter)
        children: list[Tag | str] = [text] if text else []
        inside[-1].append(Tag(name, dict(re.findall(r'([\w-]+)="([^"]*)"', attributes)), children))
        if not attributes.endswith("/"):
            inside.append(children)
    return next(one for one in inside[0] if isinstance(one, Tag))
