import random

GAMES = 2000


def play_out(board):
    while board.result is None:
        board = board.play(random.choice(board.legal))
    return board.result


def estimate(board):
    results = [play_out(board) for _ in range(GAMES)]
    return results.count("first") / GAMES
