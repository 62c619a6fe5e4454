def count(board):
    if board.result is not None:
        return 1
    return sum(count(board.play(cell)) for cell in board.legal)
