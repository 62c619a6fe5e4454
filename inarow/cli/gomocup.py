"""`gomocup`: the Gomoku engine as a brain for Piskvork and other Gomocup managers."""

import argparse
import gc
import io
import re
import sys
from math import inf
from time import perf_counter, time_ns

from game.chance import Chance
from game.errors import excerpt
from game.grid import Grid
from game.match import Match
from game.position import EMPTY, Position, Side
from game.rules.gomoku import Rule
from game.search import opponent
from game.search.findings import Search
from game.search.lines import player  # noqa: F401 - imported now, so that no turn pays for it
from game.setup import DEFAULT_SETUPS, SIDE_LENGTHS, Game, Setup
from inarow import __version__
from inarow.thinking import think_until

ABOUT = f'name="In a Row", version="{__version__}", author="The In a Row contributors"'
OWN, OTHER = 1, 2
RULES = {0: Rule.FREESTYLE, 1: Rule.STANDARD, 4: Rule.RENJU, 5: Rule.RENJU}

USUAL_TURN_MS = 5000
MOVES_TO_SAVE_TIME_FOR = 15
MARGIN_SHARE, MARGIN_MS = 0.04, 30
"""Kept back for the pipe, and for clearing away the last search."""


class ProtocolError(Exception):
    pass


class Brain:
    """Coordinates are `x,y`, counted from 0 at the top left."""

    def __init__(self, seed: int) -> None:
        self.ended = False
        self._about = ABOUT
        self._chance = Chance(seed)
        self._grid: Grid | None = None
        self._stones: dict[int, int] = {}
        self._listed: list[str] | None = None
        self._info = {"timeout_turn": USUAL_TURN_MS, "rule": 0}
        self._asked_at = 0.0
        self._last_search: Search | None = None

    def answer(self, line: str) -> str | None:
        """The reply to one line, if it gets one."""
        self._asked_at = perf_counter()
        command, _, argument = " ".join(line.lstrip("\ufeff").split()).partition(" ")
        command = command.upper()
        try:
            if command == "END":
                self.ended = True
                return None
            if self._listed is not None:
                return self._list_stone(command + argument) if command else None
            return self._obey(command, argument) if command else None
        except ProtocolError as error:
            return f"ERROR {error}"

    def _obey(self, command: str, argument: str) -> str | None:
        match command:
            case "START":
                return self._start(argument)
            case "RESTART":
                return self._start(str(self._board().width))
            case "BEGIN":
                return self._move()
            case "TURN":
                self._add(self._stones, argument, OTHER)
                return self._move()
            case "BOARD":
                self._listed = []
                return None
            case "TAKEBACK":
                if self._stones.pop(self._cell(argument), None) is None:
                    raise ProtocolError(f"there is no stone on {argument}")
                return "OK"
            case "INFO":
                self._note(*argument.lower().partition(" ")[::2])
                return None
            case "ABOUT":
                return self._about
        return f"UNKNOWN command {excerpt(command)}"

    def _start(self, size: str) -> str:
        low, high = SIDE_LENGTHS[Game.GOMOKU]
        if not re.fullmatch("[0-9]{1,3}", size) or not low <= int(size) <= high:
            raise ProtocolError(f"size {excerpt(size)} is not from {low} to {high}")
        self._grid, self._stones = Grid(int(size), int(size)), {}
        return "OK"

    def _note(self, key: str, value: str) -> None:
        if key in ("timeout_turn", "timeout_match", "time_left", "rule"):
            if not re.fullmatch("-?[0-9]{1,18}", value):
                raise ProtocolError(f"{key} {excerpt(value)} is not a whole number")
            if key == "rule" and int(value) not in RULES:
                raise ProtocolError(f"rule {value} is not one of 0, 1 and 4")
            self._info[key] = int(value)

    def _list_stone(self, entry: str) -> str | None:
        """Entries are judged at DONE, so that a bad one gets one reply and changes nothing."""
        listed = self._listed or []
        if entry != "DONE":
            self._listed = [*listed, entry]
            return None
        self._listed = None
        stones: dict[int, int] = {}
        for stone in listed:
            point, _, owner = stone.rpartition(",")
            if owner not in (str(OWN), str(OTHER)) or "," not in point:
                raise ProtocolError(f"{excerpt(stone)} is not x,y,1 or x,y,2")
            self._add(stones, point, int(owner))
        self._stones = stones
        return self._move()

    def _add(self, stones: dict[int, int], point: str, owner: int) -> None:
        cell = self._cell(point)
        if cell in stones:
            raise ProtocolError(f"{point} is taken")
        stones[cell] = owner

    def _board(self) -> Grid:
        if self._grid is None:
            raise ProtocolError("START must come first")
        return self._grid

    def _cell(self, point: str) -> int:
        grid = self._board()
        parts = re.fullmatch(r"([0-9]{1,3}) ?, ?([0-9]{1,3})", point)
        if not parts or not grid.contains(int(parts[1]), int(parts[2])):
            raise ProtocolError(f"{excerpt(point)} is not x,y on this board")
        return grid.cell(int(parts[1]), int(parts[2]))

    def _move(self) -> str:
        cell = self._choose()
        self._stones[cell] = OWN
        return "{},{}".format(*self._board().place(cell))

    def _choose(self) -> int:
        match = self._position()
        if not match.legal():
            raise ProtocolError("there is no legal move")
        self._last_search = None
        gc.collect()
        # Held until the next turn, so that freeing it does not delay this reply.
        self._last_search = opponent.analyse(match, self._chance)
        gc.disable()
        try:
            deadline = self._asked_at + self._thinking_ms() / 1000
            return think_until(self._last_search, deadline, stop_if_forced=True).best
        finally:
            gc.enable()

    def _setup(self) -> Setup:
        rule = RULES[self._info["rule"]]
        return DEFAULT_SETUPS[Game.GOMOKU]._replace(grid=self._board(), rule=rule)

    def _position(self) -> Match:
        """Stones come in any order, so this is a position without a history."""
        grid, own = self._board(), Side.after(len(self._stones))
        marks = {OWN: own.value, OTHER: own.other.value}
        cells = "".join(marks.get(self._stones.get(cell, 0), EMPTY) for cell in range(grid.size))
        return Match(self._setup(), (), (Position(cells),))

    def _time_left_ms(self) -> float:
        return inf if self._info.get("timeout_match") == 0 else self._info.get("time_left", inf)

    def _thinking_ms(self) -> float:
        allowed = min(self._info["timeout_turn"], self._time_left_ms() / MOVES_TO_SAVE_TIME_FOR)
        return allowed * (1 - MARGIN_SHARE) - MARGIN_MS


def add_arguments(command: argparse.ArgumentParser) -> None:
    command.add_argument("file", nargs="?", metavar="BOT.py", help="plays instead of the engine")
    command.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    if arguments.file is None:
        converse(Brain(seed=time_ns()))
    else:
        from inarow.cli import gomocup_bot

        gomocup_bot.run(arguments.file)


def say(line: str) -> None:
    print(line, end="\r\n", flush=True)


def converse(brain: Brain) -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(
                encoding="utf-8", errors="replace", newline="" if stream is sys.stdout else None
            )
    for line in sys.stdin:
        if reply := brain.answer(line):
            say(reply)
        if brain.ended:
            return
