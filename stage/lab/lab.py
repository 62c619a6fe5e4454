"""The lab in a page. To the browser it is a stage, with a few more events and effects."""

from collections.abc import Callable, Mapping

from app.bots.asking import Fault
from app.lab.library import Library
from app.lab.shelf import Shelf
from app.storage.store import Device
from game.phrase import Phrase
from stage.director import Director
from stage.effects import Effect
from stage.environment import Environment
from stage.lab import effects
from stage.lab.controls import Controls
from stage.lab.desk import LabPage
from stage.lab.easel import Easel
from stage.lab.panels.layout import regions
from stage.stage import Update

SHOWN_EVERY_MS = 250
"""While bots run. A match of quick ones makes hundreds of moves a second."""
UNHURRIED = ("reply", "frame", "think")
FOR_THE_REVIEW = ("go-to", "step", "show-mistake")


class Lab:
    def __init__(
        self,
        library: Library,
        _board: str,
        _options: Mapping[str, str],
        link: Mapping[str, str],
        environment: Environment,
        device: Device,
        now: float = 0,
    ) -> None:
        self.shelf = Shelf(device, environment.storage_scope or "")
        self._controls = Controls(self.shelf, library, link, environment)
        self.bench = self._controls.bench
        self.easel = Easel(self.bench.showing, link.get("lang"), environment, now)
        self._library = library
        self._sent: dict[str, object] = {}
        self._shown_at, self._is_stale = now, True
        self._last = Update({}, None, None, False)
        self._handlers: dict[str, Callable[..., None]] = {
            "edit": self._on_edit,
            "reply": self.bench.hear,
            "printed": self.bench.overhear,
            "gave-up": self._on_gave_up,
            "python-up": lambda: self._note(python_is_up=True),
            "no-python": self._on_no_python,
            "stored": self._catch_up,
            "file": lambda _, name, data: self._controls.open_file(name, data),
            "action": self._on_action,
        }

    @property
    def director(self) -> Director:
        return self.easel.stage.director

    def handle(self, event: str, now: float, *arguments: object) -> Update:
        hurried = event not in UNHURRIED or now - self._shown_at >= SHOWN_EVERY_MS
        if event == "visible" and arguments[0]:
            self._catch_up()
        if handler := self._handlers.get(event):
            handler(*arguments)
            self.bench.follow_the_shelf()
            self._is_stale = True
        hurried |= self.bench.errand is None
        if handler and not hurried:
            update = self._last._replace(page={}, shapes=None)
        else:
            update = self._on_the_board("lab" if handler else event, now, arguments, hurried)
        asked = [*update.page.get("effects", []), *self._for_the_bots()]  # type: ignore[misc]
        if self._is_stale and hurried:
            asked += self._changes()
            self._shown_at, self._is_stale = now, False
        asked += self._controls.effects
        self._controls.effects, self._last = [], update
        # The lab has controls of its own.
        page = {name: [] if name == "controls" else part for name, part in update.page.items()}
        wake_in_ms = update.wake_in_ms
        if self._is_stale and wake_in_ms is None:
            wake_in_ms = SHOWN_EVERY_MS
        return update._replace(
            page=page | {"effects": asked} if asked else page, wake_in_ms=wake_in_ms
        )

    def close(self, now: float) -> None:
        self.easel.stage.close(now)
        self._handlers.clear()

    def _on_the_board(
        self, event: str, now: float, arguments: tuple[object, ...], hurried: bool
    ) -> Update:
        easel = self.easel
        if hurried:
            easel.show(self.bench.showing, now)
        before = easel.stage.page
        update = easel.handle(event, now, *arguments)
        after = easel.stage.page
        self._is_stale |= after.words is not before.words or after.view is not before.view
        match = after.view.table.match
        if easel.showing.takes_moves and match != easel.showing.match:
            self._note(refusal=None, no_python=None)
            self.bench.go_to(match)
            easel.show(self.bench.showing, now)
        return update

    def _for_the_bots(self) -> list[Effect]:
        asked = []
        if self._is_new("restarts", self.bench.restarts):
            self._note(python_is_up=False)
            asked.append(effects.restart_python())
        if self.bench.errand and (call := self.bench.errand.take_call()):
            asked.append(effects.call(call))
        return asked

    def _changes(self) -> list[Effect]:
        program = self.shelf.current
        page = LabPage(self.easel.stage.page, self.shelf, self.bench, self._controls.desk)
        asked = []
        if self._is_new("editor", (program.id, program.source)):
            asked.append(effects.edit(program))
        label = page.words("lab.editor", name=program.file)
        dress = effects.dress_editor(label, self.bench.transcript.line_at_fault(program.bot))
        if self._is_new("dress", dress) or asked:
            asked.append(dress)
        shown = {name: part for name, part in regions(page).items() if self._is_new(name, part)}
        return [*asked, effects.show(shown)] if shown else asked

    def _is_new(self, name: str, part: object) -> bool:
        is_new, self._sent[name] = self._sent.get(name) != part, part
        return is_new

    def _note(self, **changes: object) -> None:
        self._controls.desk = self._controls.desk._replace(**changes)  # type: ignore[arg-type]

    def _on_action(self, action: str, value: str) -> None:
        name, _, detail = action.partition(":")
        stage = self.easel.stage
        table = stage.controller.view.table
        if name in FOR_THE_REVIEW and self.easel.showing.reviewed:
            stage.hear("action", action, value)
        elif name in ("step-here", "try-again"):
            before = table.history.line.rewound(int(detail) - 1) if detail.isdigit() else None
            self.bench.step_from(before or table.match)
            self._controls.effects.append(effects.focus("#run"))
        else:
            self._controls.act(action, value)

    def _on_edit(self, program_id: str, source: str) -> None:
        self._sent["editor"] = program_id, source
        if not self.shelf.edit(program_id, source):
            self._controls.say(Phrase("lab.notice.forked", name=self.shelf.current.file))

    def _on_gave_up(self, fault: str) -> None:
        self._note(python_is_up=False)
        self.bench.hear(Fault(fault))

    def _on_no_python(self, key: str, name: str) -> None:
        self.bench.abandon()
        why = Phrase("lab.no-python.blocked" if key == "blocked" else f"loader.{key}", name=name)
        self._note(python_is_up=False, no_python=why)

    def _catch_up(self) -> None:
        self.shelf.catch_up()
        self.shelf.settle(self._library.new())
        self.bench.follow_the_shelf()
        self._is_stale = True
