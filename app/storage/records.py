"""Wins, losses and draws, for each game and opponent."""

from collections.abc import Mapping
from typing import NamedTuple

from app.options import NO_OPPONENT
from app.storage.archive import Archive, Entry, count
from game.position import Side
from game.search.findings import Level
from game.setup import Game

OPPONENTS = (*Level, NO_OPPONENT)


class Tally(NamedTuple):
    """From the person's view; between two people, from that of the one who starts."""

    won: int = 0
    lost: int = 0
    drawn: int = 0


class Records:
    def __init__(self, archive: Archive, game: Game) -> None:
        self._archive = archive
        self._name = f"records:{game}"

    def tallies(self) -> dict[str, Tally]:
        """By opponent. Read afresh each time, because another tab may have added to them."""
        return self._archive.read(self._name, _parse) or {}

    def add(self, players: Mapping[Side, Level | None], winner: Side | None) -> None:
        person = next((side for side in Side if players[side] is None), None)
        if person is None:
            return
        opponent = players[person.other] or NO_OPPONENT
        tallies = self.tallies()
        won, lost, drawn = tallies.get(opponent, Tally())
        tallies[opponent] = Tally(
            won + (winner is person), lost + (winner is person.other), drawn + (winner is None)
        )
        self._store(tallies)

    def reset(self) -> None:
        self._store({})

    def _store(self, tallies: dict[str, Tally]) -> None:
        entry = {"against": {opponent: tally._asdict() for opponent, tally in tallies.items()}}
        self._archive.write(self._name, entry, _parse)


def _parse(entry: Entry) -> dict[str, Tally]:
    tallies = {
        opponent: Tally(*(count(tally[field]) for field in Tally._fields))
        for opponent, tally in entry["against"].items()
    }
    if not set(tallies) <= set(OPPONENTS):
        raise ValueError("unknown opponent")
    return tallies
