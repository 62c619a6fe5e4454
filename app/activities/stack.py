"""Which activity is in front: the person's game, or a puzzle, practice or demo over it.

Each has its own table, so none can touch the game that waits behind it.
"""

from app.activities import first_tap
from app.activities.demo import LINGERS_MS, Demo
from app.activities.game import OwnGame
from app.activities.practice import Practice
from app.activities.puzzle import PuzzleAttempt
from app.catalogue import Board
from app.commands import (
    ActivityCommand,
    Begin,
    ChangeSetup,
    NewGame,
    NextOfGrade,
    PlayAs,
    StartPuzzle,
    Tap,
    Walk,
)
from app.events import Change, Event
from app.guide import guide_for
from app.options import Autoplay, Options
from app.puzzle_book import PuzzleBook
from app.table.dealer import Dealer
from app.table.seats import PERSON, Author
from app.table.table import Table
from game.match import Match
from game.puzzles import Puzzle
from game.setup import Setup
from game.side import Side

IDLE_MS = 2400
MARKS_IN_A_STILL = 3


class Activities:
    def __init__(
        self,
        board: Board,
        options: Options,
        game: OwnGame,
        dealer: Dealer,
        book: PuzzleBook,
    ) -> None:
        self.game = game
        self._over: PuzzleAttempt | Practice | None = None
        self._demo: Demo | None = None
        self._board, self._options, self._dealer, self._book = board, options, dealer, book
        # Two people about to start a game do not want the board to start it for them.
        attracts = not board.is_game and options.opponent != PERSON
        self._autoplay = options.autoplay or (Autoplay.ATTRACT if attracts else Autoplay.OFF)
        self.stills = False
        self.frozen = False
        """A still is showing, or a person is aiming: nothing moves until they act."""
        self._stays = False
        """A person has asked for the position on the board, so no still takes its place."""
        self._idle_ms = 0.0
        self._claimed = bool(game.table.view.match.moves)
        if not self._start_puzzle(book.first()) and not self._claimed:
            self._open_showing()

    @property
    def table(self) -> Table:
        return (self._demo or self._front).table

    @property
    def puzzle(self) -> PuzzleAttempt | None:
        return self._over if isinstance(self._over, PuzzleAttempt) else None

    @property
    def practice(self) -> Practice | None:
        return self._over if isinstance(self._over, Practice) else None

    @property
    def _front(self) -> PuzzleAttempt | Practice | OwnGame:
        return self._over or self.game

    @property
    def game_in_front(self) -> bool:
        return self._demo is None and self._over is None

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
                return self._start_puzzle(self._book.numbered(number))
            case NextOfGrade(grade):
                return self._start_puzzle(self._book.next_of(grade))
            case PlayAs(side):
                return self._play_as(side)
            case NewGame():
                return self.show_game(self.game.begin(command))
            case ChangeSetup():
                return [] if self._over else self.show_game(self.game.change_setup(command))
        return self.claim() + self._front.handle(command)

    def visit(self, reviewed: Match, ply: int, try_again: bool) -> list[Event]:
        # The defence of a puzzle is never the person's to play.
        defence = self._over and self.table.state.seating.at(reviewed.mover(ply)).player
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
            self._demo = self._over = None
            self._claimed = bool(self.game.table.view.history.line.moves)
            self.frozen, self._idle_ms = False, 0
        return events

    def aim(self) -> list[Event]:
        """A board that is playing itself stands still, so that the tap finds what was aimed at."""
        if not (self._demo or self.frozen):
            return self.claim()
        self.frozen, self._idle_ms = True, 0
        return [Change.REDRAW]

    def _tap(self, cell: int | None) -> list[Event]:
        self.notice_person()
        table = self.table.view
        if self._demo or (self.frozen and table.awaits_computer):
            return self._first_tap(cell)
        if table.match.position.over:
            had_its_moment = self.table.quiet_ms >= self._dealer.rules.ending_ms
            return self._begin(Begin.RESTART) if had_its_moment and not self._board.is_game else []
        return [] if cell is None else self.claim() + self._front.handle(Tap(cell))

    def _first_tap(self, cell: int | None) -> list[Event]:
        game, showing = self.game, self.table.view.match
        seating, was_theirs = game.table.state.seating, bool(game.table.state.live)
        if self.stills or not first_tap.can_go_on(showing, seating, cell, was_theirs):
            fresh = first_tap.fresh_board(showing, seating, cell)
            events = self.show_game(game.start(fresh, seating, Author.SCRIPT)) + self.claim()
        else:
            events = self.claim()
        self._stays = True
        return events + game.handle(Tap(cell))

    def _play_as(self, side: Side) -> list[Event]:
        if self._board.is_game:
            return []
        game, self._stays = self.game, True
        seating = game.table.state.seating.with_first_seat_as(side)
        if self._demo:
            return self.show_game(game.start(Match.of(game.saved.setup), seating)) + self.claim()
        return self.claim() + game.reseat(seating) + game.handle(Walk.PLAY_ON)

    def _begin(self, begin: Begin) -> list[Event]:
        over, game = self._over, self.game
        match begin:
            case Begin.NEXT_PUZZLE:
                return self._start_puzzle(self._book.next())
            case Begin.DAILY_PUZZLE:
                return self._start_puzzle(self._book.of_the_day())
            case Begin.PRACTISE:
                return self._practise()
            case Begin.OWN_GAME | Begin.END_GUIDE:
                leaves = over if begin is Begin.OWN_GAME else self.practice
                return self._bring(None) if leaves else []
            case Begin.RESTART if over:
                return self._start_puzzle(self.puzzle.puzzle) if self.puzzle else self._practise()
        starts = {
            Begin.RESTART: game.restart,
            Begin.SWAP_SIDES: game.swap_sides,
            Begin.PLAY_AGAIN: game.play_again,
            Begin.NEXT_LEVEL: game.move_up,
        }
        if over:
            return []
        return self._reset() if begin is Begin.RESET else self.show_game(starts[begin]())

    def _reset(self) -> list[Event]:
        game, match = self.game, self._options.match
        events = self.show_game(game.start(match, game.table.state.seating))
        self._stays, self.frozen = True, self.stills and bool(match.moves)
        return events + ([] if self.stills else self._open_showing())

    # Over the game

    def _start_puzzle(self, puzzle: Puzzle | None) -> list[Event]:
        if puzzle is None:
            return []
        self._dealer.next_game()
        set_aside: list[Event] = [] if self.puzzle else [Change.SET_ASIDE]
        return set_aside + self._bring(PuzzleAttempt(puzzle, self._dealer))

    def _practise(self) -> list[Event]:
        if (guide := guide_for(self._board)) is None:
            return []
        return self._bring(Practice(guide, Setup.of(self._board.game), self._dealer))

    def _bring(self, over: PuzzleAttempt | Practice | None) -> list[Event]:
        self._demo, self._over, self.frozen = None, over, False
        return [Change.ACTIVITY]

    # The demo

    @property
    def due_in_ms(self) -> float | None:
        """How soon something happens by itself, if anything will."""
        if self.frozen:
            return IDLE_MS - self._idle_ms if self._resumes else None
        if self._demo:
            return self._demo.due_in_ms
        due_ms = self.table.due_in_ms
        return self._demo_due_in_ms if due_ms is None else due_ms

    @property
    def _resumes(self) -> bool:
        """After standing still for an aim that no tap has followed."""
        return self._autoplay is Autoplay.ALWAYS and not self.stills

    @property
    def _demo_due_in_ms(self) -> float | None:
        wanted = self._autoplay is Autoplay.ALWAYS or (
            self._autoplay is Autoplay.ATTRACT and not self._claimed
        )
        if not wanted or self.stills or self._over:
            return None
        over = self.table.view.match.position.over
        ending_ms = self._dealer.rules.ending_ms + LINGERS_MS if over else 0
        return max(IDLE_MS - self._idle_ms, ending_ms - self.table.quiet_ms)

    def advance(self, ms: float) -> list[Event]:
        """Let time pass, and do whatever has fallen due."""
        self._idle_ms += ms
        if self.frozen:
            self.frozen = not (self._resumes and self._idle_ms >= IDLE_MS)
            return [] if self.frozen else [Change.REDRAW]
        if self._demo:
            return self._demo.advance(ms)
        activity = self._front
        if events := activity.follow(activity.table.advance(ms)):
            return events
        due_ms = self._demo_due_in_ms if self.table.due_in_ms is None else None
        starts = due_ms is not None and due_ms <= 0 and not self._dealer.rules.effect_running
        return self._demo_step() if starts else []

    def use_stills(self, stills: bool) -> list[Event]:
        """Under reduced motion, a showcase board shows still positions."""
        self.stills, self.frozen = stills, False
        untouched = self._demo or (self.table.view.match == self._options.match and not self._stays)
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
