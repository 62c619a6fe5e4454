"""Our ultimate engine against OpenSpiel's MCTS bot, or against our own MCTS solver.

python -m bench.ultimate_match --simulations 5000 --games 40
python -m bench.ultimate_match --own-mcts --native --ms 100
"""

import argparse
from functools import partial
from itertools import islice
from statistics import fmean

import pyspiel

from bench import ultimate_mcts
from bench.brains import PLAYERS
from bench.programs import OurPlayer
from game.match import Match
from game.rules import ultimate
from game.search.findings import Level
from tools.matches import Mover, play_match
from tools.openings import ULTIMATE, random_openings

OPENING_MOVES = 2
UCT_C, ROLLOUTS, MEMORY_MB = 2, 1, 2000
"""As in OpenSpiel's own MCTS example, which also turns the solver on."""


def open_spiel_bot(simulations: int, seed: int) -> Mover:
    game = pyspiel.load_game("ultimate_tic_tac_toe")
    rollouts = pyspiel.RandomRolloutEvaluator(ROLLOUTS, seed)
    bot = pyspiel.MCTSBot(game, rollouts, UCT_C, simulations, MEMORY_MB, True, seed, False)

    def move(match: Match) -> int:
        # OpenSpiel plays a free choice as two actions: the board, then the spot.
        state = game.new_initial_state()
        for position, cell in zip(match.positions, match.moves, strict=False):
            if ultimate.dictated_board(position) is None:
                state.apply_action(ultimate.board_of(cell))
            state.apply_action(ultimate.spot_of(cell))
        board = ultimate.dictated_board(match.position)
        if board is None:
            state.apply_action(board := int(bot.step(state)))
        return ultimate.CELLS_OF[board][int(bot.step(state))]

    return move


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--simulations", type=int, default=5000)
    parser.add_argument("--own-mcts", action="store_true", help="it runs under CPython")
    parser.add_argument("--player", choices=PLAYERS, default=Level.BEST)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--ms", type=int, default=1000)
    parser.add_argument("--native", action="store_true", help="run ours under CPython")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    theirs = open_spiel_bot(arguments.simulations, arguments.seed)
    if arguments.own_mcts:
        theirs = partial(ultimate_mcts.best_move, ms=arguments.ms)
    ours = OurPlayer(arguments.player, arguments.ms, arguments.native)
    openings = islice(
        random_openings(ULTIMATE, OPENING_MOVES, arguments.seed), arguments.games // 2
    )
    print(play_match(openings, ours, theirs, log=True))
    print(f"ours: {fmean(ours.turns_ms):.0f} ms a move")
    ours.program.close()


if __name__ == "__main__":
    main()
