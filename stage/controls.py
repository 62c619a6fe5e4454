"""Between the controls and the controller: actions become commands, and events become effects."""

from app.commands import Rename
from app.controller import Controller
from app.events import Change, Event, Moved
from app.text.wording import Wording
from game.side import Side
from stage import effects, sounds
from stage.actions import command_for, command_for_file
from stage.announcer import announce
from stage.effects import Effect
from stage.environment import Environment
from stage.exports import export_for
from stage.panels.page import Page

SEEN_ON_THE_BOARD = ("hint", "lens", "show-mistake", "try-again", "next-puzzle", "resume", "paste")
TEXT_FORMS = ("type", "paste")


class Controls:
    def __init__(
        self, controller: Controller, words: Wording, environment: Environment, language: str | None
    ) -> None:
        """`language` is the one that the board's options ask for."""
        self.gesture_seen = False
        self._controller, self.words, self.environment = controller, words, environment
        self._language = language
        self._effects: list[Effect] = []
        self._typed_names: dict[Side, str] = {}
        self._copied: bool | None = None
        remembers = environment.storage_scope is not None
        self._link_in_address = remembers and controller.view.board.is_game
        self._linked_puzzle = controller.view.puzzle and controller.view.puzzle.number
        self._may_ask_to_last = remembers and controller.view.board.is_game

    @property
    def page(self) -> Page:
        return Page(
            self._controller.view,
            self.words,
            self.environment,
            self._language,
            self._typed_names,
            self._copied,
        )

    def act(self, action: str, value: str) -> None:
        self._copied = bool(value) if action == "copied" else None
        if command := command_for(action, value):
            self._controller.handle(command)
            self._after(action.partition(":")[0])
            if isinstance(command, Rename):
                self._typed_names = self._typed_names | {command.side: value}
        elif effect := export_for(action, self.page, self._controller.backup):
            self._effects.append(effect)

    def open_file(self, action: str, name: str, data: bytes) -> None:
        self._controller.handle(command_for_file(action, name, data))
        self._effects.append(effects.reveal_board())

    def _after(self, action: str) -> None:
        notices = self._controller.view.notices
        refused = any(notice.phrase.key.startswith("error.") for notice in notices)
        if action in TEXT_FORMS and not refused:
            self._effects.append(effects.clear_field(action))
        if action in SEEN_ON_THE_BOARD:
            self._effects.append(effects.reveal_board())

    def take_effects(self) -> list[Effect]:
        for event in self._controller.take_events():
            self._hear(event)
        taken, self._effects = self._effects, []
        return taken

    def _hear(self, event: Event) -> None:
        view = self._controller.view
        puzzle = view.puzzle and view.puzzle.number
        if isinstance(event, Moved):
            self._effects += announce(event.match, event.self_play)
            heard = view.board.is_game and view.settings.sound and self.gesture_seen
            if heard and None in view.seating.players and not event.self_play:
                self._effects.append(effects.sound(sounds.for_move(event.match, view.seating)))
        elif event is Change.UNPAUSED:
            self._effects.append(effects.unpaused())
        elif event is Change.KEPT and self._may_ask_to_last:
            self._may_ask_to_last = False
            self._effects.append(effects.ask_for_lasting_storage())
        elif self._link_in_address and (event is Change.SAVED or puzzle != self._linked_puzzle):
            # Left in the address, it would open again on reload, in place of the game since played.
            self._link_in_address = False
            self._effects.append(effects.forget_fragment())
