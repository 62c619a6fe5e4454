"""Where a first tap on a board that is playing itself goes, so that it is always played."""

from app.table.seats import Seating
from game import solver
from game.match import Match
from game.side import Side


def can_go_on(match: Match, seating: Seating, cell: int | None, was_theirs: bool) -> bool:
    """In the game that is showing: at the person's turn, in a free cell, and not already lost.

    Where nothing can tell whether it is lost, only a game that `was_theirs` is handed back.
    """
    position = match.position
    if position.over or not seating.at(position.to_move).is_here:
        return False
    is_sound = not _is_lost(match, position.to_move) if match.setup.is_solved else was_theirs
    return is_sound and (cell is None or cell in match.legal())


def fresh_board(showing: Match, seating: Seating, cell: int | None) -> Match:
    """Empty; or, for a person who plays second, with an opening that leaves their tap sound."""
    empty = Match.of(showing.setup)
    if cell is None or seating.at(Side.FIRST).is_here:
        return empty
    openings = (one for one in map(empty.play, empty.legal()) if cell in one.legal())
    return next((one for one in openings if not _is_lost(one.play(cell), Side.SECOND)), empty)


def _is_lost(match: Match, side: Side) -> bool:
    if not match.setup.is_solved:
        return False
    score = solver.score(match.position.cells, match.position.to_move)
    return score < 0 if side is Side.FIRST else score > 0
