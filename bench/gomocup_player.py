"""A Gomocup brain as a player in a match."""

import re
from collections.abc import Sequence
from time import perf_counter, sleep

from bench.programs import Program
from game.match import Match
from game.rules.gomoku import Rule
from game.setup import Setup

RULE_NUMBERS = {Rule.FREESTYLE: 0, Rule.STANDARD: 1, Rule.RENJU: 4}
SETTLING_S = 0.005
"""Some brains drop a command that comes just after their move."""


class GomocupPlayer:
    def __init__(self, program: Program, setup: Setup, ms: int, info: Sequence[str] = ()) -> None:
        self.program = program
        self.turns_ms: list[float] = []
        self._known: tuple[int, ...] | None = None
        program.tell(f"START {setup.grid.width}")
        self._await("OK")
        settings = f"timeout_turn {ms}", "timeout_match 0", f"rule {RULE_NUMBERS[setup.rule]}"
        program.tell(*(f"INFO {one}" for one in (*settings, *info)))

    def __call__(self, match: Match) -> int:
        sleep(SETTLING_S)
        points = ["{},{}".format(*match.grid.place(cell)) for cell in match.moves]
        if match.moves[:-1] == self._known:
            request = [f"TURN {points[-1]}"]
        else:
            self.program.tell("RESTART")
            self._await("OK")
            own = match.position.to_move
            owners = (1 if match.mover(ply) is own else 2 for ply in range(len(points)))
            request = ["BOARD", *map("{},{}".format, points, owners), "DONE"]
        asked = perf_counter()
        self.program.tell(*request)
        cell = match.grid.cell(*map(int, self._await(r"\d+,\d+").split(",")))
        self.turns_ms.append(1000 * (perf_counter() - asked))
        self._known = (*match.moves, cell)
        return cell

    def _await(self, pattern: str) -> str:
        while not re.fullmatch(pattern, line := self.program.hear()):
            if line.startswith(("ERROR", "UNKNOWN")):
                raise RuntimeError(line)
        return line
