"""Which scene draws the game, and with what parameters."""

from typing import NamedTuple

from app.catalogue import BOARDS, Board
from game.setup import Setup
from scenes.kit.params import parameters

LENSES = ("heat", "odds", "tree", "symmetry")


def lenses_for(setup: Setup) -> list[str]:
    """The showcase boards that can draw a game."""
    return [name for name in LENSES if Setup.of(BOARDS[name].game) == setup]


class Display(NamedTuple):
    board: Board
    params: NamedTuple

    def on(self, board: Board) -> "Display":
        return self if board == self.board else Display(board, board.scene.defaults)

    def tuned(self, name: str, text: str) -> "Display":
        parameter = parameters(self.params).get(name)
        changes = {name: parameter.read(text)} if parameter else {}
        return Display(self.board, self.params._replace(**changes))
