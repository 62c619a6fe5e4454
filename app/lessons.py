"""A game with its coach: puzzles, going back to a mistake, and the showcase boards as lenses."""

from app import status
from app.catalogue import BOARDS, Board
from app.coach.attempt import Attempt
from app.coach.coach import Coach
from app.options import Options
from app.play import Play
from app.sitting import Thought
from app.storage.archive import Archive
from app.storage.progress import Progress
from app.storage.shelf import StoredGame
from game.match import Match
from game.phrase import Phrase
from game.position import Side
from game.puzzles import puzzles_of
from game.review import Mistake
from game.search.findings import Level
from game.setup import CLASSIC
from scenes.kit.view import View

LENSES = ("heat", "odds", "tree", "symmetry")


class CoachedPlay(Play):
    def __init__(self, board: Board, options: Options, linked: set[str], archive: Archive) -> None:
        self.attempt: Attempt | None = None
        self.progress = Progress(archive, board.game)
        self._interrupted: StoredGame | None = None
        super().__init__(board, options, linked, archive)
        self.coach = Coach(self.table)
        if options.puzzle is not None:
            self.start_puzzle(options.puzzle)

    @property
    def view(self) -> View:
        return super().view._replace(advice=self.coach.advice)

    def next_thought(self, running: bool) -> Thought | None:
        """A hint or a review was asked for, so it goes on even while the game is paused."""
        wanted = self.coach.thinking if running else self.coach.has_errand
        return super().next_thought(running) or (self.coach.think if wanted else None)

    @property
    def state(self) -> object:
        return self.coach.state

    def remarks(self) -> tuple[list[Phrase], list[Phrase]]:
        settled, changing = self.coach.remarks(self.view)
        if self.attempt and not settled:
            return [self.attempt.remark(self.view, self.table.last_findings)], changing
        return settled, changing

    def observe(self) -> None:
        if self.table.match.setup != CLASSIC:
            self.look_through(None)
        self.coach.follow()
        super().observe()

    # Lenses

    def look_through(self, lens: str | None) -> None:
        """Show this game on a showcase board, or with None on its own again."""
        shown_on = BOARDS[lens] if lens else self.board
        if shown_on is not self.shown_on:
            self.shown_on, self.params = shown_on, shown_on.scene.defaults
            self.table.manners = self.table.manners._replace(holds_taps=lens is not None)

    # Reviews

    def show_mistake(self, mistake: Mistake) -> None:
        reviewed = self.coach.review.match if self.coach.review else self.table.record
        if self.table.record != reviewed:
            super()._replace_game(self._new_game(reviewed)._replace(counted=True))
        self.table.go_to(mistake.number - 1)
        self.coach.point_at(mistake.better, status.mistake(self.view, mistake))

    def try_again(self, mistake: Mistake) -> None:
        """A new game from just before the mistake, which does not count in the records."""
        reviewed = self.coach.review.match if self.coach.review else self.table.record
        rival = next(filter(None, self.seats), None)
        seats = (None, rival) if Side.after(mistake.number - 1) is Side.FIRST else (rival, None)
        game = self._new_game(reviewed.rewound(mistake.number - 1))
        super()._replace_game(game._replace(seats=seats, counted=True))

    def _replace_game(self, game: StoredGame) -> None:
        self.coach.close_review()
        super()._replace_game(game)

    def resume(self, number: int) -> None:
        self.coach.close_review()
        super().resume(number)

    # Puzzles

    def start_puzzle(self, number: int) -> None:
        """The person's own game waits, untouched, until they leave the puzzles."""
        puzzle = puzzles_of(self.board.game)[number - 1]
        own, match = self._as_stored(), puzzle.match
        seats = (None, Level.BEST) if match.position.to_move is Side.FIRST else (Level.BEST, None)
        self.coach.close_review()
        self.look_through(None)
        self._put_on_table(StoredGame(match, len(match.moves), seats, counted=True))
        self.attempt, self._interrupted = Attempt(puzzle, len(match.moves)), own
        self.table.earliest = len(match.moves)

    def next_unsolved(self) -> int:
        """After the present puzzle, going round; or simply the next, once all are solved."""
        total, present = (
            len(puzzles_of(self.board.game)),
            self.attempt.puzzle.number if self.attempt else 0,
        )
        order = [(present + step) % total + 1 for step in range(total)]
        solved = self.progress.solved()
        return next((number for number in order if number not in solved), order[0])

    def leave_puzzles(self) -> None:
        if self._interrupted:
            self.coach.close_review()
            self._put_on_table(self._interrupted)

    def restart(self) -> None:
        if self.attempt:
            self.start_puzzle(self.attempt.puzzle.number)
        else:
            self.coach.close_review()
            super().restart()

    def link_options(self) -> dict[str, str]:
        return (
            {"puzzle": str(self.attempt.puzzle.number)} if self.attempt else super().link_options()
        )

    def _as_stored(self) -> StoredGame:
        return self._interrupted or super()._as_stored()

    def _put_on_table(self, game: StoredGame) -> None:
        self.attempt = self._interrupted = None
        super()._put_on_table(game)

    def _after_move(self, match: Match) -> None:
        super()._after_move(match)
        if self.attempt and self.attempt.is_solved(self.table.view):
            self.progress.add(self.attempt.puzzle.number)
