"""The lab's board: an ordinary stage for two people, set up anew for each unrelated position."""

import json

from app.commands import Ask, Tap
from app.lab.bench import Showing
from app.options import match_options
from app.table.seats import PERSON
from game.phrase import Phrase
from stage.environment import Environment
from stage.stage import Stage, Update

SURROUNDINGS = ("look", "language", "resize", "motion", "visible", "focus")
"""Events that a new stage must hear again."""
POINTING = ("move", "press", "release", "activate")
PLACING_KEYS = ("Enter", " ")
WITH_COORDINATES = "compact"
"""The element is bare, but a bot's author needs to see the cells' names."""


class Easel:
    def __init__(
        self, showing: Showing, language: str | None, environment: Environment, now: float
    ) -> None:
        self._language = {"lang": language} if language else {}
        self._environment = environment._replace(storage_scope=None, ui=WITH_COORDINATES)
        self._surroundings: dict[str, tuple[object, ...]] = {}
        self.showing = showing
        self.stage = self._new_stage(showing, now)

    def show(self, showing: Showing, now: float) -> bool:
        """Whether that is a change."""
        before, self.showing = self.showing, showing
        if showing == before:
            return False
        if not (self._is_plain(before) and self._is_plain(showing) and self._play_on()):
            old, self.stage = self.stage, self._new_stage(showing, now)
            self.stage.director.new_painter = old.director.new_painter
            old.close(now)
        return True

    def handle(self, event: str, now: float, *arguments: object) -> Update:
        if event == "look":
            arguments = (json.dumps(json.loads(str(arguments[0])) | {"ui": WITH_COORDINATES}),)
        places = event in POINTING or (event == "key" and arguments[0] in PLACING_KEYS)
        if event == "early" or (places and not self.showing.takes_moves):
            event, arguments = "leave", ()
        update = self.stage.handle(event, now, *arguments)
        if event in SURROUNDINGS:
            self._surroundings[event] = arguments
        elif event == "blur":
            self._surroundings.pop("focus", None)
        return update

    @staticmethod
    def _is_plain(showing: Showing) -> bool:
        return not showing.reviewed and showing.better is None

    def _play_on(self) -> bool:
        """If the position follows from the one on the board, its moves are seen to be made."""
        controller, wanted = self.stage.controller, self.showing.match
        shown = controller.view.table.match
        if wanted.continues(shown) and len(wanted.moves) <= len(shown.moves) + 2:
            for cell in wanted.moves[len(shown.moves) :]:
                controller.wait_for_effect(False)
                controller.handle(Tap(cell))
        return controller.view.table.match == wanted

    def _new_stage(self, showing: Showing, now: float) -> Stage:
        options = match_options(showing.match) | {"opponent": PERSON, "autoplay": "off"}
        game = showing.match.setup.game
        stage = Stage(game, options | self._language, {}, self._environment, now=now)
        for event, arguments in self._surroundings.items():
            stage.hear(event, *arguments)
        if showing.reviewed:
            stage.controller.handle(Ask.START_REVIEW)
        if showing.better is not None:
            cell = showing.match.grid.name(showing.better)
            stage.controller.point_at(showing.better, Phrase("lab.exercise.better", cell=cell))
        return stage
