"""Puzzles: win in N. `python -m tools.mine_puzzles` writes the lists, and the tests prove them."""

from functools import cache
from importlib import import_module
from typing import NamedTuple

from game.match import Match
from game.notation import read_moves
from game.setup import Setup
from game.variants import VARIANTS

GRADES = ("easy", "medium", "hard")
SETUPS = {
    game: Setup.of(game).with_options(dict(variant.puzzle_options))
    for game, variant in VARIANTS.items()
}


class Puzzle(NamedTuple):
    game: str
    number: int
    """From 1. Links and stored progress use it, so a list may grow but never be reordered."""
    grade: str
    plies: int
    """The side to move wins within this many moves of both sides."""
    moves: str

    @property
    def match(self) -> Match:
        return read_moves(SETUPS[self.game], self.moves)


@cache
def puzzles_of(game: str) -> list[Puzzle]:
    module = VARIANTS[game].puzzles
    rows = import_module(module).PUZZLES if module else ()
    return [Puzzle(game, number, *row) for number, row in enumerate(rows, 1)]
