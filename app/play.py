"""A game as people play it: seats, names, clocks, settings, records, files and links."""

from collections.abc import Mapping

from app.catalogue import Board
from app.clocks import Clocks
from app.options import NO_OPPONENT, Autoplay, Options
from app.players import Player
from app.sitting import Sitting, seat_players
from app.storage.archive import Archive
from app.storage.records import Records
from app.storage.settings import load_settings, store_setting
from app.storage.shelf import Seats, Shelf, StoredGame
from app.table import Manners
from game.errors import FileError, InputError, excerpt
from game.files.formats import read_file, writers
from game.files.record import NO_NAMES, Record, clean_name
from game.match import Match
from game.notation import play_moves
from game.phrase import Phrase
from game.position import Side
from game.search.findings import Level
from game.setup import SETUP_OPTIONS
from scenes.kit.view import Look, View

SEAT_OPTIONS = {"opponent", "side"}
POSITION_OPTIONS = {"moves", *SETUP_OPTIONS}


class Play(Sitting):
    def __init__(self, board: Board, options: Options, linked: set[str], archive: Archive) -> None:
        """`linked` names the options that came from a link. A stored game outranks the others."""
        self.archive = archive
        self.shelf = Shelf(archive, board.game)
        self.records = Records(archive, board.game)
        self.settings = load_settings(archive)
        self.names = NO_NAMES
        self.clocks = Clocks()
        self.changed = False
        """Something has been played or set since the page opened."""
        self.last_set_aside: int | None = None
        self._counted = False
        manners = Manners(
            autoplay=options.autoplay or Autoplay.OFF, moves_are_final=self.settings.moves_are_final
        )
        super().__init__(
            board, options, options.match, seat_players(options, Level.MEDIUM), manners
        )
        self.table.on_move.append(self._after_move)
        if stored := self.shelf.take_latest():
            self._meet(stored, linked)
        self._observed = self._as_stored()
        self.notices += archive.take_troubles()

    @property
    def view(self) -> View:
        look = Look(self.settings.black_and_white, self.settings.move_numbers)
        return self.table.view._replace(look=look)

    @property
    def seats(self) -> Seats:
        return _seats(self.table.players)

    # Time

    @property
    def clocks_run(self) -> bool:
        match = self.table.match
        return bool(match.moves) and not (match.position.over or self.table.looking_back)

    def elapse(self, ms: float) -> None:
        if self.clocks_run:
            self.clocks = self.clocks.run(self.table.match.position.to_move, ms)

    @property
    def clock_ticks_in_ms(self) -> float | None:
        side = self.table.match.position.to_move
        return self.clocks.next_second_in_ms(side) if self.clocks_run else None

    # What the person asks for

    def restart(self) -> None:
        self._put_on_table(self._new_game(Match.of(self.table.match.setup)))

    def change_setup(self, option: str, text: str) -> None:
        setup = self.table.match.setup.with_option(option, text)
        if setup != self.table.match.setup:
            self._replace_game(self._new_game(Match.of(setup)))

    def swap_seats(self) -> None:
        """The other player starts, in a new game."""
        game = self._new_game(Match.of(self.table.match.setup))
        self._replace_game(game._replace(seats=game.seats[::-1], names=game.names[::-1]))

    def rename(self, side: Side, name: str) -> None:
        first, second = self.names
        self.names = (clean_name(name), second) if side is Side.FIRST else (first, clean_name(name))

    def change_setting(self, name: str, value: bool) -> None:
        self.settings = self.settings._replace(**{name: value})
        store_setting(self.archive, name, value)
        table = self.table
        table.manners = table.manners._replace(moves_are_final=self.settings.moves_are_final)
        table.think_again()

    def type_cell(self, text: str) -> None:
        table = self.table
        typed = play_moves(table.match, text).moves[len(table.match.moves) :]
        if len(typed) != 1:
            raise InputError(
                "error.typed.not-one", example=table.match.grid.name(table.match.grid.centre)
            )
        if not table.awaits_person:
            raise InputError("error.typed.out-of-turn")
        table.tap(typed[0])

    def open_file(self, file_name: str, data: bytes) -> None:
        try:
            match, names = read_file(data, self.table.match.setup)
            if match.setup.game is not self.board.game:
                raise FileError("error.file.other-game", game=Phrase(f"{match.setup.game}.title"))
        except InputError as error:
            raise FileError("error.file", name=excerpt(file_name), problem=error.phrase) from error
        # Two people, so that the computer does not play on in a game that was opened to be read.
        self._replace_game(StoredGame(match, len(match.moves), (None, None), names))

    def as_file(self, extension: str) -> str:
        return writers(self.board.game)[extension](Record(self.table.record, self.names))

    def resume(self, number: int) -> None:
        if number in self.shelf.set_aside():
            self._set_aside()
            if stored := self.shelf.take(number):
                self._put_on_table(stored)
                self.shelf.store(stored)

    def link_options(self) -> dict[str, str]:
        first, second = self.seats
        seating = {"opponent": NO_OPPONENT}
        if (first is None) != (second is None):
            seating = {"opponent": str(first or second)} | ({"side": "second"} if first else {})
        return self.table.match.setup.options() | seating | super().link_options()

    # Storage

    def observe(self) -> None:
        game = self._as_stored()
        if game._replace(clocks=Clocks()) != self._observed._replace(clocks=Clocks()):
            if game.shown != self._observed.shown:
                self.clocks = self.clocks._replace(move=0)
            self._observed = game
            if not self.table.self_playing:
                self.changed = True
                self.shelf.store(self._as_stored())
        self.notices += self.archive.take_troubles()

    def close(self) -> None:
        self.shelf.store_clocks(self._as_stored())

    def _meet(self, stored: StoredGame, linked: set[str]) -> None:
        """Choose between the stored game and the one that the link describes."""
        seats = self.seats if linked & SEAT_OPTIONS else stored.seats
        match = self.options.match if linked & POSITION_OPTIONS else Match.of(stored.record.setup)
        if "moves" not in linked and (match.setup, seats) == (stored.record.setup, stored.seats):
            self._put_on_table(stored)
        elif stored.in_progress and match.continues(stored.record):
            # The other player's answer, in a game played by sending links.
            self._put_on_table(stored._replace(record=match, shown=len(match.moves), seats=seats))
        else:
            if "moves" in linked:
                seats = self.seats
            self._put_on_table(StoredGame(match, len(match.moves), seats))
            if stored.in_progress:
                self._let_go()

    def _replace_game(self, game: StoredGame) -> None:
        self._set_aside()
        self._put_on_table(game)
        self.shelf.store(game)

    def _set_aside(self) -> None:
        self.shelf.store(self._as_stored())
        self._let_go()

    def _let_go(self) -> None:
        self.last_set_aside = self.shelf.let_go()
        if self.last_set_aside is not None:
            self.notices.append(Phrase("notice.set-aside"))

    def _new_game(self, match: Match) -> StoredGame:
        own = self._as_stored()
        return StoredGame(match, len(match.moves), own.seats, own.names)

    def _put_on_table(self, game: StoredGame) -> None:
        self.table.open(game.record, game.shown)
        for side, seat in zip(Side, game.seats, strict=True):
            self.table.seat(side, seat)
        self.names, self.clocks, self._counted = game.names, game.clocks, game.counted

    def _as_stored(self) -> StoredGame:
        shown = len(self.table.match.moves)
        return StoredGame(
            self.table.record, shown, self.seats, self.names, self.clocks, self._counted
        )

    def _after_move(self, match: Match) -> None:
        if not self.table.view.computer_moved:
            self.notices = []
        if match.position.over and not (self._counted or self.table.self_playing):
            self._counted = True
            self.records.add(dict(zip(Side, self.seats, strict=True)), match.position.winner)


def _seats(players: Mapping[Side, Player]) -> Seats:
    first, second = (one if isinstance(one, Level) else None for one in map(players.get, Side))
    return first, second
