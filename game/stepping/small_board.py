"""As much of `inarow.Board` as the listings use, for 3x3. The browser has no `inarow`."""

from functools import cache

from game.position import EMPTY, Side
from game.rules.three import GRID, LINES, completed_line

NAMES = tuple(map(GRID.name, range(GRID.size)))
CELLS = {name: cell for cell, name in enumerate(NAMES)}
_ORDERS: dict[str, str] = {side: side.order for side in Side}
_MARKS = {side.order: (side.value, side.other.order) for side in Side}


class SmallBoard:
    """Made by `small_board`, once for each position, so that a board is its own key."""

    __slots__ = ("legal", "marks", "result", "turn")

    def __init__(self, marks: str, turn: str) -> None:
        self.marks, self.turn, self.result = marks, turn, _result(marks)
        free = [name for name, mark in zip(NAMES, marks, strict=True) if mark == EMPTY]
        self.legal = () if self.result else tuple(free)

    @property
    def winning_line(self) -> tuple[int, ...]:
        return completed_line(self.marks)

    def lines_open_to(self, side: Side) -> list[tuple[int, ...]]:
        return [line for line in LINES if all(self.marks[cell] != side.other for cell in line)]

    def __getitem__(self, name: str) -> str | None:
        return _ORDERS.get(self.marks[CELLS[name]])

    def play(self, name: str) -> "SmallBoard":
        cell, (mark, turn) = CELLS[name], _MARKS[self.turn]
        return small_board(self.marks[:cell] + mark + self.marks[cell + 1 :], turn)


small_board = cache(SmallBoard)


def _result(marks: str) -> str | None:
    for a, b, c in LINES:
        if marks[a] == marks[b] == marks[c] != EMPTY:
            return _ORDERS[marks[a]]
    return None if EMPTY in marks else "draw"
