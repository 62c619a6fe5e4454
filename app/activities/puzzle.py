"""One try at a puzzle. No move is refused, so any that wins is accepted."""

from app.commands import Rename, SetPlayer, TableCommand
from app.events import Event, Moved, Solved
from app.table.dealer import Dealer
from app.table.seats import Author, Seat, Seating
from app.table.state import TableState
from game.phrase import Phrase
from game.puzzles import Puzzle
from game.search.findings import PROVEN_BEYOND, Findings, Level, winners_moves
from game.side import Side
from game.tree import Path
from scenes.kit.view import View


class PuzzleAttempt:
    def __init__(self, puzzle: Puzzle, dealer: Dealer) -> None:
        match = puzzle.match
        self.puzzle = puzzle
        self.solver = match.position.to_move
        self._start = len(match.moves)
        self._defences: dict[Path, Findings] = {}
        """What the computer found in each position that it has had to defend."""
        seating = Seating((Seat(), Seat(Level.BEST)), int(self.solver is Side.SECOND))
        self.table = dealer.table(TableState.of(match, seating, Author.LINK), self._start)

    @property
    def is_solved(self) -> bool:
        return self.table.view.match.position.winner is self.solver

    def handle(self, command: TableCommand) -> list[Event]:
        if isinstance(command, SetPlayer | Rename):
            return []
        return self.follow(self.table.handle(command))

    def follow(self, events: list[Event]) -> list[Event]:
        for event in events:
            if isinstance(event, Moved):
                if event.findings:
                    self._defences[event.match.moves[:-1]] = event.findings
                if self.is_solved:
                    return [*events, Solved(self.puzzle.number)]
        return events

    @property
    def is_missed(self) -> bool:
        """The win is proven to have gone."""
        position, defence = self.table.view.match.position, self._saving_defence
        return not self.is_solved and (position.over or bool(defence and defence.proven))

    @property
    def is_in_doubt(self) -> bool:
        """The win has gone, or the computer no longer sees one."""
        return self.is_missed or (not self.is_solved and self._saving_defence is not None)

    @property
    def _saving_defence(self) -> Findings | None:
        """The computer's latest search on the way here, unless it found itself lost."""
        moves = self.table.view.match.moves
        on_the_way = (moves[:ply] for ply in range(len(moves), self._start, -1))
        defence = next(filter(None, map(self._defences.get, on_the_way)), None)
        return defence if defence and defence.score > -PROVEN_BEYOND else None

    def remark(self, view: View) -> Phrase:
        match, plies = view.match, self.puzzle.plies
        moves = winners_moves(plies)
        if self.is_solved:
            quick = len(match.moves) - self._start <= plies
            return Phrase("puzzle.solved" if quick else "puzzle.solved-slowly", count=moves)
        if self.is_missed:
            return Phrase("puzzle.missed")
        if self.is_in_doubt:
            return Phrase("puzzle.doubtful")
        if match.moves[:-1] in self._defences:
            return Phrase("puzzle.on-track")
        return Phrase("puzzle.task", number=self.puzzle.number, count=moves)
