"""One board in a page. Events come in with their time; an update says what to show and when to
call again. Nothing here needs a browser, so tests and the build run it as it is.
"""

from collections.abc import Mapping
from time import perf_counter
from typing import NamedTuple

from app import languages
from app.catalogue import BOARDS
from app.lessons import CoachedPlay
from app.options import canonical_name, read_options
from app.showcase import Showcase
from app.sitting import Sitting
from app.storage.archive import Archive, MemoryStore, Store
from app.wording import Wording
from game.match import Match
from game.phrase import Phrase
from scenes.kit.shapes import Shape
from stage.announcer import announce
from stage.director import Director
from stage.environment import Environment
from stage.narrator import Narrator
from stage.panels.base import Panel
from stage.panels.card import CardPanel
from stage.panels.game import GamePanel

THINKING_SLICE_S = 0.008
NEXT_FRAME = 0
GESTURES = ("release", "early_tap", "key", "activate", "action")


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
        store: Store | None = None,
        now: float = 0,
    ) -> None:
        """`options` belong to the page. Those of `link`, from the address, override them."""
        board = BOARDS[board_name]
        chosen = read_options(board, {**options, **link}, environment.entropy)
        self.words = Wording(
            chosen.lang or languages.closest(environment.languages) or languages.DEFAULT
        )
        self.panel: Panel
        if board.is_game:
            scope = environment.storage_scope
            archive = Archive(store if store and scope else MemoryStore(), scope or "")
            linked = {canonical_name(name) for name in link} & chosen.accepted
            self.panel = GamePanel(
                CoachedPlay(board, chosen, linked, archive), self.words, environment
            )
        else:
            self.panel = CardPanel(Showcase(board, chosen), self.words, environment)
        self.sitting: Sitting = self.panel.sitting
        self.sitting.reduce_motion(environment.reduced_motion)
        self.director = Director(self.sitting, self.words.say, environment.css_width)
        self.paused = False
        self.visible = True
        self._now = now
        self._narrator = Narrator(self.sitting, self.words)
        self.sitting.table.on_move.append(self._announce)
        self._sent: dict[str, object] = {}
        self._described: tuple[object, ...] = ()
        self._narrated: tuple[object, ...] = ()
        self._on_motion(environment.reduced_motion)

    def handle(self, event: str, now: float, *arguments: object) -> Update:
        """Run `_on_<event>` at time `now`, in ms."""
        elapsed_ms, self._now = max(0, now - self._now), max(now, self._now)
        director = self.director
        self.panel.gesture_seen |= event in GESTURES
        if self._running:
            self.sitting.elapse(elapsed_ms)
            director.advance(elapsed_ms)
        getattr(self, f"_on_{event}")(*arguments)
        director.animated = self.visible and not (self.paused or self._reduced)
        if self._running and self._steps_stills:
            director.play_what_is_due()
        director.follow()
        drawing = event == "frame" and director.needs_drawing and self.visible
        shapes = director.draw() if drawing else None
        thinking = self.sitting.next_thought(self._running) is not None
        return Update(self._page_changes(), shapes, self._wake_in_ms(), thinking)

    @property
    def _running(self) -> bool:
        """A game goes on while its player scrolls to the controls; a showcase board waits."""
        return not self.paused and (self.visible or self.sitting.board.is_game)

    @property
    def _steps_stills(self) -> bool:
        return self._reduced and isinstance(self.sitting, Showcase)

    def _wake_in_ms(self) -> float | None:
        director = self.director
        if director.moving or (director.needs_drawing and self.visible):
            return NEXT_FRAME
        if not self._running:
            return None
        waits = (director.due_in_ms, self.sitting.clock_ticks_in_ms if self.visible else None)
        return min((max(1, wait) for wait in waits if wait is not None), default=None)

    def _page_changes(self) -> dict[str, object]:
        scene, panel, words = self.director.scene, self.panel, self.words
        parts: dict[str, object] = {}
        described = scene, scene.view, self.sitting.state
        if described != self._described:
            self._described = described
            title = Phrase(f"{self.sitting.board.name}.title")
            parts["language"] = words.code
            parts["label"] = words("stage.label", title=title)
            parts["square"] = self.sitting.shown_on.is_game
            parts["grid"] = self._narrator.grid(scene)
            parts["notices"] = panel.notices()
            parts["controls"] = panel.controls()
        narrated = *described, scene.hand._replace(point=None), self.paused
        if narrated != self._narrated or parts:
            self._narrated = narrated
            parts["status"] = self._narrator.status_line(scene, self.paused)
            parts["cursor"] = scene.hand.cursor
            face = "next" if self._steps_stills else "play" if self.paused else "pause"
            parts["button"] = face, words(f"stage.{face}")
        parts["scoreboard"] = panel.scoreboard()
        changes = {
            name: part
            for name, part in parts.items()
            if name not in self._sent or part != self._sent[name]
        }
        self._sent |= changes
        if effects := panel.take_effects():
            changes["effects"] = effects
        return changes

    def _announce(self, match: Match) -> None:
        self.panel.effects += announce(match, self.sitting.table.self_playing)

    def _refresh_page(self) -> None:
        self._described = ()

    def _on_frame(self) -> None:
        """Time has passed, which `handle` has already seen to."""

    def _on_think(self) -> None:
        deadline = perf_counter() + THINKING_SLICE_S
        while perf_counter() < deadline and (think := self.sitting.next_thought(self._running)):
            think()

    def _on_move(self, x: float, y: float, touch: bool) -> None:
        if touch or not self.paused:
            self.director.hands.move(x, y, touch)

    def _on_press(self, x: float, y: float, touch: bool) -> None:
        self.director.hands.press(x, y, touch)

    def _on_release(self, x: float, y: float, touch: bool) -> None:
        self.director.hands.release(x, y, touch)

    def _on_leave(self) -> None:
        self.director.hands.leave()

    def _on_early_tap(self, x: float, y: float, touch: bool) -> None:
        """A tap on the poster. It would be a mistake on a stored game that was not showing."""
        if self.sitting.table.match == self.sitting.options.match or self._steps_stills:
            self._on_press(x, y, touch)
            self._on_release(x, y, touch)
            self._on_leave()
            self.director.needs_drawing = True

    def _on_key(self, name: str) -> None:
        self.director.hands.key(name)

    def _on_activate(self, cell: int) -> None:
        self.director.hands.activate(cell)

    def _on_focus(self, by_keyboard: bool) -> None:
        self.director.hands.focus(by_keyboard)

    def _on_blur(self) -> None:
        self.director.hands.blur()

    def _on_resize(self, css_width: float) -> None:
        self.director.resize(css_width)

    def _on_visible(self, visible: bool) -> None:
        self.visible = visible
        if not visible:
            self.sitting.close()

    def _on_motion(self, reduced: bool) -> None:
        self._reduced = reduced
        self.director.reduce_motion(reduced)
        self.paused = self.paused and not self._steps_stills
        self._refresh_page()

    def _on_pause(self, paused: bool) -> None:
        self.paused = paused and not self._steps_stills

    def _on_button(self) -> None:
        if self._reduced and isinstance(self.sitting, Showcase):
            self.sitting.next_still()
        else:
            self.paused = not self.paused

    def _on_file(self, name: str, data: bytes) -> None:
        if isinstance(self.panel, GamePanel):
            self.panel.open_file(name, data)
            self._refresh_page()

    def _on_action(self, action: str, value: str) -> None:
        self.panel.act(action, value)
        # The control may show a value that was refused, so send it again even if unchanged.
        self._sent.pop("controls", None)
        self._refresh_page()
