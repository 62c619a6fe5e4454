VALUES = {"first": 1, "draw": 0, "second": -1}


def value(board, alpha=-2, beta=2):
    if board.result is not None:
        return VALUES[board.result]
    best = -2 if board.turn == "first" else 2
    for after in map(board.play, board.legal):
        found = value(after, alpha, beta)
        if board.turn == "first":
            best = max(best, found)
            alpha = max(alpha, best)
        else:
            best = min(best, found)
            beta = min(beta, best)
        if alpha >= beta:
            break
    return best
