"""One board in a page. Events come in with their time; an update says what to show and when to
call again. Nothing here needs a browser, so tests and the build run it as it is.
"""

import json
from collections.abc import Callable, Mapping
from functools import partial
from time import perf_counter
from typing import NamedTuple

from app import languages
from app.catalogue import BOARDS
from app.commands import Notify
from app.controller import Controller
from app.options import canonical_name, read_options
from app.storage.site import Storage
from app.storage.store import Device, MemoryStore
from scenes.kit.shapes import Shape
from stage.controls import Controls
from stage.director import Director
from stage.early import EarlyInput
from stage.environment import Environment, device_with
from stage.network_wait import NetworkWait
from stage.page_parts import PageParts
from stage.panels.page import Page
from stage.recoloured_words import wording_for

THINKING_SLICE_S = 0.008
NEXT_FRAME = 0
GESTURES = ("release", "early", "key", "activate", "action")


class Update(NamedTuple):
    page: dict[str, object]
    """The parts of the page that changed, and any effects."""
    shapes: list[Shape] | None
    wake_in_ms: float | None
    """When to send `frame`: 0 for the next animation frame, None for no need."""
    thinking: bool
    """Send `think` as soon as the browser has had its turn."""


class Stage:
    def __init__(
        self,
        board_name: str,
        options: Mapping[str, str],
        link: Mapping[str, str],
        environment: Environment,
        device: Device | None = None,
        now: float = 0,
    ) -> None:
        """`options` belong to the page. Those of `link`, from the address, override them."""
        board = BOARDS[board_name]
        chosen = read_options(board, {**options, **link}, environment.entropy)
        self.words = wording_for(
            chosen.lang or languages.closest(environment.languages) or languages.DEFAULT,
            environment,
        )
        if device is None or environment.storage_scope is None:
            device = device_with(MemoryStore(), MemoryStore())
        storage = Storage(device, environment.storage_scope or "", board)
        linked = {canonical_name(name) for name in link} & chosen.accepted
        self.controller = controller = Controller(
            board, chosen, linked, storage, environment.opened_anew
        )
        self._controls = Controls(controller, self.words, environment, chosen.lang)
        controller.handle(_motion(environment.reduced_motion))
        self.director = Director(controller, self.words.say, environment)
        self._parts = PageParts(controller, self.director, self._controls)
        self._now = now
        self._network_wait = NetworkWait()
        self._visible = True
        self._reduced = environment.reduced_motion
        self.director.reduce_motion(self._reduced)
        hands = self.director.hands
        self._handlers: dict[str, Callable[..., None]] = {
            "think": self._on_think,
            "move": self._on_move,
            "press": hands.press,
            "release": hands.release,
            "leave": hands.leave,
            "key": hands.key,
            "activate": hands.activate,
            "focus": hands.focus,
            "blur": hands.blur,
            "resize": self.director.resize,
            "visible": self._on_visible,
            "motion": self._on_motion,
            "theme": self._on_theme,
            "look": self._on_look,
            "language": self._on_language,
            "pause": lambda on: controller.handle(Notify.PAUSED if on else Notify.UNPAUSED),
            "button": partial(controller.handle, Notify.BUTTON),
            "stored": partial(controller.handle, Notify.STORE_CHANGED),
            "no-pack": self._on_no_pack,
            "file": self._controls.open_file,
            "action": self._on_action,
        }
        early = EarlyInput(controller, self.director, self._handlers, chosen, linked)
        self._handlers["early"] = early.handle

    def handle(self, event: str, now: float, *arguments: object) -> Update:
        """`now` is in ms. A `frame` needs no handler: it only says that time has passed."""
        elapsed_ms, self._now = max(0, now - self._now), max(now, self._now)
        controller, director = self.controller, self.director
        self._controls.gesture_seen |= event in GESTURES
        before = controller.view
        # What was done before Python was up lands on the moment that the poster showed.
        if self._running and event != "early":
            controller.run_clock(elapsed_ms, self._visible)
            director.advance(elapsed_ms)
        # Showing a move is work enough for one task, so the next slice waits its turn.
        waits = event == "think" and controller.view is not before
        if not waits:
            self.hear(event, *arguments)
        director.animated = self._visible and not (controller.view.paused or self._reduced)
        if self._running and controller.view.stills:
            director.play_what_is_due()
        director.follow()
        drawing = event == "frame" and director.needs_drawing and self._visible
        shapes = director.draw() if drawing else None
        thinking = controller.wants_to_think(self._running)
        if not thinking:
            self._network_wait.rest()
        return Update(self._parts.changes(), shapes, self._wake_in_ms(), thinking)

    def hear(self, event: str, *arguments: object) -> None:
        """What comes of it is in the next update."""
        if handler := self._handlers.get(event):
            handler(*arguments)

    @property
    def page(self) -> Page:
        return self._controls.page

    def close(self, now: float) -> None:
        """Frees the board at once. Left to the collector, hundreds would pile up first."""
        self.handle("visible", now, False)
        # Both hold methods of their owners.
        self._handlers.clear()
        vars(self.director.scene).clear()

    @property
    def _running(self) -> bool:
        """A game goes on while its player scrolls to the controls; a showcase board waits."""
        view = self.controller.view
        return not view.paused and (self._visible or view.board.is_game)

    def _wake_in_ms(self) -> float | None:
        director = self.director
        if director.moving or (director.needs_drawing and self._visible):
            return NEXT_FRAME
        if not self._running:
            return None
        times, seat = self.controller.clocks
        control = self.controller.view.table.time
        shown = self._visible and (control or self._controls.environment.ui == "full")
        tick_ms = times.next_second_in_ms(seat, control) if seat is not None and shown else None
        waits = (director.due_in_ms, tick_ms)
        return min((max(1, wait) for wait in waits if wait is not None), default=None)

    def _on_think(self) -> None:
        controller, running = self.controller, self._running
        position = controller.view.table.match.position
        self._network_wait.hold(controller.network_wanted(running), position, self._now)
        deadline = perf_counter() + THINKING_SLICE_S
        while perf_counter() < deadline and controller.wants_to_think(running):
            controller.think(running)

    def _on_no_pack(self, event: str = "") -> None:
        if event == "think":
            self._network_wait.give_up()
        else:
            self.controller.handle(Notify.PACK_MISSING)

    def _on_move(self, x: float, y: float, touch: bool) -> None:
        if touch or not self.controller.view.paused:
            self.director.hands.move(x, y, touch)

    def _on_visible(self, visible: bool) -> None:
        # A page that was put to sleep has missed other tabs' news.
        if visible != self._visible or not visible:
            self.controller.handle(Notify.STORE_CHANGED if visible else Notify.LEAVING)
        self._visible = visible

    def _on_motion(self, reduced: bool) -> None:
        self._reduced = reduced
        self.controller.handle(_motion(reduced))
        self.director.reduce_motion(reduced)
        self._parts.lay_out_anew()

    def _on_theme(self, theme: str, choice: str | None = None) -> None:
        self._restyle(self._controls.environment._replace(theme=theme, theme_choice=choice))

    def _on_look(self, fields: str) -> None:
        self._restyle(self._controls.environment._replace(**json.loads(fields)))

    def _on_language(self, code: str) -> None:
        self._restyle(self._controls.environment, code)

    def _restyle(self, environment: Environment, language: str | None = None) -> None:
        self._controls.environment = environment
        words = wording_for(language or self.words.code, environment)
        if language or type(words) is not type(self.words):
            self.words = self._controls.words = words
            self._parts.reword()
        self.director.restyle(self.words.say, environment)

    def _on_action(self, action: str, value: str) -> None:
        self._controls.act(action, value)
        self._parts.resend_controls()


def _motion(reduced: bool) -> Notify:
    return Notify.MOTION_REDUCED if reduced else Notify.MOTION_ALLOWED
