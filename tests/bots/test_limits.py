"""A bot's file in its own process: what it may do, and what costs it the game."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import inarow
from app.bots.asking import LONGEST_MS
from inarow.paths import SOURCES

linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
SWALLOWS = """\
while True:
    try:
        while True: time.sleep(0.01)
    except BaseException: pass"""


def first_game_of_two(bot, mistake, ms=LONGEST_MS):
    """The mistake starts on line 3, and is made only in the first game."""
    file = bot(f"if board.moves: return board.legal[0]\n{mistake}", after="import ctypes, os, time")
    first, second = inarow.play_match(file, "easy", games=2, ms=ms, seed=1).games
    assert (first.result, first.forfeit.by) == ("lost", "a")
    assert (second.forfeit, second.board.result is None) == (None, False)
    return first.forfeit


@pytest.mark.parametrize(
    ("mistake", "fault"),
    [
        pytest.param("bytearray(300 << 20)", "memory", marks=linux),
        pytest.param("[[0] * 20 for _ in range(10**7)]", "memory", marks=linux),
        ("choose(board)", "recursion"),
        ("while True: print('x' * 99)", "output"),
        ("1 / 0", "error"),
        ("raise KeyboardInterrupt", "error"),
        ("exit(3)", "exit"),
        ("os._exit(0)", "crash"),
        pytest.param("ctypes.string_at(0)", "crash", marks=linux),
        ("input()", "input"),
        ("return 'z9'", "not-a-cell"),
    ],
)
def test_a_mistake_costs_one_game(bot, mistake, fault):
    forfeit = first_game_of_two(bot, mistake)
    assert (forfeit.fault, forfeit.line) == (fault, 3)


@pytest.mark.parametrize(
    ("mistake", "line"), [("while True: pass", 3), ("sum(range(10**15))", 3), (SWALLOWS, 5)]
)
def test_an_endless_loop_costs_one_game(bot, mistake, line):
    reason = first_game_of_two(bot, mistake, ms=500).reason
    assert reason == f"bot.py took more than its 500 ms for a move (line {line})."


def test_output_that_bypasses_print_is_limited_too(bot, capsys):
    assert first_game_of_two(bot, "os.write(1, b'x' * 30_000)\nreturn 'b2'").fault == "output"
    assert capsys.readouterr() == ("", "x" * 20_000 + "\n")


def forfeits(file, games=1):
    result = inarow.play_match(file, "easy", games=games, ms=LONGEST_MS)
    return [game.forfeit and game.forfeit.reason for game in result.games]


def test_a_file_that_cannot_load_is_run_once(bot, capsys):
    file = bot("pass", after="print('loading')\nimport nothing_here")
    reason = "bot.py raised ModuleNotFoundError: No module named 'nothing_here' (line 4)."
    assert (forfeits(file, games=3), capsys.readouterr().err) == ([reason] * 3, "loading\n")


def test_a_bot_is_ordinary_python(bot):
    Path("pupil").mkdir()
    bot("return random.choice(board.legal)", "pupil/helper.py", after="import random")
    rest = """import helper, numpy
log = open("log.txt", "w", encoding="utf-8")
if __name__ == "__main__":
    input()"""
    body = "log.write('moved ')\nbytearray(100 << 20)\nreturn helper.choose(board)"
    assert forfeits(bot(body, "pupil/random.py", after=rest)) == [None]
    assert Path("log.txt").read_text("utf-8").startswith("moved moved moved")


@pytest.mark.parametrize(
    ("encoding", "first_line", "ending", "word"),
    [
        ("utf-8-sig", "", "\r\n", "첫수"),
        ("utf-16", "# -*- coding: utf-8 -*-", "\r\n", "첫수"),
        ("utf-8", "# coding: cp949", "\r", "첫수"),
        ("cp949", "# -*- coding: euc-kr -*-", "\n", "첫수"),
        ("cp1252", "", "\r\n", "café"),
    ],
)
def test_a_file_works_however_it_was_saved(tmp_path, encoding, first_line, ending, word):
    lines = first_line, "def choose(board):", f"\t{word} = '{word}'", f"\traise ValueError({word})"
    file = tmp_path / "내 bot.py"
    file.write_bytes(ending.join(lines).encode(encoding))
    forfeit = inarow.play_match(file, "easy", games=1, ms=LONGEST_MS).games[0].forfeit
    assert forfeit.reason == f"{file} raised ValueError: {word} (line 4)."
    assert f"raise ValueError({word})" in forfeit.traceback


def is_running(pid):
    try:
        return b"zombie" not in Path(f"/proc/{pid}/status").read_bytes()
    except OSError:
        return False


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@linux
@pytest.mark.parametrize(
    ("ending", "status", "stuck"),
    [("SIGINT", 130, "sum(range(10**15))"), ("SIGKILL", -9, SWALLOWS)],
)
def test_ending_the_command_leaves_no_process(bot, ending, status, stuck):
    starts = """helper = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(90)"])
open("pids.new", "wb", 0).write(b"%d %d" % (os.getpid(), helper.pid))
os.rename("pids.new", "pids")
"""
    file = bot(starts + stuck, after="import os, subprocess, sys, time")
    with subprocess.Popen(
        [sys.executable, SOURCES / "build.py", "match", file, "easy", "--ms", "90000"],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        # A shell's background job, as these tests may be, inherits a deaf ear for Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:
        wait_until(Path("pids").exists)
        pids = Path("pids").read_text("utf-8").split()
        assert [*map(is_running, pids)] == [True, True]
        os.kill(command.pid, getattr(signal, ending))
        assert (command.stdout.read(), command.wait()) == (b"", status)
    wait_until(lambda: not any(map(is_running, pids)))
