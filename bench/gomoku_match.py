"""Our Gomoku engine against any Gomocup brain, on 15x15 freestyle from balanced openings.

python -m bench.gomoku_match "path/to/pbrain-other" --info "MAX_NODE 20000" --games 40
"""

import argparse
import shlex
from itertools import islice
from statistics import fmean

from bench.brains import PLAYERS
from bench.gomocup_player import GomocupPlayer
from bench.programs import OurPlayer, Program
from game.search.findings import Level
from tools.matches import play_match
from tools.openings import GOMOKU, balanced_openings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("opponent", help="the command that starts the other brain")
    parser.add_argument("--info", nargs="*", default=[], help="further settings for it")
    parser.add_argument("--player", choices=PLAYERS, default=Level.BEST)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--ms", type=int, default=1000, help="per move at most, for both")
    parser.add_argument("--native", action="store_true", help="run ours under CPython")
    parser.add_argument("--seed", type=int, default=1, help="chooses the openings")
    arguments = parser.parse_args()
    openings = list(islice(balanced_openings(arguments.seed), arguments.games // 2))
    ours = OurPlayer(arguments.player, arguments.ms, arguments.native)
    other = Program(shlex.split(arguments.opponent))
    theirs = GomocupPlayer(other, GOMOKU, arguments.ms, arguments.info)
    print(play_match(openings, ours, theirs, log=True))
    for name, player in (("ours", ours), ("theirs", theirs)):
        print(f"{name}: {fmean(player.turns_ms):.0f} ms a move, at most {max(player.turns_ms):.0f}")
        player.program.close()


if __name__ == "__main__":
    main()
