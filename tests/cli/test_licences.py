"""Everything that ships has its licence text with it."""

import json
import re
from html import unescape

import pytest

from inarow.console import CommandError
from inarow.paths import SOURCES
from inarow.prepare.steps import prepare
from inarow.site.licences import TEXTS, notices
from inarow.site.unlisted import BY_PACKAGE, IN_THE_WASM

PYODIDE = SOURCES / "node_modules/pyodide"
TRACES = {
    "hiwire": b"hiwire_new",
    "MiniLZ4": b"MiniLZ4",
    "zlib": b"inflate_copyright",
    "Zstandard": b"ZSTD_compress",
    "bzip2": b"BZ2_bzCompress",
    "libffi": b"ffi_prep_cif",
    "Expat": b"expat_2",
    "libmpdec": b"libmpdec",
    "HACL*": b"Hacl_Hash",
    "mimalloc": b"mimalloc: error",
    "SQLite": b"sqlite3_open",
    "liblzma": b"lzma_code",
    "OpenSSL": b"EVP_Digest",
    "libuuid": b"uuid_generate",
    "ncurses": b"initscr",
}
"""What a library leaves in Pyodide's files, if they hold it. CPython can be built with each."""


def words(text):
    return " ".join(text.split())


def shipped(kind):
    return json.loads((prepare().licences / "packages.json").read_text("utf-8"))[kind]


def test_the_list_of_the_wasms_contents_is_of_this_pyodide():
    held = b"".join((PYODIDE / f"pyodide.asm.{end}").read_bytes() for end in ("wasm", "mjs"))
    found = {name for name, trace in TRACES.items() if trace in held}
    assert found == {work.name for work in IN_THE_WASM} & set(TRACES)


def test_the_packages_come_from_the_bundles():
    site, whole, linked = ({one["name"] for one in shipped(k)} for k in ("site", "whole", "linked"))
    assert linked == {"@fontsource-variable/figtree"}
    assert {"preact", "lucide", "pyodide", "error-stack-parser in pyodide"} <= whole < site
    only_hosted = {"workbox-strategies", "coincident", "reflected-ffi", "toml in @pyscript/core"}
    assert only_hosted | {"@codemirror/view", "@lezer/python"} <= site - whole
    assert not {"react", "esbuild", "@codemirror/search"} & site


@pytest.mark.parametrize(
    ("path", "kind"), [("licences.html", "site"), ("single/heat.html", "whole")]
)
def test_each_text_is_there_word_for_word(site, path, kind):
    page = site[path].decode()
    sections = [words(unescape(one)) for one in re.findall("<pre>(.*?)</pre>", page, re.DOTALL)]
    texts = [one["text"] for one in shipped(kind) if one["text"]]
    files = {work.file for one in shipped(kind) for work in BY_PACKAGE.get(one["name"], ())} - {""}
    texts += [(TEXTS / f"{file}.txt").read_text("utf-8") for file in files]
    assert len(texts) > 25
    for text in texts:
        paragraphs = [words(one) for one in re.split(r"\n\s*\n", text)]
        assert any(all(one in section for one in paragraphs) for section in sections), text[:80]
    assert sum(one.count("Mozilla Public License Version 2.0 ===") for one in sections) == 1


def test_a_package_without_a_text_stops_the_build(tmp_path):
    packages = {"site": [{"name": "left-pad", "license": "MIT", "text": ""}]}
    (tmp_path / "packages.json").write_text(json.dumps(packages), "utf-8")
    with pytest.raises(CommandError, match="left-pad ships with no licence text"):
        notices(prepare()._replace(licences=tmp_path))
