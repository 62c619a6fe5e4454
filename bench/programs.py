"""Engines that run as programs of their own, and are spoken to line by line."""

import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from game.match import Match
from game.notation import move_names, play_moves
from inarow.checkout.tools import node
from inarow.paths import SOURCES


class Program:
    def __init__(self, command: Sequence[str | Path], folder: Path = SOURCES) -> None:
        self._process = subprocess.Popen(
            command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )

    def tell(self, *lines: str) -> None:
        print(*lines, sep="\n", file=self._process.stdin, flush=True)

    def hear(self) -> str:
        line = self._process.stdout.readline() if self._process.stdout else ""
        if not line:
            raise EOFError(f"{self._process.args!r} has stopped")
        return line.strip()

    def close(self) -> None:
        self._process.kill()
        self._process.communicate()


def our_program(brain: str, native: bool) -> Program:
    if native:
        return Program([sys.executable, "-m", "bench.brains", brain])
    return Program([node(), SOURCES / "bench/in_pyodide.mjs", brain])


def words_for(match: Match) -> str:
    """`GAME SIZE RULE MOVES…`"""
    setup = match.setup
    return " ".join([setup.game, str(setup.grid.width), setup.rule, *move_names(match)])


class OurPlayer:
    """A level, or `brains.UNCAPPED`, with at most so long for a move."""

    def __init__(self, player: str, ms: int, native: bool = False) -> None:
        self.program = our_program("best_move", native)
        self._terms = f"{player} {ms}"
        self.turns_ms: list[float] = []
        self.has_proven_a_win = False

    def __call__(self, match: Match) -> int:
        self.program.tell(f"{self._terms} {words_for(match)}")
        name, wins, ms = self.program.hear().split()
        self.turns_ms.append(float(ms))
        self.has_proven_a_win = wins == "1"
        return play_moves(match, name).moves[-1]
