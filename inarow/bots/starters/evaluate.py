"""Exercise: guess who is ahead, without looking ahead."""

from inarow import Board


def evaluate(board: Board) -> int:
    no_o = 0  # lines that X can still complete
    no_x = 0  # lines that O can still complete

    # TO DO: count them. board.lines holds the 8 lines, each like
    # ("a1", "b2", "c3"). board[cell] is "first" for an X,
    # "second" for an O, and None for an empty cell.

    return no_o - no_x


def search(board: Board, depth: int) -> int:
    """Minimax that stops after a few moves, and then guesses."""
    if board.result is not None:
        return {"first": 100, "draw": 0, "second": -100}[board.result]
    if depth == 0:
        return evaluate(board)
    values = [search(board.play(c), depth - 1) for c in board.legal]
    return max(values) if board.turn == "first" else min(values)


def choose(board: Board) -> str:
    """Looks at its own move, and at the reply."""
    best = max if board.turn == "first" else min
    return best(board.legal, key=lambda c: search(board.play(c), 1))
