"""A new checkout, a wheel and a git URL, each set up from nothing. These need the registries."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from urllib.request import urlopen

import pytest

from inarow.paths import SOURCES
from tests.cli.test_build import serving

pytestmark = pytest.mark.xdist_group("fresh")
BIN = "Scripts" if os.name == "nt" else "bin"


def run(*command, **settings):
    ran = subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **settings)
    assert ran.returncode == 0, ran.stderr[-3000:]
    return ran.stdout


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """The working tree's files as a new repository."""
    folder = tmp_path_factory.mktemp("a checkout")
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=SOURCES)
    for name in filter(lambda name: (SOURCES / name).is_file(), listed.split("\0")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(SOURCES / name, folder / name)
    someone = (
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.org",
        "-c",
        "commit.gpgsign=false",
    )
    for words in (["init"], ["add", "."], [*someone, "commit", "-m", "All"]):
        run("git", *words, cwd=folder)
    return folder


def files_in(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file()
    }


def differences(folder, site):
    built = files_in(folder)
    return [path for path, content in site.items() if built.get(path) != content]


def test_without_node_there_is_one_clear_line(checkout, tmp_path):
    shutil.copytree(
        checkout, tmp_path / "copy", ignore=shutil.ignore_patterns("node_modules", ".*", "dist")
    )
    ran = subprocess.run(
        [sys.executable, "build.py"],
        cwd=tmp_path / "copy",
        env=os.environ | {"PATH": ""},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert (ran.returncode, ran.stderr.count("\n")) == (2, 1)
    assert "Node.js 20 or newer" in ran.stderr


def test_a_new_checkout_builds_the_same_bytes_and_rebuilds_nothing(checkout, site):
    run(sys.executable, "build.py", cwd=checkout)
    assert differences(checkout / "dist", site) == []
    written = (checkout / "dist/index.html").stat().st_mtime_ns
    run(sys.executable, "build.py", cwd=checkout, env=os.environ | {"PATH": ""})
    assert (checkout / "dist/index.html").stat().st_mtime_ns == written


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_it_works_from_any_folder_without_node(checkout, site, tmp_path, source):
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    pip, inarow = (tmp_path / "venv" / BIN / name for name in ("pip", "inarow"))
    package = f"git+{checkout.as_uri()}"
    if source == "wheel":
        run(pip, "wheel", "--wheel-dir", tmp_path, checkout)
        [package] = tmp_path.glob("*.whl")
        with zipfile.ZipFile(package) as wheel:
            tops = {name.split("/")[0] for name in wheel.namelist()}
        assert {top for top in tops if not top.endswith(".dist-info")} == {"inarow"}
    run(pip, "install", package)

    folder = tmp_path / "anywhere"
    (folder / "game").mkdir(parents=True)
    (folder / "app.py").write_text("raise SystemExit('not ours')", "utf-8")
    there = {"cwd": folder, "env": os.environ | {"PATH": ""}}
    assert (
        json.loads(run(inarow, "analyse", "--moves", "a1 b2 b1", "--json", **there))["best"] == "c1"
    )
    run(inarow, "export", "tree", "-o", "tree.html", **there)
    assert (folder / "tree.html").read_bytes() == site["single/tree.html"]
    run(inarow, "build", "--out", "site", **there)
    assert differences(folder / "site", site) == []
    with serving(inarow, **there) as address, urlopen(address + "embed.js") as response:
        assert response.read() == site["embed.js"]
