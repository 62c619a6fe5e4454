"""Exercise: judge a position by playing it out at random."""

import random

from inarow import Board

GAMES = 2000


def play_out(board: Board) -> str | None:
    """Plays one random game to its end, and returns its result."""
    # TO DO: this makes only one move. Go on until the game is over.
    if board.result is None:
        board = board.play(random.choice(board.legal))
    return board.result


def estimate(board: Board) -> float:
    # TO DO: play GAMES games, not one, and return the share of
    # them that X ("first") wins.
    return 1 if play_out(board) == "first" else 0


def choose(board: Board) -> str:
    """X makes its chance as high as it can, and O makes it low."""
    best = max if board.turn == "first" else min
    return best(board.legal, key=lambda c: estimate(board.play(c)))
