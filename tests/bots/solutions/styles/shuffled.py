import random
from fractions import Fraction


def estimate(board):
    wins = 0
    for _ in range(2000):
        game = board
        for cell in random.sample(board.legal, len(board.legal)):
            game = game if game.result else game.play(cell)
        wins += game.result == "first"
    return Fraction(wins, 2000)
