"""Stored games. Each has an entry of its own, so one never replaces another."""

from typing import NamedTuple

from app.clocks import Clocks
from app.options import NO_OPPONENT
from app.storage.archive import Archive, Entry, count, typed
from game.files.record import NO_NAMES, Names, clean_name
from game.match import Match
from game.notation import move_names, read_moves
from game.search.findings import Level
from game.setup import DEFAULT_SETUPS, Game

Seats = tuple[Level | None, Level | None]


class StoredGame(NamedTuple):
    record: Match
    """With any moves that were taken back."""
    shown: int
    """How many of them are on the board."""
    seats: Seats
    names: Names = NO_NAMES
    clocks: Clocks = Clocks()
    counted: bool = False
    """Its result is in the records already, so undoing and winning again adds nothing."""

    @property
    def in_progress(self) -> bool:
        return bool(self.record.moves) and not self.record.positions[self.shown].over


class Shelf:
    """The stored games of one kind. One of them is this page's own."""

    def __init__(self, archive: Archive, game: Game) -> None:
        self._archive = archive
        self._game = game
        self._own: int | None = None
        self._own_as_stored: StoredGame | None = None
        self._known: dict[str, Match] = {}

    def take_latest(self) -> StoredGame | None:
        number = self._archive.read(f"latest:{self._game}", _parse_latest)
        return None if number is None else self.take(number)

    def take(self, number: int) -> StoredGame | None:
        stored = self._archive.read(self._name(number), self._parse)
        if stored:
            self._own, self._own_as_stored = number, stored
        return stored

    def store(self, game: StoredGame) -> None:
        if self._own is None or not self._still_own():
            self._own = max(self._numbers(), default=0) + 1
        self._write(self._own, game)
        self._archive.write(f"latest:{self._game}", {"number": self._own}, _parse_latest)

    def store_clocks(self, game: StoredGame) -> None:
        """Time alone does not make a game the latest, nor is it worth a second copy."""
        stored = self._own_as_stored
        if self._own is not None and stored and stored.record == game.record and self._still_own():
            self._write(self._own, stored._replace(clocks=game.clocks))

    def let_go(self) -> int | None:
        """Make room for another game. One in progress is kept, and its number returned."""
        number, stored = self._own, self._own_as_stored
        kept = stored and stored.in_progress
        if number is not None and not kept and self._still_own():
            self.discard(number)
        self._own = self._own_as_stored = None
        return number if kept else None

    def discard(self, number: int) -> None:
        self._archive.remove(self._name(number))

    def set_aside(self) -> dict[int, StoredGame]:
        """The other games in progress, newest first."""
        others = (number for number in sorted(self._numbers(), reverse=True) if number != self._own)
        games = {n: self._archive.read(self._name(n), self._parse, quietly=True) for n in others}
        return {number: game for number, game in games.items() if game and game.in_progress}

    def _still_own(self) -> bool:
        """False once another tab has played on in this game: then each keeps its own."""
        now = self._archive.read(self._name(self._own or 0), self._parse, quietly=True)
        return bool(now and self._own_as_stored and now.record == self._own_as_stored.record)

    def _name(self, number: int) -> str:
        return f"game:{self._game}:{number}"

    def _numbers(self) -> list[int]:
        endings = (name.rpartition(":")[2] for name in self._archive.names(f"game:{self._game}:"))
        return [int(ending) for ending in endings if ending.isascii() and ending.isdigit()]

    def _write(self, number: int, game: StoredGame) -> None:
        entry = {
            "options": game.record.setup.options(),
            "moves": " ".join(move_names(game.record)),
            "shown": game.shown,
            "players": [seat or NO_OPPONENT for seat in game.seats],
            "names": game.names,
            "clocks": {name: round(ms) for name, ms in game.clocks._asdict().items()},
            "counted": game.counted,
        }
        self._archive.write(self._name(number), entry, self._parse)
        if self._own_as_stored:
            self._known.pop(_identity_of(self._own_as_stored.record), None)
        self._known[_identity_of(game.record)] = game.record
        self._own_as_stored = game

    def _parse(self, entry: Entry) -> StoredGame:
        setup = DEFAULT_SETUPS[self._game].with_options(typed(entry["options"], dict))
        # Entries are read again on every move; replaying a long game each time would be felt.
        identity = f"{setup} {typed(entry['moves'], str)}"
        record = self._known.get(identity) or read_moves(setup, entry["moves"])
        self._known[identity] = record
        first, second = (None if one == NO_OPPONENT else Level(one) for one in entry["players"])
        first_name, second_name = (clean_name(typed(name, str)) for name in entry["names"])
        return StoredGame(
            record,
            shown=min(count(entry["shown"]), len(record.moves)),
            seats=(first, second),
            names=(first_name, second_name),
            clocks=Clocks(*(count(entry["clocks"][name]) for name in Clocks._fields)),
            counted=typed(entry["counted"], bool),
        )


def _identity_of(record: Match) -> str:
    return f"{record.setup} {' '.join(move_names(record))}"


def _parse_latest(entry: Entry) -> int:
    return count(entry["number"])
