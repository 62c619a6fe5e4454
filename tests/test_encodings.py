"""Text is never left to the locale. Ruff sees this only where it can tell that a name is a path."""

import ast
import re
import tomllib

import pytest

from inarow.paths import SOURCES

ENCODING_COMES_AT = {"read_text": 0, "write_text": 1, "fdopen": 3}
TEXT_MODES = {"text", "universal_newlines"}
WORTH_PARSING = re.compile(r"_text\(|fdopen\(|text=True|universal_newlines")


def unnamed_encodings(source):
    """Line numbers."""
    nodes = ast.walk(ast.parse(source)) if WORTH_PARSING.search(source) else ()
    return [node.lineno for node in nodes if isinstance(node, ast.Call) and uses_the_locale(node)]


def uses_the_locale(call):
    keywords = {one.arg: getattr(one.value, "value", None) for one in call.keywords}
    if "encoding" in keywords:
        return False
    too_few = len(call.args) <= ENCODING_COMES_AT.get(getattr(call.func, "attr", None), -1)
    return too_few or any(keywords.get(mode) is True for mode in TEXT_MODES)


@pytest.mark.parametrize(
    ("call", "mended"),
    [
        ("(a / b).read_text()", "(a / b).read_text('utf-8')"),
        ("a.write_text(b)", "a.write_text(b, encoding='utf-8')"),
        ("run(a, text=True)", "run(a, text=True, encoding='utf-8')"),
    ],
)
def test_the_check_tells_them_apart(call, mended):
    assert unnamed_encodings(f"{mended}\n{call}") == [2]


def test_every_source_names_its_encodings():
    project = tomllib.loads((SOURCES / "pyproject.toml").read_text("utf-8"))
    roots = [SOURCES / name for name in (*project["tool"]["mypy"]["files"], "tests")]
    paths = [path for root in roots for path in (root.rglob("*.py") if root.is_dir() else [root])]
    assert SOURCES / "tests/test_encodings.py" in paths
    assert [
        f"{path}:{line}" for path in paths for line in unnamed_encodings(path.read_text("utf-8"))
    ] == []
