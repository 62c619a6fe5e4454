"""Puzzles: win in N. `python -m tools.mine_puzzles` writes the lists, and the tests prove them."""

from functools import cache
from importlib import import_module
from typing import NamedTuple

from game.match import Match
from game.notation import read_moves
from game.setup import DEFAULT_SETUPS, Game

GRADES = ("easy", "medium", "hard")
SETUPS = DEFAULT_SETUPS | {Game.GOMOKU: DEFAULT_SETUPS[Game.GOMOKU].with_option("size", "15")}


class Puzzle(NamedTuple):
    game: Game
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
def puzzles_of(game: Game) -> list[Puzzle]:
    rows = import_module(f"{__name__}.{game.replace('-', '_')}").PUZZLES
    return [Puzzle(game, number, *row) for number, row in enumerate(rows, 1)]
