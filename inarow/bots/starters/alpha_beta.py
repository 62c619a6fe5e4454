"""Exercise: find the same values from far fewer positions."""

from inarow import Board

VALUES = {"first": 1, "draw": 0, "second": -1}


def value(board: Board, alpha: int = -2, beta: int = 2) -> int:
    """X is already sure of alpha or more, and O of beta or less."""
    if board.result is not None:
        return VALUES[board.result]

    if board.turn == "first":
        best = -2  # lower than any value
        for cell in board.legal:
            best = max(best, value(board.play(cell), alpha, beta))
            # TO DO: raise alpha to best, if best is higher.
            # Then leave the loop if alpha >= beta.
    else:
        best = 2  # higher than any value
        for cell in board.legal:
            best = min(best, value(board.play(cell), alpha, beta))
            # TO DO: the same for O, who lowers beta.
    return best


def choose(board: Board) -> str:
    """Plays the move with the best value for its side."""
    if len(board.legal) > 7:  # With cuts, you can remove this.
        return "b2" if "b2" in board.legal else "a1"
    best = max if board.turn == "first" else min
    return best(board.legal, key=lambda cell: value(board.play(cell)))
