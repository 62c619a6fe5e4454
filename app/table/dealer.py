"""Lays the tables of one board."""

from app.table.state import TableState, TurnRules
from app.table.table import Table


class Dealer:
    """Its tables share the turn rules in force. Each new game draws differently on the seed."""

    def __init__(self, seed: int, rules: TurnRules) -> None:
        self.rules = rules
        self._seed = seed
        self._games = 0

    def next_game(self) -> None:
        self._games += 1

    def table(self, state: TableState, earliest: int = 0, self_play: bool = False) -> Table:
        return Table(
            state,
            lambda: self.rules,
            self._seed,
            self._games,
            earliest=earliest,
            self_play=self_play,
        )
