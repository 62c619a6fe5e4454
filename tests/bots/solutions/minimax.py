VALUES = {"first": 1, "draw": 0, "second": -1}


def value(board):
    if board.result is not None:
        return VALUES[board.result]
    values = [value(board.play(cell)) for cell in board.legal]
    return max(values) if board.turn == "first" else min(values)
