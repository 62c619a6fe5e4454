"""Our Gomoku engine against any Gomocup brain, on 15x15 freestyle from balanced openings.

python -m bench.gomoku_match "path/to/pbrain-other" --games 40 --ms 1000
"""

import argparse
import re
import shlex
from itertools import islice
from time import perf_counter

from bench.programs import Program, our_program
from game.match import Match
from tools.matches import play_match
from tools.openings import GOMOKU, balanced_openings


class GomocupPlayer:
    def __init__(self, program: Program, ms: int) -> None:
        self.program = program
        self.turns_ms: list[float] = []
        self._known: tuple[int, ...] | None = None
        program.tell(f"START {GOMOKU.grid.width}")
        self._await("OK")
        program.tell(f"INFO timeout_turn {ms}", "INFO timeout_match 0", "INFO rule 0")

    def __call__(self, match: Match) -> int:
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
