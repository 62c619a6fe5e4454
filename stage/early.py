"""What a person did while the poster showed, before Python had started."""

from collections.abc import Callable, Collection, Mapping

from app.controller import Controller
from app.options import Options
from stage.director import Director


class EarlyInput:
    def __init__(
        self,
        controller: Controller,
        director: Director,
        handlers: Mapping[str, Callable[..., None]],
        chosen: Options,
        linked: Collection[str],
    ) -> None:
        self._director, self._handlers = director, handlers
        line = controller.view.table.history.line
        self._poster_was_true = not line.moves or (line == chosen.match and "moves" not in linked)

    def handle(self, event: str, *arguments: str) -> None:
        """On a game that the poster did not show, a tap was blind."""
        tunes = event == "action" and arguments[0].startswith("tune:")
        if self._poster_was_true or event == "button" or tunes:
            for step in ("press", "release") if event == "tap" else (event,):
                self._handlers[step](*arguments)
            self._director.hands.leave()
            self._director.needs_drawing = True
