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
    def __init__(self, command: Sequence[str | Path]) -> None:
        self._process = subprocess.Popen(
            command, cwd=SOURCES, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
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


def ask_best_move(program: Program, match: Match, ms: int) -> tuple[int, bool]:
    """From the `best_move` brain: its move, and whether it found that move to win."""
    program.tell(" ".join([match.setup.game, str(match.grid.width), str(ms), *move_names(match)]))
    name, wins = program.hear().split()
    return play_moves(match, name).moves[-1], wins == "1"
