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
FRIEND = "link"
"""A person elsewhere, whose moves come by link: `opponent=link`."""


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
    by_link: bool = False
    """A friend elsewhere."""

    @property
    def is_here(self) -> bool:
        """A person at this board."""
        return self.player is None and not self.by_link

    def may_be(self, other: "Seat") -> bool:
        """The same player, though one of the two may lack the name."""
        names_agree = self.name == other.name or not (self.name and other.name)
        return names_agree and (self.player, self.by_link) == (other.player, other.by_link)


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

    @property
    def friend(self) -> Side | None:
        """The side that is played by link."""
        return next((side for side in Side if self.at(side).by_link), None)

    def is_alone_here(self, side: Side) -> bool:
        """That side is the one person at this board, whom the page calls "You"."""
        return self.at(side).is_here and not self.at(side.other).is_here

    def without_link(self) -> "Seating":
        one, other = (replace(seat, by_link=False) for seat in self.seats)
        return replace(self, seats=(one, other))

    def swapped(self) -> "Seating":
        return replace(self, starter=1 - self.starter)

    def with_first_seat_as(self, side: Side) -> "Seating":
        return replace(self, starter=int(side is Side.SECOND))

    def with_player(self, number: int, player: Player) -> "Seating":
        """A friend by link plays only against a person here."""
        seating = self.without_link() if player else self
        return seating._with(number, Seat(player, self.seats[number].name))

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
