"""Two processes that make the same thing in `.cache/`, as the two halves of a test run do."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from inarow.checkout import tools
from inarow.prepare import steps


@pytest.fixture
def beaten(monkeypatch):
    """The other process puts its folder in place at the last possible moment."""
    rename = os.rename

    def too_late(made, folder):
        shutil.copytree(made, folder)
        (Path(folder) / "by").write_text("the other", "utf-8")
        rename(made, folder)

    monkeypatch.setattr(os, "rename", too_late)


def make(out):
    (out / "by").write_text("this one", "utf-8")


def test_a_step_that_another_finished_first_is_taken_from_it(beaten, monkeypatch, tmp_path):
    monkeypatch.setattr(steps, "PREPARED", tmp_path)
    folder = steps._step("quick", [], make)
    assert (folder / "by").read_text("utf-8") == "the other"
    assert list(tmp_path.iterdir()) == [folder]


def test_packages_that_another_installed_first_are_taken_from_it(beaten, monkeypatch, tmp_path):
    def pip(*command):
        target = command[command.index("--target") + 1]
        target.mkdir(exist_ok=True)
        make(target)

    monkeypatch.setattr(tools, "SOURCES", tmp_path)
    monkeypatch.setattr(tools, "_requirements", lambda: ["absent==1"])
    monkeypatch.setattr(tools, "run", pip)
    monkeypatch.setattr(sys, "path", [*sys.path])
    tools.provide_requirements()
    [folder] = (tmp_path / ".cache").iterdir()
    assert (sys.path[0], (folder / "by").read_text("utf-8")) == (str(folder), "the other")


def test_a_folder_that_cannot_be_put_in_place_is_still_an_error(monkeypatch, tmp_path):
    def refuse(made, folder):
        raise PermissionError(folder)

    monkeypatch.setattr(steps, "PREPARED", tmp_path)
    monkeypatch.setattr(os, "rename", refuse)
    with pytest.raises(PermissionError):
        steps._step("quick", [], make)
    assert list(tmp_path.iterdir()) == []
