import subprocess
import sys
from itertools import count

import pytest

from inarow import __version__, thinking
from inarow.cli import gomocup
from inarow.cli.gomocup import Brain
from inarow.paths import SOURCES


def started(*lines):
    brain = Brain(seed=1)
    replies = [brain.answer(line) for line in ("START 20", "INFO timeout_turn 0", *lines)]
    return brain, [reply for reply in replies[1:] if reply]


def board(own, other):
    return "BOARD", *(f"{point},2" for point in other), *(f"{point},1" for point in own), "DONE"


def test_a_conversation_over_pipes():
    said = "START 20\r\ninfo timeout_turn 50\r\nABOUT\r\n\r\n"
    said += "BEGIN\r\nTURN 0,0\r\nSWAP\r\nEND\r\nABOUT\r\n"
    command = [sys.executable, SOURCES / "build.py", "gomocup"]
    replies = subprocess.run(command, input=said.encode(), capture_output=True, check=True).stdout
    ok, about, first, second, unknown, nothing = replies.decode().split("\r\n")
    assert (ok, about[:5], unknown[:7], nothing) == ("OK", "name=", "UNKNOWN", "")
    assert f'version="{__version__}"' in about
    assert len({first, second, "0,0"}) == 3
    assert all(0 <= int(at) < 20 for at in f"{first},{second}".split(","))


def test_board_in_any_order_and_takeback():
    four = ["19,3", "19,0", "19,2", "19,1"]
    _, replies = started(
        *board(["0,0", "2,0", "4,0"], four), "TAKEBACK 19,4", "BEGIN", "RESTART", "TURN 19,4"
    )
    assert replies[:4] == ["19,4", "OK", "19,4", "OK"]
    assert not replies[4].startswith("ERROR")


@pytest.mark.parametrize(("rule", "takes_six"), [(0, True), (1, False), (4, False)])
def test_rules(rule, takes_six):
    own, other = ["0,0", "1,0", "2,0", "4,0", "5,0"], ["9,9", "9,12", "12,9", "15,15", "3,17"]
    assert (started(f"INFO rule {rule}", *board(own, other))[1] == ["3,0"]) == takes_six


@pytest.mark.parametrize(
    "lines",
    [
        *(["START 5"], ["START x"], ["TURN 20,0"], ["TURN 1"], ["TAKEBACK 1,1"]),
        *(
            ["INFO rule 8"],
            ["INFO time_left soon"],
            board(["1,1"], ["1,1"]),
            ["BOARD", "1,1,3", "2,2,1", "DONE"],
        ),
    ],
)
def test_bad_input_gets_one_error_and_changes_nothing(lines):
    brain, [reply] = started(*lines)
    assert reply.startswith("ERROR ")
    assert not brain.answer("TURN 1,1").startswith("ERROR")


def test_a_move_before_start():
    assert Brain(1).answer("BEGIN") == "ERROR START must come first"


@pytest.mark.parametrize(
    ("info", "allowed_ms"), [("timeout_turn 300", 300), ("time_left 3000", 200)]
)
def test_it_uses_its_time_and_no_more(monkeypatch, info, allowed_ms):
    """On a clock that moves a millisecond whenever it is read."""
    ticks = count()
    for module in (gomocup, thinking):
        monkeypatch.setattr(module, "perf_counter", lambda: next(ticks) / 1000)
    started("INFO timeout_turn 5000", f"INFO {info}", *board(["9,9"], ["10,10"]))
    assert allowed_ms / 2 < next(ticks) < allowed_ms
