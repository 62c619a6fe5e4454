import json
import os
from functools import lru_cache
from pathlib import Path

from game.chance import Chance
from game.match import Match
from game.notation import read_moves
from game.setup import DEFAULT_SETUPS, Game
from game.symmetry import permutations

CASES = Path(__file__).parent.parent / "cases"
POSITIONS = int(os.environ.get("INAROW_POSITIONS", "0"))
"""For a long run by hand: how many random positions to check, in place of a few."""


def setup_of(game, **options):
    return DEFAULT_SETUPS[Game(game)].with_options({k: str(v) for k, v in options.items()})


def game_of(game, moves="", **options):
    return read_moves(setup_of(game, **options), moves)


def names(match, cells):
    return sorted(map(match.grid.name, cells))


@lru_cache(maxsize=256)
def random_game(setup, seed, most_moves=None):
    match, chance = Match.of(setup), Chance(seed)
    while not match.position.over and len(match.moves) != most_moves:
        match = match.play(chance.pick(match.legal()))
    return match


def cases(name):
    return [json.loads(line) for line in (CASES / name).read_text("utf-8").splitlines()]


def turned(grid, cell_names, symmetry):
    table = permutations(grid)[symmetry]
    return [grid.name(table[grid.find(name)]) for name in cell_names]


EVERY_KIND = {
    "3x3": setup_of("tic-tac-toe"),
    "7x4": setup_of("tic-tac-toe", size="7x4", line=4),
    "3x10": setup_of("tic-tac-toe", size="3x10", line=6),
    "ultimate": setup_of("ultimate"),
    "freestyle": setup_of("gomoku", size=20),
    "standard": setup_of("gomoku", size=9, rule="standard"),
    "renju": setup_of("gomoku", size=11, rule="renju"),
}
