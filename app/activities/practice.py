"""A guide's few prepared moves. Only the one that is asked for is played, and nothing is kept."""

from app.commands import Rename, SetPlayer, TableCommand
from app.events import Change, Event, Moved
from app.table.dealer import Dealer
from app.table.seats import Author, Seat, Seating
from app.table.state import TableState
from game.chance import Chance
from game.guides import Guide
from game.match import Match
from game.notation import play_moves, read_moves
from game.phrase import Phrase
from game.setup import Setup
from game.side import Side


class Practice:
    def __init__(self, guide: Guide, setup: Setup, dealer: Dealer) -> None:
        start = read_moves(setup, guide.practice_from)
        self._tasks, self._dealer, self._start = guide.tasks, dealer, len(start.moves)
        self._line = play_moves(start, " ".join(f"{one.cell} {one.reply}" for one in guide.tasks))
        starter = int(start.position.to_move is Side.SECOND)
        self._seating = Seating((Seat(), Seat(self._reply)), starter)
        self._missed_at: Match | None = None
        self._pointed_at: Match | None = None
        self._lay(start)

    @property
    def steps(self) -> int:
        """The last is the praise at the end."""
        return len(self._tasks) + 1

    @property
    def step(self) -> int:
        return self.steps if self._match.position.over else self._played // 2 + 1

    @property
    def text(self) -> Phrase:
        task = self._tasks[self._played // 2]
        if self._played % 2:
            return task.praise
        return task.retry if self._missed_at == self._match else task.ask

    @property
    def pointed(self) -> int | None:
        """The cell that is wanted, after a miss or for a hint."""
        return self._wanted(self._match) if self._pointed_at == self._match else None

    def point(self) -> None:
        self._pointed_at = None if self._played % 2 else self._match

    def handle(self, command: TableCommand) -> list[Event]:
        if isinstance(command, SetPlayer | Rename):
            return []
        before = self._match
        events = self.table.handle(command)
        if any(isinstance(one, Moved) and not self._line.continues(one.match) for one in events):
            self._missed_at = self._pointed_at = before
            self._lay(before)
            return [Change.REDRAW]
        return events

    def follow(self, events: list[Event]) -> list[Event]:
        return events

    @property
    def _match(self) -> Match:
        return self.table.view.match

    @property
    def _played(self) -> int:
        return len(self._match.moves) - self._start

    def _wanted(self, match: Match) -> int:
        return self._line.moves[len(match.moves)]

    def _reply(self, match: Match, chance: Chance, game_number: int) -> int:
        return self._wanted(match)

    def _lay(self, match: Match) -> None:
        state = TableState.of(match, self._seating, Author.SCRIPT)
        self.table = self._dealer.table(state, self._start)
