"""docs/lab.md and docs/teaching.md say what the code does."""

import re
import shutil
from urllib.parse import parse_qsl

import pytest

from app.bots.exercises import EXERCISES
from app.lab.library import EXAMPLES
from game.score import Score
from inarow.paths import PACKAGE
from inarow.site.course.outline import chapters
from tests.support.rig import Rig
from tests.test_docs import DOCS, code_block

LAB, TEACHING = ((DOCS / name).read_text("utf-8") for name in ("lab.md", "teaching.md"))
TO_PROJECT = re.findall(r"`boards/([\w-]+)\.html#(.*?)`", TEACHING)
SAID = ("of its 3 moves", "O tries a2 and wins", "visited: 18,297", "the choice is a3")


def test_every_example_and_exercise_is_listed():
    assert re.findall(r"^\| `([\w-]+)` \|", LAB, re.MULTILINE) == [*EXAMPLES, *EXERCISES]


def test_every_chapter_is_listed_with_its_exercise():
    listed = re.findall(r"^\| `(learn/\S+)` \|.*\| `(\S+)` \|$", TEACHING, re.MULTILINE)
    assert listed == [(one.page, one.exercise) for one in chapters()]


@pytest.mark.parametrize(("link", "said"), list(zip(TO_PROJECT, SAID, strict=True)))
def test_the_links_to_project_show_what_is_asked_about(link, said):
    board, options = link
    assert said in Rig(board, **dict(parse_qsl(options))).status


def test_the_class_tournament_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bots").mkdir()
    (tmp_path / "bots/broken.py").write_text("def choose(board):\n    return 1 / 0\n", "utf-8")
    for name in ("random_move", "win_or_block"):
        shutil.copy(PACKAGE / f"bots/examples/{name}.py", tmp_path / "bots")
    exec(code_block("teaching.md", "python"), {})
    lines = [line.split() for line in capsys.readouterr().out.splitlines()]
    points, names = zip(*(words[:2] for words in lines), strict=True)
    assert ["ZeroDivisionError:" in words for words in lines] == [False, False, True]
    assert (names, sum(map(float, points))) == (("win_or_block", "random_move", "broken"), 30)


def test_the_interval_of_seven_wins_in_ten():
    low, high = Score(7, 0, 3).interval
    assert f"from {low:.0%} to {high:.0%}" in TEACHING
