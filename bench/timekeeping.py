"""The longest turn of each player, over every position of some long games, under Pyodide.

A program's first turn also imports the engine, so it is given apart, in brackets.
"""

import argparse
from collections.abc import Iterator

from bench.brains import PLAYERS, UNCAPPED
from bench.gomocup_player import GomocupPlayer
from bench.programs import OurPlayer, our_program
from game.chance import Chance
from game.match import Match
from game.search.findings import Level
from game.setup import Setup
from tools.crowded import crowded_game
from tools.matches import move_at, play_out
from tools.openings import ULTIMATE
from tools.trial_games import gomoku

TRIES = 12


def longest_game(setup: Setup) -> Match:
    """Of Hard against itself."""

    def game(chance: Chance) -> Match:
        return play_out(Match.of(setup), *[lambda match: move_at(Level.HARD, chance, match)] * 2)

    return max((game(Chance(seed)) for seed in range(TRIES)), key=lambda one: len(one.moves))


def games() -> Iterator[tuple[str, Match]]:
    yield "15x15 freestyle", longest_game(gomoku(15, "freestyle"))
    yield "15x15 renju, crowded", crowded_game(gomoku(15, "renju"))
    yield "20x20 standard, crowded", crowded_game(gomoku(20, "standard"))
    yield "ultimate", longest_game(ULTIMATE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ms", type=int, nargs="+", default=[30, 100, 1000])
    parser.add_argument("--native", action="store_true", help="run under CPython")
    arguments = parser.parse_args()
    for title, game in games():
        positions = [game.rewound(ply) for ply in range(len(game.moves))]
        print(f"{title}, {len(positions)} positions: the longest turn in ms")
        for ms in arguments.ms:
            longest = []
            for name in PLAYERS:
                player: OurPlayer | GomocupPlayer
                if name == UNCAPPED and game.setup != ULTIMATE:
                    name, brain = "gomocup", our_program("gomocup", arguments.native)
                    player = GomocupPlayer(brain, game.setup, ms)
                else:
                    player = OurPlayer(name, ms, arguments.native)
                for match in positions:
                    player(match)
                first, *later = player.turns_ms
                longest.append(f"{name} {max(later):.0f} ({first:.0f})")
                player.program.close()
            print(f"{ms:6}:", *longest, flush=True)


if __name__ == "__main__":
    main()
