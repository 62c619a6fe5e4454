"""A match is its setup, start and moves. Turn, result, undo and links all follow from those."""

from collections.abc import Iterable
from typing import NamedTuple

from game.errors import IllegalMoveError
from game.grid import Grid
from game.phrase import Phrase
from game.position import Position, Side
from game.rules.base import Refusal
from game.setup import Setup


class Match(NamedTuple):
    """Immutable: playing and rewinding give new matches."""

    setup: Setup
    moves: tuple[int, ...]
    positions: tuple[Position, ...]
    """The position before any move, then the one after each."""

    @staticmethod
    def of(setup: Setup, moves: Iterable[int] = (), start: Position | None = None) -> "Match":
        """From the empty board, or from a position that has been set up."""
        return Match(setup, (), (start or setup.rules.start(),)).after(moves)

    @property
    def grid(self) -> Grid:
        return self.setup.grid

    @property
    def position(self) -> Position:
        return self.positions[-1]

    def mover(self, ply: int) -> Side:
        """Who made `moves[ply]`."""
        return self.positions[:-1][ply].to_move

    def legal(self) -> list[int]:
        return self.setup.rules.legal(self.position)

    def refusal(self, cell: int) -> Refusal | None:
        if not 0 <= cell < self.grid.size:
            raise IndexError(f"no cell {cell} on a board of {self.grid.size}")
        return self.setup.rules.refusal(self.position, cell)

    def play(self, cell: int) -> "Match":
        if refusal := self.refusal(cell):
            raise IllegalMoveError(
                "error.move.illegal",
                number=len(self.moves) + 1,
                move=self.grid.name(cell),
                reason=Phrase(f"refusal.{refusal}"),
            )
        after = self.setup.rules.play(self.position, cell)
        return Match(self.setup, (*self.moves, cell), (*self.positions, after))

    def after(self, moves: Iterable[int]) -> "Match":
        match = self
        for cell in moves:
            match = match.play(cell)
        return match

    def rewound(self, length: int) -> "Match":
        """The match as it stood after that many moves."""
        return Match(self.setup, self.moves[:length], self.positions[: length + 1])

    def continues(self, earlier: "Match") -> bool:
        same_start = (self.setup, self.positions[0]) == (earlier.setup, earlier.positions[0])
        return same_start and self.moves[: len(earlier.moves)] == earlier.moves
