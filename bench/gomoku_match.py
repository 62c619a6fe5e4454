"""Our Gomoku engine against any Gomocup brain, on 15x15 freestyle from balanced openings.

python -m bench.gomoku_match "path/to/pbrain-other" --games 40 --ms 1000
"""

import argparse
import re
import shlex
from itertools import islice
from time import perf_counter

from bench.matches import Program, our_program, play_match
from bench.openings import GOMOKU, balanced_openings
from game.match import Match


class GomocupPlayer:
    def __init__(self, program: Program, ms: int) -> None:
        self.program = program
        self.turns_ms: list[float] = []
        program.tell(f"START {GOMOKU.grid.width}")
        self._await("OK")
        program.tell(f"INFO timeout_turn {ms}", "INFO timeout_match 0", "INFO rule 0")

    def __call__(self, match: Match) -> int:
        to_move = len(match.moves) % 2
        stones = [
            "{},{},{}".format(*match.grid.place(cell), 1 if ply % 2 == to_move else 2)
            for ply, cell in enumerate(match.moves)
        ]
        self.program.tell("RESTART")
        self._await("OK")
        asked = perf_counter()
        self.program.tell("BOARD", *stones, "DONE")
        column, row = map(int, self._await(r"\d+,\d+").split(","))
        self.turns_ms.append(1000 * (perf_counter() - asked))
        return match.grid.cell(column, row)

    def _await(self, pattern: str) -> str:
        while not re.fullmatch(pattern, line := self.program.hear()):
            if line.startswith(("ERROR", "UNKNOWN")):
                raise RuntimeError(line)
        return line


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("opponent", help="the command that starts the other brain")
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--ms", type=int, default=1000, help="per move, for both")
    parser.add_argument("--native", action="store_true", help="run ours under CPython")
    parser.add_argument("--seed", type=int, default=1, help="chooses the openings")
    arguments = parser.parse_args()
    openings = list(islice(balanced_openings(arguments.seed), arguments.games // 2))
    ours = GomocupPlayer(our_program("gomocup", arguments.native), arguments.ms)
    theirs = GomocupPlayer(Program(shlex.split(arguments.opponent)), arguments.ms)
    print(play_match(openings, ours, theirs, log=True))
    for name, player in (("ours", ours), ("theirs", theirs)):
        turns = player.turns_ms
        print(f"{name}: {sum(turns) / len(turns):.0f} ms a move, at most {max(turns):.0f}")
        player.program.close()


if __name__ == "__main__":
    main()
