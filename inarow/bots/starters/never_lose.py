"""Exercise: a bot that never loses at 3x3, and moves in time."""

from collections.abc import Hashable

from inarow import Board

VALUES = {"first": 1, "draw": 0, "second": -1}

# board.key is the same for boards in the same position, whatever
# order of moves led there. This dictionary lasts from move to move.
known: dict[Hashable, int] = {}


def value(board: Board) -> int:
    if board.result is not None:
        return VALUES[board.result]

    # TO DO: if board.key is in known, return what is stored there.

    values = [value(board.play(cell)) for cell in board.legal]
    # TO DO: store the answer in known before you return it.
    return max(values) if board.turn == "first" else min(values)


def choose(board: Board) -> str:
    best = max if board.turn == "first" else min
    return best(board.legal, key=lambda cell: value(board.play(cell)))
