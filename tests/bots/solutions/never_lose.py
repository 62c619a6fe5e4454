VALUES = {"first": 1, "draw": 0, "second": -1}
known = {}


def value(board):
    if board.result is not None:
        return VALUES[board.result]
    if board.key not in known:
        values = [value(board.play(cell)) for cell in board.legal]
        known[board.key] = max(values) if board.turn == "first" else min(values)
    return known[board.key]


def choose(board):
    best = max if board.turn == "first" else min
    return best(board.legal, key=lambda cell: value(board.play(cell)))
