"""Gomoku: five in a row, under three rules that differ in what a longer line means."""

from enum import StrEnum

from game.grid import Grid
from game.position import EMPTY, Position, Side, empty_cells
from game.rules import renju
from game.rules.base import Refusal
from game.rules.mnk import MnkRules


class Rule(StrEnum):
    FREESTYLE = "freestyle"
    STANDARD = "standard"
    RENJU = "renju"


class GomokuRules(MnkRules):
    def __init__(self, grid: Grid, rule: Rule) -> None:
        super().__init__(grid, renju.FIVE)
        self.rule = rule

    def needs_exactly_five(self, side: Side) -> bool:
        return self.rule is Rule.STANDARD or (self.rule is Rule.RENJU and side is Side.FIRST)

    def wins(self, side: Side, length: int) -> bool:
        return length == self.line or (length > self.line and not self.needs_exactly_five(side))

    def refusal(self, position: Position, cell: int) -> Refusal | None:
        # Judging one point is far cheaper than `barred`, which matters when replaying a game.
        if self._restricted(position) and position.cells[cell] == EMPTY:
            return renju.foul(self.grid, position.cells, cell)
        return super().refusal(position, cell)

    def barred(self, position: Position) -> dict[int, Refusal]:
        return renju.fouls(self.grid, position.cells) if self._restricted(position) else {}

    def play(self, position: Position, cell: int) -> Position:
        after = super().play(position, cell)
        stuck = self._restricted(after) and all(
            renju.foul(self.grid, after.cells, point) for point in empty_cells(after.cells)
        )
        return after._replace(over=True) if stuck else after

    def _restricted(self, position: Position) -> bool:
        return self.rule is Rule.RENJU and not position.over and position.to_move is Side.FIRST
