"""The notices that must travel with the runtime, on the site and in every single file."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from inarow.console import CommandError
from inarow.paths import SOURCES
from inarow.prepare.steps import Prepared
from inarow.site.unlisted import BY_PACKAGE

TEXTS = Path(__file__).parent / "notices"
COMMON_TERMS = re.compile(
    r"^[ \t]*(Permission is hereby granted|Permission to use, copy|Redistribution and use"
    r"|Mozilla Public License Version)",
    re.MULTILINE,
)
"""Where a notice's own lines end, and words that others may share begin."""


class Notice(NamedTuple):
    name: str
    licence: str
    own: str
    terms: str


def notices(
    prepared: Prepared, shipped_in: Literal["site", "whole", "linked"] = "site"
) -> dict[str, str]:
    """By title, which is a licence, a colon and the works that are under it."""
    packages = json.loads((prepared.licences / "packages.json").read_text("utf-8"))[shipped_in]
    ours = _notice("In a Row", "MIT", (SOURCES / "LICENSE").read_text("utf-8"))
    return _sections([ours, *(one for package in packages for one in _notices_of(package))])


def _notices_of(package: Mapping[str, str]) -> Iterator[Notice]:
    name = package["name"]
    if name in BY_PACKAGE:
        for work in BY_PACKAGE[name]:
            text = work.file and (TEXTS / f"{work.file}.txt").read_text("utf-8")
            yield _notice(work.name, work.licence, f"{work.heading}\n\n{text}")
    elif package["text"].strip():
        yield _notice(name, package["license"].replace("APACHE", "Apache"), package["text"])
    else:
        raise CommandError(f"{name} ships with no licence text. Add it to inarow/site/unlisted.py.")


def _notice(name: str, licence: str, text: str) -> Notice:
    start = COMMON_TERMS.search(text)
    at = start.start() if start else len(text)
    return Notice(name, licence, text[:at].strip("\n"), text[at:].strip("\n"))


def _sections(all_notices: Iterable[Notice]) -> dict[str, str]:
    """Terms that are the same word for word are printed once, after each work's own lines."""
    groups: dict[tuple[str, ...], list[Notice]] = {}
    for notice in all_notices:
        groups.setdefault(tuple(notice.terms.split()) or (notice.licence,), []).append(notice)
    sections = {}
    for group in groups.values():
        licence = next((one.licence for one in group if one.licence), "Licence")
        own = [f"[{one.name}]\n{one.own}" for one in group] if group[1:] else [group[0].own]
        title = f"{licence}: {', '.join(one.name for one in group)}"
        sections[title] = "\n\n".join(part.rstrip() for part in (*own, group[0].terms) if part)
    return sections
