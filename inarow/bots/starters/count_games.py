"""Exercise: count the ways that a game can be played to its end."""

from inarow import Board


def count(board: Board) -> int:
    if board.result is not None:
        return 1  # The game is over: that is one way.

    # TO DO: for each cell in board.legal, count the games that
    # follow board.play(cell). Add them up, and return the total.
    return 0


def choose(board: Board) -> str:
    """A bot that hurries: it leaves as few games as it can."""
    if len(board.legal) > 7:
        return board.legal[0]  # There are too many to count in time.
    return min(board.legal, key=lambda cell: count(board.play(cell)))
