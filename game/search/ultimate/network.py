"""A small neural network that judges an ultimate position, in whole numbers.

Its 96 units are a vector for each of the `features`, summed and rectified. They vote for and
against the side to move by turns. A move changes the share of one board, and the dictated one.
"""

from collections.abc import Callable
from functools import cache
from types import ModuleType

from game.search.findings import WIN
from game.search.lanes import Lanes
from game.search.ultimate import features
from game.search.ultimate.evaluation import Formula, wins
from game.search.ultimate.moves import Boards, Scored, playable
from game.search.ultimate.small import Small

UNITS = Lanes(96, 16)
UNIT_SCALE, VOTES_PER_LOGIT = 64, 4
POINTS_PER_LOGIT = 96
MOST_SHARES = 1000
"""Kept for each board and side."""

# Modulo this, a lane is worth minus the one below it: one division counts all the votes.
_ALTERNATING = (1 << UNITS.bits) + 1
_HALF = _ALTERNATING // 2
_PER_LOGIT = UNIT_SCALE * VOTES_PER_LOGIT


class _Shares(dict[Small, int]):
    """What a small board adds to the units, when it lies in one place."""

    def __init__(
        self, rows: list[int], found_in: Callable[[Small, int], tuple[int, ...]], viewer: int
    ) -> None:
        self._row, self._found_in, self._viewer = rows.__getitem__, found_in, viewer

    def __missing__(self, board: Small) -> int:
        if len(self) > MOST_SHARES:
            self.clear()
        share = self[board] = sum(map(self._row, self._found_in(board, self._viewer)))
        return share


class Network(Formula):
    def __init__(self, learned: ModuleType) -> None:
        rows, size = UNITS.vectors(learned.ROWS), features.PER_BOARD
        self._free_choice = rows[features.FREE_CHOICE]
        self._shares, self._dictated = (
            [
                [_Shares(rows[at * size : (at + 1) * size], found_in, viewer) for at in range(9)]
                for viewer in (0, 1)
            ]
            for found_in in (features.features, features.dictated_features)
        )

    def scored_moves(self, boards: Boards, target: int, side: int, enough: int) -> list[Scored]:
        shares, dictated, lift = self._shares[1 - side], self._dictated[1 - side], UNITS.lift
        total, scored = sum(map(dict.__getitem__, shares, boards), lift), []
        for at in playable(boards, target):
            share = shares[at]
            rest = total - share[boards[at]]
            for spot, after in boards[at].moves(side):
                if after.winner == side and wins(boards, at, side):
                    return [(WIN, (at, spot, after))]
                sent_to = after if spot == at else boards[spot]
                lifted = (
                    rest
                    + share[after]
                    + (dictated[spot][sent_to] if sent_to.is_open else self._free_choice)
                )
                # This is `UNITS.rectified`, without the cost of a call.
                signs = lifted & lift
                votes = (
                    (lifted & signs - (signs >> 15)) % _ALTERNATING + _HALF
                ) % _ALTERNATING - _HALF
                score = -votes * POINTS_PER_LOGIT // _PER_LOGIT
                scored.append((score, (at, spot, after)))
                if score >= enough:
                    return scored
        return scored


network_from = cache(Network)
"""One for all searches, which then find most shares worked out."""
