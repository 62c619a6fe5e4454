"""Wins, losses and draws. Each game's result has a key of its own, so none is counted twice or
lost to another tab. The records are their sum, less those that a reset has put aside.
"""

from collections.abc import Mapping
from dataclasses import astuple, dataclass

from app.storage.entries import Entries, Entry, count, typed
from app.storage.store import Device
from app.table.seats import PERSON
from game.files.record import clean_name
from game.search.findings import Level

Who = str | int
"""A person's name, or without one the number of their seat."""
Rivals = str | tuple[Who, Who]
"""A level that was played against, or two people. `PERSON` is format 1's count by colour."""


@dataclass(frozen=True)
class Tally:
    """From the person's view; between two people, from that of the first of the pair."""

    won: int = 0
    lost: int = 0
    drawn: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.won + other.won, self.lost + other.lost, self.drawn + other.drawn)


Credit = Mapping[Rivals, Tally]


class Scores:
    def __init__(self, entries: Entries, device: Device, game: str) -> None:
        self._entries = entries
        self._device = device
        self._results, self._resets = f"result:{game}:", f"reset:{game}:"

    def add(self, game_id: str, credit: Credit) -> None:
        """Unless that game has been counted."""
        name = self._results + game_id
        if self._entries.read(name, parse_result) is None:
            tallies = [[rivals, *astuple(tally)] for rivals, tally in credit.items()]
            self._entries.write(name, {"tallies": tallies}, parse_result)

    def tallies(self) -> dict[Rivals, Tally]:
        totals: dict[Rivals, Tally] = {}
        for credit in self._counted().values():
            for rivals, tally in credit.items():
                totals[rivals] = totals.get(rivals, Tally()) + tally
        return totals

    def reset(self) -> None:
        if self.tallies():
            order = f"{self._device.now_ms():015}-{self._device.new_id()}"
            self._entries.add(self._resets + order, {"results": sorted(self._counted())})

    @property
    def can_undo_reset(self) -> bool:
        return bool(self._all_resets())

    def undo_reset(self) -> None:
        if resets := self._all_resets():
            self._entries.remove(max(resets))

    def count_again(self, game_ids: set[str]) -> None:
        """Whatever has reset them."""
        for name, put_aside in self._all_resets().items():
            if not put_aside - game_ids:
                self._entries.remove(name)
            elif put_aside & game_ids:
                self._entries.write(name, {"results": sorted(put_aside - game_ids)}, parse_reset)

    def counted_ids(self) -> set[str]:
        return set(self._counted())

    def _all_resets(self) -> dict[str, frozenset[str]]:
        return self._entries.read_all(self._resets, parse_reset)

    def _counted(self) -> dict[str, Credit]:
        put_aside = frozenset[str]().union(*self._all_resets().values())
        results = self._entries.read_all(self._results, parse_result)
        by_id = {name.removeprefix(self._results): credit for name, credit in results.items()}
        return {game_id: credit for game_id, credit in by_id.items() if game_id not in put_aside}


def parse_result(entry: Entry) -> Credit:
    return {
        _rivals(rivals): Tally(count(won), count(lost), count(drawn))
        for rivals, won, lost, drawn in typed(entry["tallies"], list)
    }


def parse_reset(entry: Entry) -> frozenset[str]:
    return frozenset(typed(game_id, str) for game_id in typed(entry["results"], list))


def _rivals(stored: object) -> Rivals:
    if isinstance(stored, str):
        return stored if stored == PERSON else Level(stored).value
    one, other = (
        clean_name(who) if isinstance(who, str) else count(who, most=1)
        for who in typed(stored, list)
    )
    return one, other
