"""Ultimate for compiled code. A small board is a number in base 3, and all else is looked up."""

from itertools import product

import numpy as np

from game.position import EMPTY, Side
from game.rules.three import LINES
from game.search.ultimate.features import dictated_features, features
from game.search.ultimate.small import small
from tools.learning.compiled import Array, inner

FREE = -1
OPEN, DRAWN = -1, 2
POWERS = 3 ** np.arange(9)
LONGEST_LIST = 24

_SMALLS = [small("".join(marks)[::-1]) for marks in product((EMPTY, *Side), repeat=9)]
_LINES = np.array(LINES)
_DIGITS = np.arange(3**9)[:, None] // POWERS % 3
_SPOTS = np.arange(9).reshape(3, 3)

OWNER = np.array(
    [OPEN if one.is_open else DRAWN if one.winner is None else one.winner for one in _SMALLS],
    np.int8,
)
IS_EMPTY = _DIGITS == 0
TURNS = np.array(
    [np.rot90(spots, turns).ravel() for spots in (_SPOTS, _SPOTS.T) for turns in range(4)]
)
"""Where each spot, or each board, goes under the eight symmetries."""
TURNED = (_DIGITS @ POWERS[TURNS].T).astype(np.int16)


def feature_lists() -> Array:
    """By whether the board is the dictated one, viewer and board. Each list ends at a -1."""
    lists = np.full((2, 2, len(_SMALLS), LONGEST_LIST), -1, np.int8)
    for (code, one), viewer in product(enumerate(_SMALLS), (0, 1)):
        for dictated, found in enumerate((features(one, viewer), dictated_features(one, viewer))):
            lists[dictated, viewer, code, : len(found)] = found
    return lists


@inner
def has_won(boards: Array, side: int) -> bool:
    for line in range(len(_LINES)):
        a, b, c = boards[_LINES[line, 0]], boards[_LINES[line, 1]], boards[_LINES[line, 2]]
        if OWNER[a] == side and OWNER[b] == side and OWNER[c] == side:
            return True
    return False


@inner
def target_after(boards: Array, spot: int) -> int:
    return spot if OWNER[boards[spot]] == OPEN else FREE
