def score(board, alpha=-1.0, beta=1.0):
    if board.result:
        return 0.0 if board.result == "draw" else -1.0
    for cell in board.legal:
        alpha = max(alpha, -score(board.play(cell), -beta, -alpha))
        if alpha >= beta:
            break
    return alpha


def value(board):
    return score(board) if board.turn == "first" else -score(board)


def choose(board):
    return min(board.legal, key=lambda cell: score(board.play(cell))).upper()
