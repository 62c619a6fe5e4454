"""What a scene is told: the state of the table, and where the person's hand is."""

from typing import NamedTuple

from game.match import Match
from game.rules.base import Refusal
from scenes.kit.shapes import Point


class Refused(NamedTuple):
    cell: int
    why: Refusal
    serial: int
    """Differs each time, so that a second tap on the same cell nudges again."""


class Look(NamedTuple):
    """The person's choices about how a game is drawn."""

    black_and_white: bool = False
    move_numbers: bool = False


class View(NamedTuple):
    match: Match
    person_to_move: bool = True
    computer_moved: bool = False
    """The last move was the computer's."""
    self_playing: bool = False
    held: int | None = None
    """A tap that waits for its turn."""
    refused: Refused | None = None
    look: Look = Look()


class Hand(NamedTuple):
    point: Point | None = None
    """The mouse, or a finger while it is down, in stage coordinates."""
    cell: int | None = None
    """The cell pointed at: by mouse, by the keyboard's cursor, or by a first touch."""
    pressed: bool = False
    aiming: bool = False
    """A first touch chose `cell`, and a second one there will play it."""
    cursor: int | None = None
    """The keyboard's cursor, while the canvas has focus."""
