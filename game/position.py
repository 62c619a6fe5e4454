"""What stands on a board at one moment."""

from enum import StrEnum
from typing import NamedTuple

EMPTY = "."


class Side(StrEnum):
    """A side's value is the letter that stands for its marks in `Position.cells`."""

    FIRST = "X"
    SECOND = "O"

    @property
    def other(self) -> "Side":
        return Side.SECOND if self is Side.FIRST else Side.FIRST

    @property
    def order(self) -> str:
        """The side as options and reports spell it."""
        return "first" if self is Side.FIRST else "second"

    @staticmethod
    def after(moves: int) -> "Side":
        """Whose turn it is after that many moves."""
        return Side.SECOND if moves % 2 else Side.FIRST


class Position(NamedTuple):
    cells: str
    """One of `X`, `O` and `.` per cell, in reading order."""
    last: int | None = None
    over: bool = False
    line: tuple[int, ...] = ()
    """The winning line from end to end; in ultimate, the centres of three boards."""

    @property
    def to_move(self) -> Side:
        return Side.after(len(self.cells) - self.cells.count(EMPTY))

    @property
    def winner(self) -> Side | None:
        return self.to_move.other if self.line else None

    @property
    def result(self) -> str | None:
        """One of "first", "second" and "draw", or None while the game goes on."""
        if not self.over:
            return None
        return self.winner.order if self.winner else "draw"


def marked(cells: str, cell: int, mark: str) -> str:
    return cells[:cell] + mark + cells[cell + 1 :]


def empty_cells(cells: str) -> list[int]:
    return [cell for cell, mark in enumerate(cells) if mark == EMPTY]
