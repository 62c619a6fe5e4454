"""What the network is told of a small board, from the view of the side to move."""

from functools import cache

from game.position import EMPTY, Side, empty_cells
from game.rules.three import LINES
from game.search.ultimate.small import Small

# A side's features, by number. The other side's follow, and then those of neither.
MARK_AT, WINS_AT, CAN_WIN_NOW, CAN_WIN_TWICE, CANNOT_WIN, HAS_WON, PER_SIDE = (
    0,
    9,
    18,
    19,
    20,
    21,
    22,
)
DRAWN, DICTATED, DICTATED_AND_WINNABLE, DICTATED_AND_SENDS_TO, PER_BOARD = 44, 45, 46, 48, 57
FREE_CHOICE = 9 * PER_BOARD
"""The one feature that belongs to no board."""


@cache
def features(board: Small, viewer: int) -> tuple[int, ...]:
    if not board.is_open:
        return (DRAWN if board.winner is None else HAS_WON + PER_SIDE * (board.winner ^ viewer),)
    return tuple(
        PER_SIDE * (number ^ viewer) + feature
        for number, side in enumerate(Side)
        for feature in _of_side(board.marks, side)
    )


def dictated_features(board: Small, viewer: int) -> tuple[int, ...]:
    """The further ones of the board that must be played in."""
    own = features(board, viewer)
    winnable = [
        DICTATED_AND_WINNABLE + who for who in (0, 1) if CAN_WIN_NOW + PER_SIDE * who in own
    ]
    return DICTATED, *winnable, *(DICTATED_AND_SENDS_TO + spot for spot in empty_cells(board.marks))


def _of_side(marks: str, side: Side) -> list[int]:
    other = side.other
    unblocked = [(a, b, c) for a, b, c in LINES if other not in (marks[a], marks[b], marks[c])]
    gaps = ([spot for spot in line if marks[spot] == EMPTY] for line in unblocked)
    wins = {gap[0] for gap in gaps if len(gap) == 1}
    return [
        *(MARK_AT + spot for spot, mark in enumerate(marks) if mark == side),
        *(WINS_AT + spot for spot in wins),
        *(CAN_WIN_NOW, CAN_WIN_TWICE)[: len(wins)],
        *[CANNOT_WIN] * (not unblocked),
    ]
