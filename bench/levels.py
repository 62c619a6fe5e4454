"""Each level against the one below it, in every game, by work budget alone."""

import argparse
from functools import partial
from itertools import islice, pairwise

from game.chance import Chance
from game.match import Match
from game.search.findings import Level
from game.setup import CLASSIC
from tools.matches import move_at, play_match
from tools.openings import ULTIMATE, balanced_openings, random_openings

WIDER = CLASSIC.with_options({"size": "8", "line": "5"})
FOUR_BY_FOUR = CLASSIC.with_options({"size": "4", "line": "4"})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40)
    games = parser.parse_args().games
    for name, source, count in (
        ("tic-tac-toe", random_openings(CLASSIC, 0, 1), 10 * games),
        ("8x8, five in a row", random_openings(WIDER, 2, 1), games),
        ("ultimate", random_openings(ULTIMATE, 2, 1), games),
        ("gomoku", balanced_openings(1), games),
    ):
        openings, chance = list(islice(source, count // 2)), Chance(1)
        for lower, higher in pairwise(Level):
            score = play_match(
                openings, partial(move_at, higher, chance), partial(move_at, lower, chance)
            )
            decided = (
                f"{score.won / (score.won + score.lost):.0%}" if score.won + score.lost else "none"
            )
            print(
                f"{name:20} {higher:6} v {lower:6} {score}; of decided games {decided}", flush=True
            )
    start, chance = Match.of(FOUR_BY_FOUR), Chance(1)
    for rival in Level:
        best, other = (partial(move_at, level, chance) for level in (Level.BEST, rival))
        score = play_match([start] * 10, best, other)
        print(f"{'4x4, four in a row':20} best   v {rival:6} {score}", flush=True)


if __name__ == "__main__":
    main()
