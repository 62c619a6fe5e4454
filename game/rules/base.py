"""The interface that every game's rules share."""

from abc import ABC, abstractmethod
from enum import StrEnum

from game.grid import Grid
from game.position import EMPTY, Position, Side, empty_cells


class Refusal(StrEnum):
    """Why a cell cannot be played."""

    OVER = "over"
    TAKEN = "taken"
    WRONG_BOARD = "wrong-board"
    CLOSED_BOARD = "closed-board"
    DOUBLE_THREE = "double-three"
    DOUBLE_FOUR = "double-four"
    OVERLINE = "overline"
    BARRED = "barred"
    """For rules that have no more particular reason to give."""


class Rules(ABC):
    grid: Grid

    def start(self) -> Position:
        return Position(EMPTY * self.grid.size, to_move=Side.FIRST)

    def refusal(self, position: Position, cell: int) -> Refusal | None:
        if position.over:
            return Refusal.OVER
        if position.cells[cell] != EMPTY:
            return Refusal.TAKEN
        return self.barred(position).get(cell)

    def legal(self, position: Position) -> list[int]:
        if position.over:
            return []
        barred = self.barred(position)
        return [cell for cell in empty_cells(position.cells) if cell not in barred]

    def barred(self, position: Position) -> dict[int, Refusal]:
        """The empty cells that the side to move may not take, and why."""
        return {}

    def winning_cells(self, position: Position) -> tuple[int, ...]:
        """All the cells that the winning line stands for."""
        return position.line

    @abstractmethod
    def play(self, position: Position, cell: int) -> Position:
        """The position after a move that is known to be legal."""
