"""How the lab's own controls stand, and all that its panels are made from."""

from enum import StrEnum
from typing import NamedTuple

from app.lab.bench import Bench
from app.lab.shelf import Shelf
from app.text.wording import Wording
from game.phrase import Phrase
from stage.desk import Handover
from stage.panels.page import Page


class Drawer(StrEnum):
    NEW = "new"
    RENAME = "rename"
    SHARE = "share"


class Desk(NamedTuple):
    drawer: Drawer | None = None
    notice: Phrase | None = None
    """By the editor."""
    just_deleted: str | None = None
    handover: Handover | None = None
    refusal: Phrase | None = None
    """Of the moves that were typed."""
    python_is_up: bool = False
    no_python: Phrase | None = None
    """Why the bots' Python could not be started."""


class LabPage(NamedTuple):
    board: Page
    shelf: Shelf
    bench: Bench
    desk: Desk

    @property
    def words(self) -> Wording:
        return self.board.words
