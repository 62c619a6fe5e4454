"""What a person saw and did while the poster showed, before Python had started."""

from collections.abc import Callable, Collection, Mapping
from math import ceil
from typing import Any

from app.controller import Controller
from app.options import Options
from scenes.kit.motion import TICK_MS
from stage.director import Director


def ticks_to_first_move(controller: Controller) -> int:
    return ceil((controller.due_in_ms or 0) / TICK_MS)


class EarlyInput:
    def __init__(
        self,
        controller: Controller,
        director: Director,
        handlers: Mapping[str, Callable[..., None]],
        chosen: Options,
        linked: Collection[str],
    ) -> None:
        self._controller, self._director, self._handlers = controller, director, handlers
        self._chosen, self._linked = chosen, linked
        self._opened_on = controller.view
        self._seen = True
        self._waited_for_touch = False

    def handle(self, event: str, *arguments: Any) -> None:
        if event == "poster":
            self._seen, self._waited_for_touch = arguments
        elif event == "loop":
            self._catch_up(*arguments)
        elif event == "tap":
            self._tap(*arguments)
        elif event == "button" or self._as_asked or str(arguments[0]).startswith("tune:"):
            self._handlers[event](*arguments)
        self._director.needs_drawing = True

    @property
    def _as_asked(self) -> bool:
        """If not, as in a stored game, whatever was done was done blind."""
        view, chosen = self._opened_on, self._chosen
        if view.puzzle:
            asked = view.puzzle.number == chosen.puzzle and "puzzle" not in self._linked
            return asked and self._seen
        if view.table.self_playing:
            return True
        return view.table.history.line == chosen.match and "moves" not in self._linked

    def _catch_up(self, tick: int) -> None:
        """To where the loop was. Its ticks are counted from the first move."""
        controller, director = self._controller, self._director
        view = controller.view
        if view.stills or view.table.match.moves or view.table.history.line.moves:
            return
        director.animated = True
        for _ in range(ticks_to_first_move(controller) + int(tick)):
            director.advance(TICK_MS)

    def _tap(self, x: float, y: float, touch: bool) -> None:
        if not self._as_asked:
            return
        hands, cell = self._director.hands, self._director.scene.cell_at(x, y)
        if self._waited_for_touch and cell is not None:
            # They have waited for this tap, so it does more than aim.
            hands.activate(cell)
        else:
            hands.press(x, y, touch)
            hands.release(x, y, touch)
            hands.leave()
