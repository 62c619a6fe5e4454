"""Which activity is in front: the person's game, or a puzzle or a demo over it.

Each has its own table, so neither can touch the game that waits behind it.
"""

from collections.abc import Callable, Set

from app.activities.demo import LINGERS_MS, Demo
from app.activities.game import OwnGame
from app.activities.puzzle import PuzzleAttempt
from app.catalogue import Board
from app.commands import ActivityCommand, Begin, ChangeSetup, NewGame, StartPuzzle, Tap
from app.events import Change, Event
from app.options import Autoplay, Options
from app.table.dealer import Dealer
from app.table.seats import PERSON
from app.table.table import Table
from game.match import Match
from game.puzzles import puzzles_of

IDLE_MS = 2400
MARKS_IN_A_STILL = 3


class Activities:
    def __init__(
        self,
        board: Board,
        options: Options,
        game: OwnGame,
        dealer: Dealer,
        solved: Callable[[], Set[int]],
    ) -> None:
        self.game = game
        self.puzzle: PuzzleAttempt | None = None
        self._demo: Demo | None = None
        self._board, self._options, self._dealer, self._solved = board, options, dealer, solved
        # Two people about to start a game do not want the board to start it for them.
        attracts = not board.is_game and options.opponent != PERSON
        self._autoplay = options.autoplay or (Autoplay.ATTRACT if attracts else Autoplay.OFF)
        self.stills = False
        self.frozen = False
        """A still is showing: nothing moves until a person acts."""
        self._idle_ms = 0.0
        self._claimed = bool(game.table.view.match.moves)
        if options.puzzle is not None:
            self._start_puzzle(options.puzzle)
        elif not self._claimed:
            self._open_showing()

    @property
    def table(self) -> Table:
        return (self._demo or self.puzzle or self.game).table

    @property
    def game_in_front(self) -> bool:
        return self._demo is None and self.puzzle is None

    @property
    def thinking(self) -> bool:
        return not self.frozen and self.table.thinking

    # Commands

    def handle(self, command: ActivityCommand) -> list[Event]:
        match command:
            case Tap(cell):
                return self._tap(cell)
            case Begin():
                return self._begin(command)
            case StartPuzzle(number):
                return self._start_puzzle(number)
            case NewGame():
                return self.show_game(self.game.begin(command))
            case ChangeSetup():
                return [] if self.puzzle else self.show_game(self.game.change_setup(command))
        return self.claim() + (self.puzzle or self.game).handle(command)

    def visit(self, reviewed: Match, ply: int, try_again: bool) -> list[Event]:
        # The defence of a puzzle is never the person's to play.
        defence = self.puzzle and reviewed.mover(ply) is not self.puzzle.solver
        return self.claim() + self.table.visit(reviewed.moves, ply, retry=try_again and not defence)

    def notice_person(self) -> None:
        """Someone is there, so the demo should not start yet."""
        self._idle_ms = 0

    def claim(self) -> list[Event]:
        """The game on the board is a person's from here on."""
        demo, self._demo = self._demo, None
        self._claimed, self.frozen, self._idle_ms = True, False, 0
        return self.game.take_over(demo.table.view.match) if demo else [Change.REDRAW]

    def show_game(self, events: list[Event]) -> list[Event]:
        """If these events have put another game on its table, bring that to the front."""
        if Change.GAME in events:
            self._demo = self.puzzle = None
            self._claimed = bool(self.game.table.view.history.line.moves)
            self.frozen, self._idle_ms = False, 0
        return events

    def _tap(self, cell: int | None) -> list[Event]:
        self.notice_person()
        if self.table.view.match.position.over:
            had_its_moment = self.table.quiet_ms >= self._dealer.rules.ending_ms
            restarts = self._demo or (had_its_moment and not self._board.is_game)
            return self._begin(Begin.RESTART) if restarts else []
        if cell is None:
            return self.claim() if self._demo else []
        return self.claim() + (self.puzzle or self.game).handle(Tap(cell))

    def _begin(self, begin: Begin) -> list[Event]:
        puzzle, game = self.puzzle, self.game
        if begin is Begin.NEXT_PUZZLE:
            return self._start_puzzle(self._next_unsolved())
        if begin is Begin.OWN_GAME:
            self.puzzle = None
            return [Change.ACTIVITY] if puzzle else []
        if puzzle:
            return self._start_puzzle(puzzle.puzzle.number) if begin is Begin.RESTART else []
        if begin is Begin.RESET:
            events = self.show_game(game.start(self._options.match, game.table.state.seating))
            return events + self._open_showing()
        starts = {
            Begin.RESTART: game.restart,
            Begin.SWAP_SIDES: game.swap_sides,
            Begin.PLAY_AGAIN: game.play_again,
            Begin.NEXT_LEVEL: game.move_up,
        }
        return self.show_game(starts[begin]())

    # Puzzles

    def _start_puzzle(self, number: int) -> list[Event]:
        puzzles = puzzles_of(self._board.game) if self._board.is_game else []
        if not 1 <= number <= len(puzzles):
            return []
        self._dealer.next_game()
        self._demo, self.puzzle = None, PuzzleAttempt(puzzles[number - 1], self._dealer)
        return [Change.ACTIVITY]

    def _next_unsolved(self) -> int:
        """After the present puzzle, going round; or simply the next, once all are solved."""
        total, solved = len(puzzles_of(self._board.game)), self._solved()
        present = self.puzzle.puzzle.number if self.puzzle else 0
        order = [(present + step) % total + 1 for step in range(total)] or [0]
        return next((number for number in order if number not in solved), order[0])

    # The demo

    @property
    def due_in_ms(self) -> float | None:
        """How soon something happens by itself, if anything will."""
        if self.frozen:
            return None
        if self._demo:
            return self._demo.due_in_ms
        due_ms = self.table.due_in_ms
        return self._demo_due_in_ms if due_ms is None else due_ms

    @property
    def _demo_due_in_ms(self) -> float | None:
        wanted = self._autoplay is Autoplay.ALWAYS or (
            self._autoplay is Autoplay.ATTRACT and not self._claimed
        )
        if not wanted or self.stills or self.puzzle:
            return None
        over = self.table.view.match.position.over
        ending_ms = self._dealer.rules.ending_ms + LINGERS_MS if over else 0
        return max(IDLE_MS - self._idle_ms, ending_ms - self.table.quiet_ms)

    def advance(self, ms: float) -> list[Event]:
        """Let time pass, and do whatever has fallen due."""
        self._idle_ms += ms
        if self.frozen:
            return []
        if self._demo:
            return self._demo.advance(ms)
        activity = self.puzzle or self.game
        if events := activity.follow(activity.table.advance(ms)):
            return events
        due_ms = self._demo_due_in_ms if self.table.due_in_ms is None else None
        starts = due_ms is not None and due_ms <= 0 and not self._dealer.rules.effect_running
        return self._demo_step() if starts else []

    def use_stills(self, stills: bool) -> list[Event]:
        """Under reduced motion, a showcase board shows still positions."""
        self.stills, self.frozen = stills, False
        untouched = self._demo or self.table.view.match == self._options.match
        return self._make_still() if stills and untouched else []

    def next_still(self) -> list[Event]:
        return self._demo_step() + self._make_still()

    @property
    def _opens_with_a_demo(self) -> bool:
        return self._autoplay is not Autoplay.OFF and not self._options.match.moves

    def _open_showing(self) -> list[Event]:
        if self.stills:
            return self._make_still()
        if self._board.opens_playing and self._opens_with_a_demo:
            self._start_demo()
        return []

    def _make_still(self) -> list[Event]:
        events: list[Event] = []
        while self._opens_with_a_demo and len(self.table.view.match.moves) < MARKS_IN_A_STILL:
            events += self._demo_step()
        self.frozen = bool(self._demo or self.table.view.match.moves)
        return events

    def _start_demo(self) -> Demo:
        self._demo = Demo(self.table.view.match, self._board.self_play, self._dealer)
        return self._demo

    def _demo_step(self) -> list[Event]:
        return (self._demo or self._start_demo()).step()
