"""Who plays. A seat is an identity, and a seating gives each seat a colour."""

from dataclasses import dataclass, replace
from enum import StrEnum

from game.files.record import Names
from game.scripts import Script
from game.search.findings import Level
from game.side import Side

Computer = Level | Script
Player = Computer | None
"""A search at some level, a script, or None for a person."""

PERSON = "none"
"""A person as options and storage spell it: `opponent=none`."""


class Author(StrEnum):
    """Who made a move, as its letter in the game's tree."""

    PERSON = "p"
    EASY = "e"
    MEDIUM = "m"
    HARD = "h"
    BEST = "b"
    SCRIPT = "s"
    """Also any move of a board that was playing itself."""
    LINK = "l"
    FILE = "f"

    @staticmethod
    def of(player: Player) -> "Author":
        if isinstance(player, Level):
            return Author[player.name]
        return Author.SCRIPT if player else Author.PERSON

    @property
    def level(self) -> Level | None:
        return Level.__members__.get(self.name)


@dataclass(frozen=True)
class Seat:
    player: Player = None
    name: str = ""


@dataclass(frozen=True)
class Seating:
    seats: tuple[Seat, Seat] = (Seat(), Seat())
    starter: int = 0
    """The number of the seat that has the first side."""

    def number(self, side: Side) -> int:
        return self.starter if side is Side.FIRST else 1 - self.starter

    def at(self, side: Side) -> Seat:
        return self.seats[self.number(side)]

    @property
    def players(self) -> tuple[Player, Player]:
        """By side."""
        return self.at(Side.FIRST).player, self.at(Side.SECOND).player

    @property
    def names(self) -> Names:
        """By side."""
        return self.at(Side.FIRST).name, self.at(Side.SECOND).name

    def swapped(self) -> "Seating":
        return replace(self, starter=1 - self.starter)

    def with_player(self, number: int, player: Player) -> "Seating":
        return self._with(number, replace(self.seats[number], player=player))

    def with_name(self, number: int, name: str) -> "Seating":
        return self._with(number, replace(self.seats[number], name=name))

    def with_names(self, names: Names) -> "Seating":
        """By side. An empty one leaves that seat's name as it is."""
        seating = self
        for side, name in zip(Side, names, strict=True):
            seating = seating.with_name(self.number(side), name or self.at(side).name)
        return seating

    def _with(self, number: int, seat: Seat) -> "Seating":
        return replace(self, seats=(self.seats[0], seat) if number else (seat, self.seats[1]))


def player_named(text: str) -> Level | None:
    return None if text == PERSON else Level(text)


def name_of(player: Player) -> str:
    """A script has no name outside its own board, where the best level stands in for it."""
    return player.value if isinstance(player, Level) else Level.BEST.value if player else PERSON
