"""What a panel is made from."""

from collections.abc import Mapping
from typing import NamedTuple

from app.text import status
from app.text.wording import Wording
from app.view import BoardView
from game.side import Side
from stage.environment import Environment


class Page(NamedTuple):
    view: BoardView
    words: Wording
    environment: Environment
    language: str | None
    """The one that the board's options ask for."""
    typed_names: Mapping[Side, str]
    """As typed: a field must keep the space after a first name while the rest follows."""
    copied: bool | None
    """Whether the browser would copy, if it has just been asked to."""

    def side_name(self, side: Side) -> str:
        return self.words.say(status.side_name(self.view.scene, side))

    def seat_name(self, number: int) -> str:
        """For a person who has given none."""
        return self.words("player.seat", number=number + 1)
