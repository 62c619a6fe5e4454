import json
import re
import socket
import subprocess
import sys
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.parse import urljoin
from urllib.request import urlopen

import pytest

from app.catalogue import BOARDS
from inarow.checkout.tools import node
from inarow.cli import main
from inarow.console import CommandError
from inarow.paths import SOURCES
from inarow.prepare.steps import browser_sources, library_imports, prepare
from inarow.site.assets import Assets
from inarow.site.build import site_files
from inarow.site.course.outline import chapters, way_in
from inarow.site.output import RECORD, write_site
from tests.support.programs import program
from tools.hosting import gzipped
from tools.packs import unpacked_packs


@contextmanager
def serving(*command, **settings):
    with subprocess.Popen(
        [*command, "serve", "--port", "0"], stdout=subprocess.PIPE, encoding="utf-8", **settings
    ) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


def test_the_site_has_its_public_files_and_only_relative_addresses(site):
    board_pages = [board.page for board in BOARDS.values()]
    singles = [f"single/{name}.html" for name in BOARDS]
    hosted = ["index.html", "404.html", "licences.html", "lab.html", *board_pages]
    hosted += [chapter.page for chapter in (way_in(), *chapters())]
    assert sorted(path for path in site if path.endswith(".html")) == sorted(hosted + singles)
    assert {"embed.js", ".nojekyll", "manifest.webmanifest"} <= set(site)
    for name, *paths in zip(BOARDS, board_pages, singles, strict=True):
        assert all(f'<inarow-board board="{name}"'.encode() in site[path] for path in paths)
    for path in hosted:
        addresses = re.findall(
            r'(?:href|src|config|og:image" content)="([^"#]+)', site[path].decode()
        )
        assert addresses, path
        assert {urljoin(path, address) for address in addresses} <= set(site)


def test_size_budgets_and_notices(site):
    assets = Assets(prepare())
    shared = [path for path in site if path.startswith(("assets/", "runtime/pyscript."))]
    assert any(path.endswith(".woff2") for path in shared)
    for board in BOARDS.values():
        first_visit = [board.page, *shared, *assets.runtime.to_start(board, "ko")]
        assert sum(min(len(site[path]), len(gzipped(site[path]))) for path in first_visit) <= 3.7e6
    for path in (*(f"single/{name}.html" for name in BOARDS), "licences.html"):
        assert len(site[path]) <= 5_000_000
        assert b"Mozilla Public License" in site[path]
        assert b"Python Software Foundation" in site[path]
        assert b"SIL OPEN FONT LICENSE" in site[path]
        assert b"Lucide" in site[path]


def test_a_base_url_anchors_the_404_page_and_previews():
    files = site_files("https://example.org/games/")
    assert b'href="https://example.org/games/index.html"' in files["404.html"]
    assert b'content="https://example.org/games/icons/preview.png"' in files["play/gomoku.html"]


def test_nothing_imports_a_module_that_was_cut_or_is_in_another_pack(tmp_path):
    prepared = prepare()
    own = [path.relative_to(SOURCES).with_suffix("").parts for path in browser_sources()]
    modules = [".".join(parts).removesuffix(".__init__") for parts in own] + library_imports(
        browser_sources()
    )
    archives = prepared.library / "python_stdlib.zip", unpacked_packs(tmp_path)
    command = [node(), SOURCES / "tests/cli/in_cut_runtime.mjs", *archives]
    ran = subprocess.run(
        [*command, json.dumps(modules)], capture_output=True, encoding="utf-8", check=False
    )
    assert (ran.returncode, ran.stdout.strip()) == (0, "[]"), ran.stderr[-2000:]
    cut = subprocess.run(
        [*command, '["decimal"]'], capture_output=True, encoding="utf-8", check=False
    )
    assert (cut.returncode != 0, "No module named 'decimal'" in cut.stderr) == (True, True)


def test_a_build_replaces_and_removes_only_its_own_files(tmp_path):
    write_site({"a/old.js": b"1", "index.html": b"1", "b/old.js": b"1"}, tmp_path)
    (tmp_path / "a/mine.txt").write_text("mine", "utf-8")
    (tmp_path / "CNAME").write_text("mine", "utf-8")
    write_site({"index.html": b"2"}, tmp_path)
    left = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*")}
    assert left == {RECORD, "index.html", "CNAME", "a", "a/mine.txt"}
    with pytest.raises(CommandError, match="CNAME was not written by a build"):
        write_site({"index.html": b"3", "CNAME": b"theirs"}, tmp_path)
    assert (tmp_path / "index.html").read_bytes() == b"2"


def test_an_edited_record_cannot_reach_outside_the_folder(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "keep").write_text("mine", "utf-8")
    (tmp_path / "site" / RECORD).write_text(
        json.dumps(["../keep", str(tmp_path / "keep")]), "utf-8"
    )
    write_site({}, tmp_path / "site")
    assert (tmp_path / "keep").exists()


def test_serve_sets_the_types_itself(site):
    with serving(sys.executable, SOURCES / "build.py") as address:
        assert address.startswith("http://127.0.0.1:")
        for ending, expected in (
            (".bin", "application/octet-stream"),
            (".svg", "image/svg+xml"),
            (".js", "text/javascript"),
        ):
            path = next(path for path in site if path.endswith(ending))
            with urlopen(address + path) as response:
                assert (response.headers.get_content_type(), response.read()) == (
                    expected,
                    site[path],
                )
        with pytest.raises(HTTPError) as missing:
            urlopen(address + "no/such/page")
        assert b'href="/index.html"' in missing.value.read()


def test_a_busy_port_gets_one_line(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--port", str(port)]) == 2
    assert (
        capsys.readouterr().err == f"Port {port} is already in use. Choose another with --port.\n"
    )


def test_the_workflow_passes_actionlint():
    workflows = list((SOURCES / ".github/workflows").iterdir())
    assert subprocess.run([program("actionlint"), *workflows], check=False).returncode == 0
