"""The explanation that rides on a person's first game, until they end it or play on past it."""

from pkgutil import resolve_name
from typing import NamedTuple

from app.activities.practice import Practice
from app.catalogue import Board
from app.options import Options
from app.storage.guides import GuideNotes
from app.storage.site import Storage
from app.table.state import TableView
from game.guides import Guide
from game.phrase import Phrase
from game.variants import VARIANTS

STEPS = 3
OUTGROWN_AFTER = 12
"""Moves of both sides."""


class GuideView(NamedTuple):
    step: int
    """From 1."""
    steps: int
    text: Phrase
    offers_practice: bool = False
    practising: bool = False
    done: bool = False
    """The practice has been played to its end."""


def guide_for(board: Board) -> Guide | None:
    name = VARIANTS[board.game].guide
    return resolve_name(name) if name and board.is_game else None


def practice_view(practice: Practice) -> GuideView:
    step, steps = practice.step, practice.steps
    return GuideView(step, steps, practice.text, practising=True, done=step == steps)


class FirstVisit:
    def __init__(self, board: Board, options: Options, storage: Storage) -> None:
        self._notes = GuideNotes(storage, board.game)
        self._has_guide = board.is_game and bool(VARIANTS[board.game].guide)
        came_to_play = not options.match.moves and options.puzzle is None
        due = self._has_guide and storage.remembers and came_to_play and self._notes.begin()
        self._guide = guide_for(board) if due else None

    def end(self) -> None:
        self._guide = None
        if self._has_guide:
            self._notes.end()

    def catch_up(self) -> None:
        if self._guide and self._notes.has_ended:
            self._guide = None

    def follow(self, table: TableView) -> None:
        if self._guide and len(table.match.moves) >= OUTGROWN_AFTER:
            self.end()

    def view(self, table: TableView) -> GuideView | None:
        guide, match, seating = self._guide, table.match, table.seating
        if guide is None or not any(seat.is_here for seat in seating.seats):
            return None
        first_turn = int(not seating.at(match.positions[0].to_move).is_here)
        if table.awaits_friend and not match.moves:
            return None
        played = max(0, len(match.moves) - first_turn)
        if played >= STEPS:
            return GuideView(STEPS, STEPS, guide.winning, offers_practice=True)
        if played == 1 and seating.at(match.position.to_move).player:
            # The reply comes too soon for another text to be read.
            match, played = match.rewound(first_turn), 0
        return GuideView(max(1, played), STEPS, guide.opening(match, played))
