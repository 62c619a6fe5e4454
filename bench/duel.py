"""Two checkouts, or two settings of one, at equal processor time under CPython.

python -m bench.duel . ../release --game renju --games 200
python -m bench.duel ". game.search.lines.alphabeta.FUTILITY_MARGIN=90" . --hope 30
"""

import argparse
import shlex
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from queue import SimpleQueue

from bench.programs import Program, words_for
from game.match import Match
from game.notation import play_moves
from game.rules.gomoku import Rule
from game.score import Score
from game.search.root import Effort
from tools import sequential
from tools.matches import play_match
from tools.openings import ULTIMATE, balanced_openings, random_openings

CONTESTANT = Path(__file__).with_name("contestant.py")
QUICK_JUDGE = Effort(nodes=1000)


def start(contestant: str) -> Program:
    checkout, *settings = shlex.split(contestant)
    run = f"import runpy; runpy.run_path({str(CONTESTANT)!r}, run_name='__main__')"
    return Program([sys.executable, "-c", run, *settings], Path(checkout))


def move_of(program: Program, ms: float, match: Match) -> int:
    program.tell(f"{ms} {words_for(match)}")
    return play_moves(match, program.hear()).moves[-1]


def opening_of(game: str, seed: int) -> Match:
    if game == "ultimate":
        return next(random_openings(ULTIMATE, 3, seed))
    return next(balanced_openings(seed, Rule(game), QUICK_JUDGE))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument(
        "contestants", nargs=2, help="a checkout, then any level or module.NAME=VALUE"
    )
    parser.add_argument("--game", choices=[*Rule, "ultimate"], default=Rule.FREESTYLE)
    parser.add_argument("--games", type=int, default=2000, help="at most")
    parser.add_argument(
        "--ms", type=float, nargs="+", default=[100], help="a move, for both or each"
    )
    parser.add_argument(
        "--hope", type=float, metavar="ELO", help="stop at a sequential test's verdict"
    )
    parser.add_argument("--seed", type=int, default=1, help="chooses the openings")
    parser.add_argument("--tables", type=int, default=2, help="games at a time")
    arguments = parser.parse_args()
    free: SimpleQueue[list[Program]] = SimpleQueue()
    for _ in range(arguments.tables):
        free.put([start(one) for one in arguments.contestants])

    def play(number: int) -> Score:
        opening = opening_of(arguments.game, arguments.seed * 100_000 + number)
        ours, theirs = programs = free.get()
        try:
            first, last = arguments.ms[0], arguments.ms[-1]
            return play_match(
                [opening], partial(move_of, ours, first), partial(move_of, theirs, last)
            )
        finally:
            free.put(programs)

    scores: list[Score] = []
    with ThreadPoolExecutor(arguments.tables) as pool:
        for score in pool.map(play, range(arguments.games // 2)):
            scores.append(score)
            pairs = [one.share for one in scores]
            if (
                arguments.hope
                and (verdict := sequential.verdict(pairs, arguments.hope)) is not None
            ):
                print("Accepted" if verdict else "Rejected")
                pool.shutdown(cancel_futures=True)
                break
    print(Score(*map(sum, zip(*scores, strict=True))))
    while not free.empty():
        for program in free.get():
            program.close()


if __name__ == "__main__":
    main()
