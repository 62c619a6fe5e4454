"""The simplest bot: any legal move. It plays all three games."""

import random

from inarow import Board


def choose(board: Board) -> str:
    # A bot is given the board, and returns a cell such as "b2".
    # board.legal holds every cell that may be played now.
    return random.choice(board.legal)
