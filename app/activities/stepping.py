"""A search from the position on the board, which plays by itself or is stepped through by hand.

Its table has no opponent, and is for setting up a position, so nothing of it is stored.
"""

from typing import Any, cast

from app.activities.self_play import IDLE_MS
from app.catalogue import Board
from app.commands import ActivityCommand, Begin, Command, GoTo, Notify, Tap, Walk
from app.events import Change, Event
from app.options import Autoplay, Options
from app.table.dealer import Dealer
from app.table.seats import Author, Seating
from app.table.state import TableState
from game.stepping.search import Search
from scenes.stepping.place import Place
from scenes.stepping.scene import SteppingScene, board_of

LINGERS_MS = 5000
"""At the end, before a board that plays unasked starts again."""


class Stepping:
    def __init__(self, board: Board, options: Options, dealer: Dealer) -> None:
        self._board, self._options, self._dealer = board, options, dealer
        self._params: Any = options.params
        self._always = options.autoplay is Autoplay.ALWAYS
        self._stills = False
        self._next: Search[Any] | None = None
        """With other parameters. It is shown once it has been worked out."""
        self._last: int | None = None
        """The last step. Boards share a search, so each notes for itself that it is done."""
        self._lay()
        is_given = options.match.moves or options.step is not None
        self._unasked = self._always or not (options.autoplay is Autoplay.OFF or is_given)
        """It plays by itself, over and over."""
        self._playing, self._due_ms = self._unasked, float(IDLE_MS)

    def _lay(self) -> None:
        self.table = self._dealer.table(TableState.of(self._options.match, Seating(), Author.LINK))
        self._left_at: dict[tuple[int, ...], int] = {}
        """By moves, the step that a tap took the board away from, perhaps by accident."""
        self._search_anew()
        self._go_to(self._options.step or 0)

    @property
    def playing(self) -> bool:
        return self._playing and not self._stills

    @property
    def place(self) -> Place:
        seed = self._options.seed
        options = {"step": str(self._step)} if self._step else {}
        if seed != self._board.seed:
            options["seed"] = str(seed)
        return Place(self._search, self._step, self._last, options)

    # Commands

    def answer(self, command: Command) -> list[Event] | None:
        """None for a command that is somebody else's."""
        match command:
            case Notify.MOTION_REDUCED | Notify.MOTION_ALLOWED:
                self._stills = command is Notify.MOTION_REDUCED
                return None
            case Notify.BUTTON if not self.playing:
                self._press_play()
                return [Change.REDRAW]
            case Tap(None):
                return []
            case Walk.EARLIER | Walk.LATER:
                self._go_to(self._step + (1 if command is Walk.LATER else -1))
            case GoTo(step):
                self._go_to(step)
            case Begin.RESET:
                self._lay()
            case Tap() | Walk.UNDO:
                return self._set_up(command)
            case _:
                return [] if isinstance(command, ActivityCommand) else None
        self._stand_still()
        return [Change.REDRAW]

    def _press_play(self) -> None:
        was_at_the_end = self._is_at_the_end
        self._go_to(0 if was_at_the_end else self._step + 1)
        self._playing = not (self._stills or self._is_at_the_end)
        self._due_ms = self._params.step_ms

    def _set_up(self, command: Tap | Walk) -> list[Event]:
        before = self.table.view.match
        events = self.table.handle(command)
        if (now := self.table.view.match) != before:
            self._left_at[before.moves] = self._step
            self._search_anew()
            self._go_to(self._left_at.get(now.moves, 0) if command is Walk.UNDO else 0)
        self._stand_still()
        return events

    def _stand_still(self) -> None:
        self._playing, self._unasked, self._due_ms = False, self._always, IDLE_MS

    def tune(self, params: Any) -> None:
        """The step stays, and so does the end, where two searches are best compared."""
        self._params = params
        search = self._search_for_the_table()
        self._next = None if search is self._search else search
        self._due_ms = min(self._due_ms, params.step_ms)

    # The search

    def _search_for_the_table(self) -> Search[Any]:
        scene = cast(SteppingScene[Any], self._board.scene)
        board = board_of(self.table.view.match.position)
        return scene.search(board, self._params, self._options.seed)

    def _search_anew(self) -> None:
        self._search, self._step = self._search_for_the_table(), 0
        self._next = self._last = None

    @property
    def working(self) -> bool:
        return self._next is not None or self._last is None

    def work(self) -> bool:
        """A millisecond or so of searching. Whether that was the last of it."""
        search = self._next or self._search
        search.work()
        if search.done:
            was_at_the_end = self._step and self._is_at_the_end
            self._search, self._next, self._last = search, None, len(search.moments) - 1
            self._step = self._last if was_at_the_end else min(self._step, self._last)
        return search.done

    def _go_to(self, step: int) -> None:
        while step > 0 and self.working:
            self.work()
        self._step = max(0, min(step, self._last or 0))

    @property
    def _is_at_the_end(self) -> bool:
        return self._step == self._last

    # Time

    @property
    def due_in_ms(self) -> float | None:
        """How soon something happens by itself, if anything will."""
        return self._due_ms if (self._playing or self._always) and not self._stills else None

    def advance(self, ms: float) -> list[Event]:
        if self.due_in_ms is None:
            return []
        self._due_ms -= ms
        if self._due_ms > 0:
            return []
        self._press_play()
        if self._is_at_the_end and self._unasked:
            self._playing, self._due_ms = True, LINGERS_MS
        return [Change.REDRAW]
