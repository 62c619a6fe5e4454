"""Our engines as line-by-line programs, so that a match can run them natively or under Pyodide."""

import sys
from collections.abc import Callable
from time import perf_counter

from game.chance import Chance
from game.notation import read_moves
from game.search import opponent
from game.search.findings import Level
from game.setup import Setup
from inarow.cli.gomocup import Brain, warm_up
from inarow.thinking import think_until

Answer = Callable[[str], str | None]

UNCAPPED = "uncapped"
"""In place of a level: Best with no budget of nodes, as `opponent.analyse` searches."""
PLAYERS = (*Level, UNCAPPED)


def gomocup() -> Answer:
    warm_up()
    return Brain(seed=1).answer


def best_move() -> Answer:
    """`PLAYER MS GAME SIZE RULE MOVES…` in; out, the cell, 1 if it is proven to win, and the ms."""
    memory = opponent.Memory()

    def answer(line: str) -> str:
        player, ms, game, size, rule, *moves = line.split()
        setup = Setup.of(game).with_option("size", size).with_option("rule", rule)
        match, chance = read_moves(setup, " ".join(moves)), Chance(len(moves))
        asked = perf_counter()
        if player == UNCAPPED:
            search = opponent.analyse(match, chance, memory=memory)
        else:
            search = opponent.search(match, Level(player), chance, memory)
        found = think_until(search, asked + int(ms) / 1000)
        wins = found.winner(match.position.to_move) is match.position.to_move
        return f"{match.grid.name(found.best)} {wins:d} {1000 * (perf_counter() - asked):.1f}"

    return answer


if __name__ == "__main__":
    chosen = {"gomocup": gomocup, "best_move": best_move}[sys.argv[1]]()
    for request in sys.stdin:
        if reply := chosen(request):
            print(reply, flush=True)
