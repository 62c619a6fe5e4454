"""docs/bots.md, and `match` in docs/command-line.md, say what the code does."""

import doctest
import json
import re
import shlex

import pytest

from app.bots import asking
from app.bots.caller import GRACE_MS
from inarow.cli import main
from inarow.paths import SOURCES
from tests.test_docs import DOCS, code_block, code_blocks

PAGE = (DOCS / "bots.md").read_text("utf-8")


@pytest.fixture
def my_bot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my_bot.py").write_text(code_block("bots.md", "python"), "utf-8")


@pytest.mark.usefixtures("my_bot")
def test_the_python_examples_run():
    results = doctest.testfile(str(DOCS / "bots.md"), module_relative=False, encoding="utf-8")
    assert tuple(results) == (0, PAGE.count(">>> "))


@pytest.mark.usefixtures("my_bot")
@pytest.mark.parametrize("line", code_block("bots.md", "sh").splitlines())
def test_the_bot_plays_each_command_out(line, capsys):
    assert main([*shlex.split(line)[1:], "--json"]) == 0
    assert {game["forfeit"] for game in json.loads(capsys.readouterr().out)["games"]} == {None}


def test_the_commands_examples_run_and_its_keys_are_listed(monkeypatch, capsys):
    monkeypatch.chdir(SOURCES)
    for line in code_blocks("command-line.md", "sh")[2].splitlines():
        assert main(shlex.split(line)[2:]) == 0, line
    report = json.loads(capsys.readouterr().out.splitlines()[-1])
    section = (DOCS / "command-line.md").read_text("utf-8").partition("## match")[2]
    rows = re.findall(r"^\| (`.*?) \|", section.partition("\n## ")[0], re.MULTILINE)
    assert set(re.findall(r"\w+", " ".join(rows))) == set(report)


def test_every_fault_is_listed_with_its_limit():
    section = PAGE.partition("## Limits")[2].partition("\n## ")[0]
    listed = dict(re.findall(r"^\| `([\w-]+)` \|[^|]*\| ([\d,]*)[^|]*\|$", section, re.MULTILINE))
    del listed["fault"]
    limits = {
        "time": asking.USUAL_MS,
        "loading": asking.LOADING_MS,
        "memory": asking.MEMORY_MB,
        "recursion": asking.CALL_DEPTH,
        "output": asking.OUTPUT_CHARACTERS,
    }
    assert listed == {one: f"{limits[one]:,}" if one in limits else "" for one in asking.Fault}
    assert f"{asking.LONGEST_SOURCE:,} characters" in section
    assert f"{GRACE_MS:,} ms" in section
