"""`gomocup`: the Gomoku engine as a brain for Piskvork and other Gomocup managers."""

import argparse
import gc
import io
import re
import sys
from collections.abc import Callable
from time import perf_counter, time_ns

from game.chance import Chance
from game.errors import excerpt
from game.grid import Grid
from game.match import Match
from game.notation import read_moves
from game.openings import EXTENDED, PROPOSED, Swap2Reply
from game.position import EMPTY, Position, Side
from game.rules.gomoku import Rule
from game.search import opponent, swap2
from game.search.findings import Level, Search, finish
from game.setup import DEFAULT_SETUPS, SIDE_LENGTHS, Game, Setup
from inarow import __version__
from inarow.cli.gomocup_info import Info, less_the_margin
from inarow.thinking import think_until

ABOUT = f'name="In a Row", version="{__version__}", author="The In a Row contributors"'
OWN, OTHER = 1, 2
UNCLAIMED = 0
"""The owner of a Swap2 opening's stones, until a request for a move shows who has which side."""

MOVES_TO_SAVE_TIME_FOR = 15
CHOICE_SHARE = 0.5
"""Of a turn in Swap2. The rest is for the move that goes with taking the second side."""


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
        self._when_done: Callable[[list[str]], str] = self._set_board
        self._info = Info()
        self._asked_at = 0.0
        self._last_search: Search | None = None
        self._memory = opponent.Memory()

    def answer(self, line: str) -> str | None:
        """The reply to one line, if it gets one. After an ERROR the stones are as they were."""
        self._asked_at = perf_counter()
        command, _, argument = " ".join(line.lstrip("\ufeff").split()).partition(" ")
        command = command.upper()
        if command == "END":
            self.ended = True
        elif command == "INFO":
            self._info.note(*argument.lower().partition(" ")[::2])
        elif self._listed is not None and command not in ("DONE", ""):
            self._listed.append(command + argument)
        elif command:
            stones = dict(self._stones)
            try:
                return self._obey(command, argument)
            except ProtocolError as error:
                self._stones = stones
                return f"ERROR {error}"
        return None

    def _obey(self, command: str, argument: str) -> str | None:
        match command:
            case "START":
                return self._start(argument)
            case "RESTART":
                return self._start(str(self._board().width))
            case "BEGIN":
                return self._move()
            case "TURN":
                self._add(argument, OTHER)
                return self._move()
            case "BOARD" | "SWAP2BOARD":
                self._listed = []
                self._when_done = self._set_board if command == "BOARD" else self._swap2
                return None
            case "DONE" if self._listed is not None:
                # Entries are judged only now, so that a bad one gets one reply.
                listed, self._listed = self._listed, None
                return self._when_done(listed)
            case "TAKEBACK":
                if self._stones.pop(self._cell(argument), None) is None:
                    raise ProtocolError(f"there is no stone on {argument}")
                return "OK"
            case "ABOUT":
                return self._about
        return f"UNKNOWN command {excerpt(command)}"

    def _start(self, size: str) -> str:
        low, high = SIDE_LENGTHS[Game.GOMOKU]
        if not re.fullmatch("[0-9]{1,3}", size) or not low <= int(size) <= high:
            raise ProtocolError(f"size {excerpt(size)} is not from {low} to {high}")
        self._grid, self._stones = Grid(int(size), int(size)), {}
        return "OK"

    def _set_board(self, listed: list[str]) -> str:
        self._check_info()
        self._stones = {}
        for stone in listed:
            point, _, owner = stone.rpartition(",")
            if owner not in (str(OWN), str(OTHER)) or "," not in point:
                raise ProtocolError(f"{excerpt(stone)} is not x,y,1 or x,y,2")
            self._add(point, int(owner))
        return self._move()

    def _swap2(self, listed: list[str]) -> str:
        """SWAP takes the first side, one point the second, and more points leave the choice."""
        self._check_info()
        if len(listed) not in (0, PROPOSED, EXTENDED):
            raise ProtocolError(f"SWAP2BOARD takes 0, 3 or 5 points, not {len(listed)}")
        self._stones = {}
        for point in listed:
            self._add(point, UNCLAIMED)
        side, placed = self._swap2_reply(Match.of(self._setup(), self._stones))
        if side is Side.SECOND:
            return self._move(spent_ms=1000 * (perf_counter() - self._asked_at))
        self._stones |= dict.fromkeys(placed, UNCLAIMED)
        return "SWAP" if side else " ".join(map(self._point, placed))

    def _swap2_reply(self, match: Match) -> Swap2Reply:
        deadline = self._asked_at + CHOICE_SHARE * self._allowed_ms() / 1000
        for reply in swap2.reply(match, Level.BEST, self._chance):  # noqa: B007
            if perf_counter() >= deadline:
                break
        return reply

    def _check_info(self) -> None:
        if faults := self._info.take_faults():
            raise ProtocolError(faults)

    def _add(self, point: str, owner: int) -> None:
        cell = self._cell(point)
        if cell in self._stones:
            raise ProtocolError(f"{point} is taken")
        self._stones[cell] = owner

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

    def _point(self, cell: int) -> str:
        return "{},{}".format(*self._board().place(cell))

    def _move(self, spent_ms: float = 0) -> str:
        """`spent_ms` of this turn have gone on choosing a side."""
        self._check_info()
        if UNCLAIMED in self._stones.values():
            # It is our move, so the last stone is the opponent's, and so on by turns.
            for back, stone in enumerate(reversed(self._stones)):
                self._stones[stone] = OWN if back % 2 else OTHER
        cell = self._choose(self._allowed_ms() - spent_ms)
        self._stones[cell] = OWN
        return self._point(cell)

    def _choose(self, ms: float) -> int:
        deadline = perf_counter() + ms / 1000
        match = self._position()
        if not match.legal():
            raise ProtocolError("there is no legal move")
        self._last_search = None
        gc.collect()
        # Held until the next turn, so that freeing it does not delay this reply.
        self._last_search = opponent.analyse(match, self._chance, memory=self._memory)
        return think_until(self._last_search, deadline, stop_if_forced=True).best

    def _setup(self) -> Setup:
        return DEFAULT_SETUPS[Game.GOMOKU]._replace(grid=self._board(), rule=self._info.rule)

    def _position(self) -> Match:
        """Stones come in any order, so this is a position without a history."""
        grid, own = self._board(), Side.after(len(self._stones))
        marks = {OWN: own.value, OTHER: own.other.value}
        cells = "".join(marks.get(self._stones.get(cell, 0), EMPTY) for cell in range(grid.size))
        return Match(self._setup(), (), (Position(cells),))

    def _allowed_ms(self) -> float:
        return less_the_margin(min(self._info.turn_ms, self._info.left_ms / MOVES_TO_SAVE_TIME_FOR))


def add_arguments(command: argparse.ArgumentParser) -> None:
    command.add_argument("file", nargs="?", metavar="BOT.py", help="plays instead of the engine")
    command.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    if arguments.file is None:
        warm_up()
        converse(Brain(seed=time_ns()))
    else:
        from inarow.cli import gomocup_bot

        gomocup_bot.run(arguments.file)


def warm_up() -> None:
    """Does now what would otherwise cost the first turn 40 ms, and every turn 20."""
    for rule in Rule:
        # The engine is imported, and works out its shapes, when it first meets them.
        setup = DEFAULT_SETUPS[Game.GOMOKU]._replace(rule=rule)
        finish(opponent.analyse(read_moves(setup, "j10 k11 h8 j12"), Chance(0), nodes=200))
    gc.collect()
    gc.freeze()  # The collection before each turn then skips all that is loaded.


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
