"""What a plain search of tic-tac-toe would count, worked out without running one.

Walking half a million positions would stall a frame. The solver's table knows the size of every
whole subtree, so only a search that is cut short needs any work. As in `solver`, `side` is
who is to move.
"""

from itertools import combinations
from math import factorial
from typing import NamedTuple

from game import solver
from game.position import EMPTY, Side, empty_cells
from game.rules.three import LINES
from game.solver import Endings

NO_CAP = 0

_LINE_SETS = tuple(frozenset(line) for line in LINES)


class Tally(NamedTuple):
    endings: Endings
    positions: int
    """Those visited, the first included."""
    capped: bool
    """The walk stopped before it had seen everything."""


def tally(cells: str, cap: int = NO_CAP, side: Side | None = None) -> Tally:
    """What a depth-first walk in reading order has met after `cap` positions."""
    side = solver.to_move(cells, side)
    positions = 1 + solver.positions_below(cells, side)
    if cap == NO_CAP or cap >= positions:
        return Tally(solver.endings(cells, side), positions, capped=False)
    endings, visited = Endings(0, 0, 0), 1
    for child in solver.children(cells, side).values():
        if visited == cap:
            break
        below = tally(child, cap - visited, side.other)
        endings = Endings(*map(sum, zip(endings, below.endings, strict=True)))
        visited += below.positions
    return Tally(endings, visited, capped=True)


def positions_within(cells: str, depth: int, side: Side | None = None) -> int:
    """The positions below this one that a search of that many plies visits."""
    side = solver.to_move(cells, side)
    free, below = cells.count(EMPTY), solver.positions_below(cells, side)
    if depth >= free or below == 0:
        return below
    total, going_on = 0, 1
    for ply in range(1, depth + 1):
        reached = going_on * (free - ply + 1)
        total += reached
        going_on = reached - _games_won_at(cells, ply, side) if ply < depth else 0
    return total


def _games_won_at(cells: str, ply: int, to_move: Side) -> int:
    """Counts each final board once, times the orders in which its marks can have been played."""
    winner = to_move if ply % 2 else to_move.other
    winner_moves, loser_moves = (ply + 1) // 2, ply // 2
    free = frozenset(empty_cells(cells))
    winner_needs, loser_needs = (_gaps(cells, side) for side in (winner, winner.other))
    boards = 0
    for taken in map(frozenset, combinations(free, winner_moves)):
        if filled := [gap for gap in winner_needs if gap <= taken]:
            # The last mark must be in every line made, or the game would have ended sooner.
            last_marks = len(taken.intersection(*filled))
            replies = map(frozenset, combinations(free - taken, loser_moves))
            boards += last_marks * sum(not any(map(r.issuperset, loser_needs)) for r in replies)
    return boards * factorial(winner_moves - 1) * factorial(loser_moves)


def _gaps(cells: str, side: Side) -> list[frozenset[int]]:
    """What that side still lacks of each line."""
    held = {cell for cell, mark in enumerate(cells) if mark == side}
    return [line - held for line in _LINE_SETS]


def leanings(cells: str, side: Side | None = None) -> dict[int, float]:
    """Each move's (wins - losses) / endings, for the side to move."""
    side = solver.to_move(cells, side)
    sign, children = 1 if side is Side.FIRST else -1, solver.children(cells, side)
    after = {cell: solver.endings(child, side.other) for cell, child in children.items()}
    return {cell: sign * (ends.first - ends.second) / ends.total for cell, ends in after.items()}


def most_promising(cells: str, side: Side | None = None) -> int | None:
    """Of the best moves, the one whose endings lean furthest the mover's way."""
    best = solver.best_cells(cells, side=side)
    return max(best, key=leanings(cells, side).__getitem__, default=None)
