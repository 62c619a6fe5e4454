"""Exercise: see the threats in Gomoku, the most urgent first."""

import random

from inarow import Board


def gaps(board: Board, side: str, size: int) -> list[list[str]]:
    """The empty cells of each line that is `size` short of five."""
    stones = {cell for cell in board.moves if board[cell] == side}
    found = []
    for line in board.lines:  # every five cells in a row
        if len(stones.intersection(line)) == 5 - size:
            empty = [cell for cell in line if board[cell] is None]
            if len(empty) == size:
                found.append(empty)
    return found


def choose(board: Board) -> str:
    me = board.turn  # "first" or "second"

    # 1. Make five.
    if fives := gaps(board, me, 1):
        return fives[0][0]

    # 2. TO DO: block a cell where the opponent would make five.

    # 3. TO DO: make an open four. That is a move after which two
    #    different cells would each make five.

    # 4. TO DO: stop the opponent from making an open four.

    return random.choice(board.legal)
