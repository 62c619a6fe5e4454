"""What every match needs: programs to talk to, a game loop, and a score with its interval."""

import subprocess
import sys
from collections.abc import Callable, Iterable, Sequence
from math import sqrt
from pathlib import Path
from typing import NamedTuple

from game.match import Match
from game.notation import move_names, play_moves
from game.position import Side
from inarow.checkout.tools import node
from inarow.paths import SOURCES

Mover = Callable[[Match], int]
Z_95 = 1.96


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


class Score(NamedTuple):
    won: int
    drawn: int
    lost: int

    @property
    def share(self) -> float:
        return (self.won + self.drawn / 2) / sum(self)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%. Draws make it a little wider than it need be."""
        games, share = sum(self), self.share
        middle = share + Z_95**2 / (2 * games)
        spread = Z_95 * sqrt(share * (1 - share) / games + Z_95**2 / (4 * games**2))
        return (middle - spread) / (1 + Z_95**2 / games), (middle + spread) / (1 + Z_95**2 / games)

    def __str__(self) -> str:
        low, high = self.interval
        return f"+{self.won} ={self.drawn} -{self.lost}: {self.share:.0%} ({low:.0%} to {high:.0%})"


def play_out(match: Match, first: Mover, second: Mover) -> Match:
    while not match.position.over:
        match = match.play((first if match.position.to_move is Side.FIRST else second)(match))
    return match


def play_match(openings: Iterable[Match], ours: Mover, theirs: Mover, log: bool = False) -> Score:
    """Each opening twice, once with each colour."""
    results = []
    for opening in openings:
        for side, movers in ((Side.FIRST, (ours, theirs)), (Side.SECOND, (theirs, ours))):
            game = play_out(opening, *movers)
            winner = game.position.winner
            results.append("drawn" if winner is None else "won" if winner is side else "lost")
            if log:
                print(f"{results[-1]} as {side.order}:", *move_names(game), flush=True)
    return Score(*map(results.count, Score._fields))
