"""Rewrites source for the wheel, where the browser's four packages are inside `inarow`."""

import ast
from collections.abc import Iterator

from inarow.console import CommandError
from inarow.paths import BROWSER_PACKAGES

HOME = "inarow._bundled"

IMPORTERS = ("import_module", "resolve_name")
NAMES_CODE_IN_STRINGS = ("game/variants.py",)
"""Elsewhere a string such as "game.undo" may be a message's key, so only an importer's changes."""

Insertion = tuple[int, int, str]
"""A line, a column in bytes, and what to put there."""


def path_in_wheel(path: str) -> str:
    return f"{HOME.replace('.', '/')}/{path}" if _is_bundled(path, "/") else path


def renamed(source: bytes, path: str) -> bytes:
    """Text is only inserted, so comments and line numbers stay as they are."""
    lines = source.splitlines(keepends=True)
    for row, column, text in sorted(_insertions(source, lines, path), reverse=True):
        line = lines[row - 1]
        lines[row - 1] = line[:column] + text.encode() + line[column:]
    return b"".join(lines)


def _insertions(source: bytes, lines: list[bytes], path: str) -> Iterator[Insertion]:
    def before(name: str, node: ast.stmt | ast.expr) -> Iterator[Insertion]:
        if _is_bundled(name):
            top = name.partition(".")[0].encode()
            yield node.lineno, lines[node.lineno - 1].index(top, node.col_offset), f"{HOME}."

    for node in ast.walk(ast.parse(source, path)):
        if isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield from before(node.module, node)
        elif isinstance(node, ast.Import):
            for alias in node.names:
                yield from _in_plain_import(alias, path)
        elif path in NAMES_CODE_IN_STRINGS:
            if isinstance(node, ast.Constant) and "." in _opening_text(node):
                yield from before(_opening_text(node), node)
        elif isinstance(node, ast.Call) and ast.unparse(node.func).endswith(IMPORTERS):
            for argument in node.args[:1]:
                yield from before(_opening_text(argument), argument)


def _in_plain_import(alias: ast.alias, path: str) -> Iterator[Insertion]:
    if not _is_bundled(alias.name):
        return
    if alias.asname:
        yield alias.lineno, alias.col_offset, f"{HOME}."
    elif "." not in alias.name:
        yield alias.lineno, alias.col_offset, f"{HOME}.{alias.name} as "
    else:
        raise CommandError(
            f"{path}:{alias.lineno}: “import {alias.name}” cannot be renamed for the wheel. "
            "Use “from … import …”."
        )


def _opening_text(node: ast.expr) -> str:
    """A string, or an f-string up to its first blank."""
    first = node.values[0] if isinstance(node, ast.JoinedStr) and node.values else node
    return first.value if isinstance(first, ast.Constant) and isinstance(first.value, str) else ""


def _is_bundled(name: str, separator: str = ".") -> bool:
    return name.partition(separator)[0] in BROWSER_PACKAGES
