"""A board that plays itself, game after game."""

from app.events import Change, Event
from app.table.dealer import Dealer
from app.table.seats import Author, Computer, Seat, Seating
from app.table.state import TableState
from game.match import Match

LINGERS_MS = 900


class Demo:
    def __init__(self, match: Match, players: tuple[Computer, Computer], dealer: Dealer) -> None:
        self._seating = Seating((Seat(players[0]), Seat(players[1])))
        self._dealer = dealer
        self._lay(match)

    @property
    def due_in_ms(self) -> float:
        due_ms = self.table.due_in_ms
        if due_ms is None:
            return self._dealer.rules.ending_ms + LINGERS_MS - self.table.quiet_ms
        return due_ms

    def advance(self, ms: float) -> list[Event]:
        events = self.table.advance(ms)
        ended = self.table.due_in_ms is None and self.due_in_ms <= 0
        return self.step() if ended and not self._dealer.rules.effect_running else events

    def step(self) -> list[Event]:
        """A move without waiting; after the end, the next game."""
        match = self.table.view.match
        if not match.position.over:
            return self.table.move_at_once()
        self._dealer.next_game()
        self._lay(Match.of(match.setup))
        return [Change.ACTIVITY]

    def _lay(self, match: Match) -> None:
        state = TableState.of(match, self._seating, Author.SCRIPT)
        self.table = self._dealer.table(state, self_play=True)
