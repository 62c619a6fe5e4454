"""The two colours."""

from enum import StrEnum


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
        """Whose turn it is after that many moves from an empty board.

        Only for input that does not say whose turn it is. A position knows.
        """
        return Side.SECOND if moves % 2 else Side.FIRST


SIDES = {side.order: side for side in Side}
