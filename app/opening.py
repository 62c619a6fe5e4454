"""Putting a game on the table: when a page opens, from a file, or from My games."""

from collections.abc import Set
from dataclasses import replace
from importlib import import_module

from app.activities.beginning import new_game, way_back_to
from app.activities.game import OwnGame
from app.arrivals import game_behind, is_round_of
from app.catalogue import Board
from app.events import Change, Event, Notice
from app.options import NAME_OPTIONS, SEAT_OPTIONS, Options, fragment, match_options
from app.storage.bookmarks import Bookmark
from app.storage.saved import SavedGame
from app.storage.site import Storage
from app.table.dealer import Dealer
from app.table.seats import Author, Seating
from app.table.series import NOUGHT, Series
from app.table.state import TableState
from app.table.terms import Terms
from game.files.record import Names
from game.match import Match
from game.phrase import Phrase
from game.search.findings import Level
from game.setup import SETUP_OPTIONS


class Opener:
    def __init__(self, board: Board, options: Options, storage: Storage, dealer: Dealer) -> None:
        self._board, self._options, self._storage, self._dealer = board, options, storage, dealer
        self._seating = options.seating(Level.MEDIUM if board.is_game else board.opponent)
        position = options.match.position
        if not (board.is_game or options.side or position.over):
            # A shared position stays as it is until the person moves.
            self._seating = self._seating.with_first_seat_as(position.to_move)
        asked = {"opponent": str(options.opponent), "side": str(options.side)}
        self.origin = "" if board.is_game else fragment(match_options(options.match) | asked)

    def first_game(self, linked: Set[str], anew: bool) -> tuple[OwnGame, list[Event]]:
        """`linked` names the options that came from a link. A stored game outranks the others."""
        match, mark = self._options.match, self._storage.bookmarks.read()
        if mark and (mark.origin, mark.game.setup.game) != (self.origin, self._board.game):
            mark = None
        if not self._board.is_game:
            return self._lay(self._showcase(mark, anew and bool(linked - {"lang"}))), []
        study = self._options.study
        if study and (mark is None or linked & {"start", "tree"}):
            shelved = import_module("app.study.shelving").mark_for(
                study, match.moves, self._storage
            )
            return self._lay(shelved), [*(way_back_to(mark) if mark else ()), Change.GAME]
        if linked & {"moves", "start"}:
            return self._from_link(match, mark, bool(linked & SEAT_OPTIONS))
        if mark is None:
            return self._lay(self._fresh(match, self._seating)), []
        return self._from_bookmark(mark, linked)

    def _showcase(self, mark: Bookmark | None, as_shared: bool) -> Bookmark:
        match = self._options.match
        if mark is None:
            return self._fresh(match, self._seating)
        if as_shared:
            # Or a reload would bring back the game from before the link was opened.
            shared = replace(self._fresh(match, self._seating), origin=self.origin)
            self._storage.bookmarks.write(shared, this_tab_only=True)
            return shared
        seating = replace(self._seating, starter=mark.seats.starter)
        if mark.kept and mark.game.setup == match.setup:
            return replace(mark, seating=seating)
        return self._fresh(match, seating)

    def _from_bookmark(self, mark: Bookmark, linked: Set[str]) -> tuple[OwnGame, list[Event]]:
        """Unless the link asks for another board or other players."""
        stored = replace(mark.game, seating=mark.seats)
        setup = self._options.match.setup if linked & set(SETUP_OPTIONS) else stored.setup
        seating = self._seating if linked & SEAT_OPTIONS else stored.seating
        same_names = not linked & set(NAME_OPTIONS) or self._options.names == stored.seating.names
        same_seats = same_names and _kinds(seating) == _kinds(stored.seating)
        if linked & SEAT_OPTIONS and seating.friend:
            # An invitation that is opened again, by the friend or by whoever sent it.
            same_seats = not stored.result and is_round_of(stored, seating, self._options.series)
        terms = self._options.terms.by_link() if seating.friend else self._options.terms
        same_terms = terms == stored.terms or not linked & {"opening", "time"}
        if setup != stored.setup or not same_terms or not same_seats:
            start = terms.opening.start(setup)
            fresh = self._fresh(start, seating.with_names(self._options.names), terms)
            return self._lay(fresh), way_back_to(mark)
        if not mark.kept:
            # Two tabs that open on the same empty board are not playing the same game.
            mark = replace(mark, game=replace(stored, id=self._storage.device.new_id()))
        self._storage.bookmarks.write(mark, this_tab_only=True)
        return self._lay(mark), []

    def _from_link(
        self, match: Match, mark: Bookmark | None, says_who_plays: bool
    ) -> tuple[OwnGame, list[Event]]:
        current = mark.game if mark and mark.kept else None
        stored = self._game_behind(match, self._seating, self._options.series, current)
        told = way_back_to(mark) if mark and (stored is None or stored.id != mark.game.id) else []
        if stored is None:
            return self._lay(self._fresh(match, self._seating)), told
        seating = stored.seating
        if says_who_plays and not _is_copied_from(stored, match, self._seating):
            seating = self._seating.with_names(seating.names)
        game = self._lay(Bookmark(stored, kept=True))
        events = self._arrive(game, match, seating.with_names(self._options.names))
        if (result := self._options.result) and game.saved.live == match.moves:
            events += game.conclude(result)
        return game, events + told

    def open_again(self, game: OwnGame, match: Match, names: Names) -> list[Event]:
        """A file's game, if it is one that two people have played here. If not, nothing happens."""
        stored = self._game_behind(match, Seating().with_names(names), NOUGHT, None)
        if stored is None:
            return []
        told = game.way_back() if stored.id != game.id else []
        opened = game.open(Bookmark(stored, kept=True))
        return told + opened + self._arrive(game, match, stored.seating.with_names(names))

    def resume(self, game: OwnGame, game_id: str) -> list[Event]:
        stored = self._storage.games.load(self._board.game, game_id)
        return game.open(Bookmark(stored, kept=True)) if stored and not stored.deleted else []

    def _arrive(self, game: OwnGame, match: Match, seating: Seating) -> list[Event]:
        live = game.saved.live
        if match.moves not in game.saved.tree or match.moves[:-1] == live:
            return game.receive(match, seating)
        game.table.visit(match.moves)
        if match.moves == live:
            return game.reseat(seating)
        view = game.table.view
        return [Notice(Phrase("notice.final"))] if view.looking_back and not view.can_retry else []

    def _game_behind(
        self, match: Match, seating: Seating, series: Series, current: SavedGame | None
    ) -> SavedGame | None:
        final = self._dealer.rules.moves_are_final
        return game_behind(match, seating, series, self._storage.games, current, final)

    def _fresh(self, match: Match, seating: Seating, terms: Terms | None = None) -> Bookmark:
        options, state = self._options, TableState.of(match, seating, Author.LINK)
        result = options.result if match is options.match and match.moves else None
        device, name = self._storage.device, self._board.name
        return Bookmark(
            new_game(device, name, state, options.series, terms or options.terms, result)
        )

    def _lay(self, mark: Bookmark) -> OwnGame:
        return OwnGame(self._board, mark, self._dealer, self._storage.device)


def _kinds(seating: Seating) -> object:
    return seating.players, seating.friend


def _is_copied_from(game: SavedGame, match: Match, asked: Seating) -> bool:
    """Whether the seats that a link asks for are this game's, as its own link would give them."""
    seating = game.seating
    if seating.friend or asked.friend:
        return bool(seating.friend and asked.friend)
    on_computers_turn = match.moves in game.tree and seating.at(match.position.to_move).player
    return asked.players in (seating.players, on_computers_turn and seating.players[::-1])
