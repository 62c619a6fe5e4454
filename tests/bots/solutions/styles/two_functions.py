from math import inf

VALUES = {"first": 1, "draw": 0, "second": -1}


def highest(board, alpha, beta):
    if board.result:
        return VALUES[board.result]
    for cell in board.legal:
        alpha = max(alpha, lowest(board.play(cell), alpha, beta))
        if alpha >= beta:
            return beta
    return alpha


def lowest(board, alpha, beta):
    if board.result:
        return VALUES[board.result]
    for cell in board.legal:
        beta = min(beta, highest(board.play(cell), alpha, beta))
        if alpha >= beta:
            return alpha
    return beta


def value(board):
    return (highest if board.turn == "first" else lowest)(board, -inf, inf)
