"""Temporary folders go, however the process is asked to stop."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from inarow.paths import SOURCES
from inarow.scratch import scratch_folder

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals")

# The tool that this step runs says when it has begun, and then waits to be ended.
BUILD_STEP = """
import signal, sys
from pathlib import Path
from inarow.prepare import steps
from inarow.scratch import scratch_folder
import subprocess

signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, getattr(signal, sys.argv[2]))
steps.PREPARED = Path(sys.argv[1])

def make(out):
    (out / "half").touch()
    subprocess.run([sys.executable, "-c", "print('begun', flush=True); input()"])

with scratch_folder(steps.PREPARED):
    steps._step("slow", [], make)
"""


def building(folder, on_hang_up="SIG_DFL"):
    command = [sys.executable, "-c", BUILD_STEP, folder, on_hang_up]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(command, cwd=SOURCES, encoding="utf-8", **pipes)


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_a_stopped_build_leaves_nothing_and_ends_by_that_signal(tmp_path, name):
    with building(tmp_path) as build:
        assert build.stdout.readline() == "begun\n"
        assert len(list(tmp_path.iterdir())) == 2
        build.send_signal(signal.Signals[name])
        assert build.wait() == -signal.Signals[name]
    assert list(tmp_path.iterdir()) == []


def test_under_nohup_a_hang_up_is_still_ignored(tmp_path):
    with building(tmp_path, "SIG_IGN") as build:
        assert build.stdout.readline() == "begun\n"
        build.send_signal(signal.SIGHUP)
        build.communicate("go on\n")
    assert build.returncode == 0
    assert [path.name for path in tmp_path.glob("*/*")] == ["half"]


def test_it_works_in_any_thread_and_puts_the_handlers_back(tmp_path):
    def use():
        with scratch_folder(tmp_path) as folder:
            return folder.is_dir()

    before = signal.getsignal(signal.SIGTERM)
    with ThreadPoolExecutor() as pool:
        assert [use(), pool.submit(use).result()] == [True, True]
    assert (signal.getsignal(signal.SIGTERM), list(tmp_path.iterdir())) == (before, [])
