"""Looks ahead as far as time allows, and guesses the rest.

It plays all three games. On 3x3 it has time to see to the end.
"""

import random
from collections import Counter
from math import inf
from time import perf_counter

from inarow import Board

SECONDS = 0.5  # to think about each move
WIDTH = 9  # the most moves to try in one position
DEEPEST = 9  # the most moves to look ahead
WIN = 10**9  # more than any guess

# A score is for the side to move, so yours is minus mine. That
# lets one function, search, play both MAX and MIN.


def choose(board: Board) -> str:
    deadline = perf_counter() + SECONDS
    width, height = board.size
    if not board.moves:
        return board.cells[height // 2 * width + width // 2]  # centre
    moves = promising(board)
    best = moves[0]
    try:
        # Look 1 move ahead, then 2, then 3, until time runs out.
        for depth in range(DEEPEST):
            alpha, leader = -inf, best
            for cell in moves:
                after = board.play(cell)
                score = -search(after, depth, -inf, -alpha, deadline)
                if score > alpha:
                    alpha, leader = score, cell
            best = leader
            if abs(alpha) >= WIN:
                break  # The end is in sight.
    except TimeoutError:
        pass  # Keep the move from the last search that finished.
    return best


def search(
    board: Board,
    depth: int,
    alpha: float,  # I can already get this much, another way.
    beta: float,  # You can already hold me to this, another way.
    deadline: float,
) -> float:
    """The score for the side to move, looking depth moves ahead."""
    if board.result == "draw":
        return 0
    if board.result is not None:
        return -WIN - depth  # I have lost. Sooner is worse.
    if perf_counter() > deadline:
        raise TimeoutError
    if depth == 0:
        return evaluate(board)
    for cell in promising(board):
        after = board.play(cell)
        score = -search(after, depth - 1, -beta, -alpha, deadline)
        alpha = max(alpha, score)
        if alpha >= beta:
            break  # You will never let the game come here.
    return alpha


def evaluate(board: Board) -> int:
    """A guess: what my lines are worth, less what yours are."""
    return sum(worth for _, worth in live_lines(board))


def promising(board: Board) -> list[str]:
    """The busiest cells first: good moves early mean more cuts."""
    heat: Counter[str] = Counter()
    for line, worth in live_lines(board):
        for cell in line:
            heat[cell] += abs(worth)
    # Shuffle first, so that ties go a different way each game.
    moves = random.sample(board.legal, len(board.legal))
    return sorted(moves, key=lambda cell: -heat[cell])[:WIDTH]


def live_lines(board: Board) -> list[tuple[tuple[str, ...], int]]:
    """The lines that only one side has marks in, and their worth."""
    taken, live = set(board.moves), []
    for line in board.lines:
        if not taken.isdisjoint(line):
            marks = [board[cell] for cell in line if cell in taken]
            if len(set(marks)) == 1:
                sign = 1 if marks[0] == board.turn else -1
                live.append((line, sign * 10 ** len(marks)))
    return live
