"""One board: it takes each command to whoever answers it, and each event to whoever listens."""

from collections.abc import Iterable, Set
from importlib import import_module
from typing import TYPE_CHECKING, Any

from app import commands
from app.activities.game import load_studies
from app.activities.stack import Activities
from app.catalogue import BOARDS, Board
from app.coach.asks import CoachCommand, StepPreview
from app.coach.coach import Coach
from app.commands import Command, Keep, Notify
from app.display import Display, lenses_for
from app.events import Change, Ended, Event, Moved, Notice, Solved
from app.guide import FirstVisit
from app.keeper import Keeper
from app.my_games import MyGames
from app.notices import Notices
from app.opening import Opener
from app.options import Options
from app.puzzle_book import PuzzleBook
from app.storage.backup import is_backup, write_backup
from app.storage.settings import Settings, load_settings, store_setting
from app.storage.site import Storage
from app.table.clock import Clocks
from app.table.dealer import Dealer
from app.table.seats import Author
from app.table.state import REPLY_MS, TurnRules
from app.view import BoardView, scene_view
from app.viewer import Viewer
from game import solver
from game.errors import InputError
from game.phrase import Phrase

if TYPE_CHECKING:
    from app.game_files import GameFiles


class Controller:
    def __init__(
        self, board: Board, options: Options, linked: Set[str], storage: Storage, anew: bool = False
    ) -> None:
        """`linked` names the options that came from a link; `anew`, it has just been opened."""
        self._board, self._storage = board, storage
        self._display = Display(board, options.params)
        self._settings = Settings()
        self._paused = False
        self._notices = Notices(options.problems, can_back_up=board.is_game)
        self._events: list[Event] = []
        self._view: BoardView | None = None
        self._dealer = Dealer(options.seed, TurnRules(holds_taps=not board.is_game))
        self._my_games = MyGames(storage, board.game)
        self._book = PuzzleBook(board, options, linked, storage)
        self._read_store(whole=True)
        self._first_visit = FirstVisit(board, options, storage)
        if options.match.setup.is_solved:
            solver.build_table()
        self._opener = Opener(board, options, storage, self._dealer)
        self._game, events = self._opener.first_game(linked, anew)
        self._keeper = Keeper(self._game, storage, self._my_games, self._opener.origin)
        self._activities = Activities(board, options, self._game, self._dealer, self._book, storage)
        if linked - {"lang"}:
            self._activities.stop_editing()
        self._activities.resume_editing()
        self._files: GameFiles | None = None
        self._stepping = self._activities.stepping
        self._coach = Coach(self._activities.table.view.match)
        told = self._book, self._my_games, self._first_visit, self._notices
        self._viewer = Viewer(board, self._activities, self._coach, *told)
        self._publish(events, of_the_game=True)

    # Commands

    def handle(self, command: Command) -> None:
        if command is Notify.POINTER_MOVED:
            self._activities.self_play.notice_person()
            return
        if not isinstance(command, Notify | commands.Tap) and command is not Keep.BROWSE:
            self._notices.clear()
            self._activities.table.forget_refusal()
        self._catch_up(follow=command is Notify.STORE_CHANGED)
        command = self._steered(command) if isinstance(command, commands.Arrow) else command
        try:
            events = self._stepping.answer(command) if self._stepping else None
            if events is None:
                events = self._answer(command)
            elif events:
                # A step is to be seen moving, and has stopped the play by itself.
                self._paused = False
        except InputError as error:
            events = [Notice(error.phrase)]
        self._publish(events)

    def _steered(self, arrow: commands.Arrow) -> StepPreview | commands.Walk:
        if self._coach.takes_step(arrow.moves):
            return StepPreview(arrow.moves)
        return commands.Walk.LATER if arrow.moves > 0 else commands.Walk.EARLIER

    def _answer(self, command: commands.PlainCommand) -> list[Event]:
        match command:
            case Notify():
                return self._notified(command)
            case commands.Begin.END_GUIDE:
                self._first_visit.end()
                return self._activities.handle(command)
            case _ if isinstance(command, CoachCommand):
                self._consult(command)
            case commands.VisitMistake():
                return self._visit(command)
            case Keep() | commands.SetDeleted() | commands.Restore():
                return self._keep(command)
            case commands.Resume() | commands.OpenFile() | commands.PickGame() | commands.ReadAs():
                return self._open(command)
            case commands.ChangeSetting(name, on):
                store_setting(self._storage.entries, name, on)
                self._read_store(whole=False)
            case commands.LookThrough(board):
                self._look_through(board)
            case commands.Tune(name, text):
                self._display = self._display.tuned(name, text)
                if self._stepping:
                    self._stepping.tune(self._display.params)
            case _:
                return self._activities.handle(command)
        return []

    def _consult(self, ask: CoachCommand) -> None:
        activities = self._activities
        if ask is commands.Ask.HINT and activities.practice:
            activities.practice.point()
        elif not (
            activities.editor or (ask is commands.Ask.HINT and activities.table.view.in_swap2)
        ):
            study = self._game.saved.study if activities.game_in_front else None
            self._coach.handle(ask, activities.table.view, study.ending if study else None)

    def _notified(self, news: Notify) -> list[Event]:
        activities = self._activities
        match news:
            case Notify.AIMED:
                return activities.self_play.aim()
            case Notify.BUTTON if activities.self_play.stills:
                return activities.self_play.next_still()
            case Notify.BUTTON | Notify.PAUSED | Notify.UNPAUSED:
                pausing = not self._paused if news is Notify.BUTTON else news is Notify.PAUSED
                self._paused = pausing and not activities.self_play.stills
                activities.table.forget_refusal()
            case Notify.MOTION_REDUCED | Notify.MOTION_ALLOWED:
                stills = news is Notify.MOTION_REDUCED and not self._board.is_game
                self._paused &= not stills
                self._rule(reply_ms=0 if stills else REPLY_MS)
                return activities.self_play.use_stills(stills)
            case Notify.LEAVING:
                self._keeper.save_clocks()
            case Notify.DISMISSED:
                self._notices.dismiss()
            case Notify.PACK_MISSING:
                return [Notice(Phrase("loader.no-pack"))]
        return []

    def _visit(self, visit: commands.VisitMistake) -> list[Event]:
        if not (found := self._coach.mistake(visit.number)):
            return []
        (reviewed, mistake), activities = found, self._activities
        events = activities.visit(reviewed, visit.number - 1, visit.try_again)
        if Change.TABLE in events and activities.table.state.retry_from is None:
            self._coach.follow(activities.table.view.match)
            view = scene_view(activities.table.view, self._settings)._replace(match=reviewed)
            self._coach.show(mistake, view)
        elif events:
            self._coach.stop_pointing()
        return events

    def _keep(self, command: commands.KeepCommand) -> list[Event]:
        events = self._my_games.handle(command)
        self._catch_up(follow=True)
        deletes = isinstance(command, commands.SetDeleted) and command.deleted and command.game_id
        if deletes == self._game.saved.id:
            events += self._game.restart()
        return events

    def _open(self, command: commands.Resume | commands.FileCommand) -> list[Event]:
        if not self._board.is_game:
            return []
        if isinstance(command, commands.Resume):
            return self._activities.show_game(self._opener.resume(self._game, command.game_id))
        load_studies()
        # By name, which keeps the readers out of every page's download.
        reader = import_module("app.game_files").GameFiles
        files = self._files = self._files or reader(self._game, self._opener, self._storage)
        if isinstance(command, commands.PickGame):
            return self._activities.show_game(files.pick(command.number))
        if isinstance(command, commands.ReadAs):
            return files.read_as(command.charset) if self._activities.game_in_front else []
        if is_backup(command.data):
            return self._keep(commands.Restore(command.file_name or "JSON", command.data))
        return self._activities.show_game(files.open(command))

    def _look_through(self, lens: str | None) -> None:
        if self._board.is_game and not (lens and self._activities.editor):
            fits = lens in lenses_for(self._activities.table.view.match.setup)
            self._display = self._display.on(BOARDS[lens] if lens and fits else self._board)
            self._rule(holds_taps=fits)

    def point_at(self, cell: int, why: Phrase) -> None:
        """As a hint does."""
        self._coach.point_at(cell, why)
        self._view = None

    def tell(self, phrases: Iterable[Phrase]) -> None:
        """What came of something that was done without the controller, such as saving a file."""
        self._notices.clear()
        self._publish([Notice(phrase) for phrase in phrases])

    def backup(self) -> str:
        self.handle(Notify.STORE_CHANGED)
        self._keeper.save_clocks()
        return write_backup(self._storage.entries)

    # Events

    def take_events(self) -> list[Event]:
        events, self._events = self._events, []
        return events

    def _publish(self, events: list[Event], of_the_game: bool = False) -> None:
        of_the_game |= self._activities.game_in_front
        for event in events + self._keeper.hear(events, of_the_game):
            self._events.append(event)
            self._hear(event)
        activities = self._activities
        table = activities.table.view
        self._coach.follow(table.match)
        self._book.note_open(activities.puzzle.puzzle.number if activities.puzzle else None)
        if activities.game_in_front:
            self._first_visit.follow(table)
        self._notices.follow_storage(self._storage.failing)
        self._view = None

    def _hear(self, event: Event) -> None:
        match event:
            case Notice():
                self._notices.add(event)
            case Solved(number):
                self._book.note_solved(number)
            case Moved(author=Author.PERSON | Author.LINK):
                self._notices.clear()
                self._play_on()
            case Moved(match) | Ended(match) if match.position.over and self._board.is_game:
                self._notices.clear()
            case Change.GAME | Change.ACTIVITY:
                self._coach.close_review()
                activities = self._activities
                if activities.editor:
                    self._coach.handle(commands.Ask.STOP_ANALYSIS, activities.table.view)
                # A lens would give a puzzle away.
                plain = activities.puzzle or activities.editor
                self._look_through(None if plain else self._display.board.name)
                self._play_on()

    def _play_on(self) -> None:
        if self._paused and self._board.is_game:
            self._paused = False

    def _catch_up(self, follow: bool) -> None:
        """Before acting, so that nothing rests on what another tab has since changed."""
        self._read_store(whole=follow)
        self._book.follow_the_day()
        self._first_visit.catch_up()
        self._keeper.catch_up(follow)
        if self._display.board != self._board:
            # Another tab may have put a study on a board that the lens cannot show.
            self._look_through(self._display.board.name)
        self._publish([])

    def _read_store(self, whole: bool) -> None:
        if not self._board.is_game:
            return
        if whole:
            self._storage.migrate()
            self._book.read()
            self._my_games.refresh()
        self._settings = load_settings(self._storage.entries)
        self._rule(moves_are_final=self._settings.moves_are_final)

    # Time and thought

    def keep_pace(self, self_play_ms: float, ending_ms: float) -> None:
        self._rule(self_play_ms=self_play_ms, ending_ms=ending_ms)

    def wait_for_effect(self, running: bool) -> None:
        if running != self._dealer.rules.effect_running:
            self._rule(effect_running=running)

    def _rule(self, **changes: Any) -> None:
        self._dealer.rules = self._dealer.rules._replace(**changes)

    @property
    def due_in_ms(self) -> float | None:
        """How soon something happens by itself, if anything will."""
        return self._activities.due_in_ms

    def advance(self, ms: float) -> None:
        """Game time, in the stage's fixed steps."""
        if self._activities.game_in_front and self._game.table.moves_within(ms):
            self._catch_up(follow=False)
        if events := self._activities.advance(ms):
            self._publish(events)

    def run_clock(self, ms: float, seen: bool = True) -> None:
        """Real time. Nobody loses any that they have on a clock while the board is not `seen`."""
        if not self._board.is_game:
            return
        activities = self._activities
        if seen or not activities.table.state.time:
            if activities.table.runs_out_within(ms):
                # The move may have been made in another tab.
                self._catch_up(follow=True)
            if events := activities.run_clock(ms):
                self._publish(events)
        if self._book.follow_the_day():
            self._view = None

    @property
    def clocks(self) -> tuple[Clocks, int | None]:
        """With the number of the seat whose clock runs. They change too often to be in the view."""
        table = self._activities.table
        return table.state.clocks, table.running_clock if self._board.is_game else None

    def wants_to_think(self, running: bool) -> bool:
        if self._stepping and self._stepping.working:
            return True
        if running:
            return self._activities.thinking or self._coach.thinking
        return self._coach.has_errand

    def network_wanted(self, running: bool) -> str | None:
        """The module of the learned tables that `think` is about to use, if it is."""
        table = self._activities.table
        if running and self._activities.thinking:
            is_wanted = table.thinks_at_full_strength
        else:
            is_wanted = self._coach.thinking if running else self._coach.has_errand
        return table.state.history.match.setup.network if is_wanted else None

    def think(self, running: bool) -> None:
        """A millisecond or so of searching."""
        if self._stepping and self._stepping.working:
            if self._stepping.work():
                self._view = None
        elif running and self._activities.thinking:
            self._activities.table.think()
        elif self._coach.thinking and self._coach.think():
            self._view = None

    # The view

    @property
    def view(self) -> BoardView:
        """The same object for as long as nothing has changed."""
        if self._view is None:
            file = self._files.view if self._files else None
            self._view = self._viewer.view(self._display, self._settings, self._paused, file)
        return self._view
