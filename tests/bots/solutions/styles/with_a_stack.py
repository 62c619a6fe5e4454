def count(board):
    games, waiting = 0, [board]
    while waiting:
        board = waiting.pop()
        games += not board.legal
        waiting += map(board.play, board.legal)
    return games
