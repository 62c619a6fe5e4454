"""Who can sit at a table, and one computer turn from its first thought to its move."""

from game.chance import Chance
from game.match import Match
from game.scripts import Script
from game.search import opponent
from game.search.findings import Findings, Level, Search

Computer = Level | Script
Player = Computer | None
"""A search at some level, a script, or None for a person."""

THINKING_CAP_MS = 1800
"""Levels are budgets of work. On a slow device this cuts them short."""


class Turn:
    """Dropping a turn cancels it: nothing else holds its search or its move."""

    def __init__(self, computer: Computer, match: Match, seed: int, game_number: int) -> None:
        # Chance is dealt per move, so a cancelled turn cannot change what a seed plays later.
        chance = Chance(seed + 7919 * len(match.moves) + 1_000_003 * game_number)
        self._search: Search | None = None
        self.findings: Findings | None = None
        self._elapsed_ms = 0.0
        if isinstance(computer, Level):
            self._search = opponent.search(match, computer, chance)
            self.findings = next(self._search)
            self.move = self.findings.best
        else:
            self.move = computer(match, chance, game_number)

    @property
    def thinking(self) -> bool:
        return self._search is not None

    def think(self) -> None:
        """A little more work."""
        findings = next(self._search, None) if self._search else None
        if findings:
            self.findings, self.move = findings, findings.best
        else:
            self._search = None

    def elapse(self, ms: float) -> None:
        self._elapsed_ms += ms
        if self._elapsed_ms >= THINKING_CAP_MS:
            self._search = None
