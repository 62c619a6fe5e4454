"""Exercise: find how a game ends if both sides play their best."""

from inarow import Board

# X is "first" and O is "second". Values are from X's view.
VALUES = {"first": 1, "draw": 0, "second": -1}


def value(board: Board) -> int:
    if board.result is not None:
        return VALUES[board.result]

    # TO DO: find the value of board.play(cell) for each cell in
    # board.legal. If board.turn is "first", return the highest.
    # If it is "second", return the lowest.
    return 0


def choose(board: Board) -> str:
    """Plays the move with the best value for its side."""
    if len(board.legal) > 7:  # There is too much to search in time.
        return "b2" if "b2" in board.legal else "a1"
    best = max if board.turn == "first" else min
    return best(board.legal, key=lambda cell: value(board.play(cell)))
