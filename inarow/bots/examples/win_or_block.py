"""Wins if it can, blocks if it must, and else plays at random.

It plays all three games, but two threats at once will beat it.
"""

import random

from inarow import Board


def choose(board: Board) -> str:
    me = board.turn
    you = "second" if me == "first" else "first"

    # board.play gives a new board, so trying a move is harmless.
    for cell in board.legal:
        if board.play(cell).result == me:
            return cell

    # In ultimate, a line wins only its small board: take that too.
    urgent = gaps(board, me) if board.game == "ultimate" else []
    urgent = urgent or gaps(board, you)
    return random.choice(urgent or board.legal)


def gaps(board: Board, side: str) -> list[str]:
    """The legal cells in lines where that side lacks one mark."""
    found = []
    for line in board.lines:
        lacking = [cell for cell in line if board[cell] != side]
        if len(lacking) == 1 and lacking[0] in board.legal:
            found.append(lacking[0])
    return found
