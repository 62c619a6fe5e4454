"""One side of `bench.duel`. It runs in any checkout, so it relies on released names alone.

Each line in is `MS GAME SIZE RULE MOVES…`, and each line out is a move.
"""

import gc
import sys
from ast import literal_eval
from collections.abc import Callable
from importlib import import_module
from time import process_time
from typing import Any

from game.chance import Chance
from game.notation import read_moves
from game.search import opponent
from game.search.findings import Level
from game.setup import DEFAULT_SETUPS, Game


def contestant(settings: list[str]) -> Callable[[str], str]:
    """A setting is a level, which then plays by its own budget too, or `module.NAME=VALUE`."""
    level = next((Level(one) for one in settings if "=" not in one), None)
    for path, _, value in (one.partition("=") for one in settings if "=" in one):
        module, _, name = path.rpartition(".")
        getattr(import_module(module), name)
        setattr(import_module(module), name, literal_eval(value))
    kept: dict[str, Any] = {"memory": opponent.Memory()} if hasattr(opponent, "Memory") else {}
    gc.disable()

    def answer(line: str) -> str:
        ms, game, size, rule, *moves = line.split()
        setup = DEFAULT_SETUPS[Game(game)].with_option("size", size).with_option("rule", rule)
        match, chance = read_moves(setup, " ".join(moves)), Chance(len(moves))
        gc.collect(1)
        # Processor time, so that a busy machine slows neither side.
        deadline = process_time() + float(ms) / 1000
        if level:
            search = opponent.search(match, level, chance, **kept)
        else:
            search = opponent.analyse(match, chance, **kept)
        for found in search:
            is_forced = found.depth > 2 and len(found.scores) == 1
            if found.depth and (is_forced or process_time() >= deadline):
                break
        return match.grid.name(found.best)

    return answer


if __name__ == "__main__":
    chosen = contestant(sys.argv[1:])
    for request in sys.stdin:
        print(chosen(request), flush=True)
