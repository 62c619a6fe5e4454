import random

from inarow import Board


def choose(board: Board) -> str:
    # Return the cell to play, such as "b2". This bot picks any.
    # Can you make it take a win when there is one?
    cell = random.choice(board.legal)
    print("I play", cell)
    return cell
