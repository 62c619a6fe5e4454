"""Perfect 3x3 tic-tac-toe: it follows every game to its end.

Other boards have far too many games. For those, see alpha-beta.
"""

import random
from collections.abc import Hashable

from inarow import Board

# Values are from X's view. X wants them high, and O wants them low.
VALUES = {"first": 1, "draw": 0, "second": -1}

# Many orders of moves lead to one position. Remembering its value
# cuts 549,946 visits down to 5,478 different positions.
known: dict[Hashable, int] = {}


def value(board: Board) -> int:
    """How the game ends if both sides play their best."""
    if board.result is not None:
        return VALUES[board.result]
    if board.key not in known:
        values = [value(board.play(cell)) for cell in board.legal]
        best = max if board.turn == "first" else min
        known[board.key] = best(values)
    return known[board.key]


def choose(board: Board) -> str:
    if board.size != (3, 3):
        raise ValueError("Minimax can only finish a 3x3 board.")

    # The best moves are those that keep the position's value.
    goal = value(board)
    best = [c for c in board.legal if value(board.play(c)) == goal]

    # A win now and a win later have one value. Take the one now.
    ending = [cell for cell in best if board.play(cell).result]
    return random.choice(ending or best)
