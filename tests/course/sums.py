"""What the course teaches, worked out from the rules alone, without the boards' searches."""

from collections import Counter
from fractions import Fraction
from functools import wraps

from inarow import Board

EMPTY = Board()
CORNERS, EDGES = {"a1", "a3", "c1", "c3"}, {"a2", "b1", "b3", "c2"}
SCORE = {"first": 1, "draw": 0, "second": -1}


def by_position(function):
    known = {}

    @wraps(function)
    def remembering(board, *more):
        if (board.key, more) not in known:
            known[board.key, more] = function(board, *more)
        return known[board.key, more]

    return remembering


def children(board):
    return [board.play(cell) for cell in board.legal]


@by_position
def endings(board):
    """By result."""
    return (
        Counter([board.result]) if board.result else sum(map(endings, children(board)), Counter())
    )


def games(board):
    return endings(board).total()


@by_position
def positions(board, depth=9):
    return 1 + sum(positions(child, depth - 1) for child in children(board) if depth)


@by_position
def value(board):
    best = max if board.turn == "first" else min
    return SCORE[board.result] if board.result else best(map(value, children(board)))


def values(board):
    return {cell: value(board.play(cell)) for cell in board.legal}


def best_moves(board):
    return {cell for cell, worth in values(board).items() if worth == value(board)}


@by_position
def chance(board, result):
    """If both sides play at random."""
    if board.result:
        return Fraction(board.result == result)
    return sum(chance(child, result) for child in children(board)) / len(board.legal)


def open_lines(board):
    """For X, and for O."""
    return [
        sum(all(board[cell] != other for cell in line) for line in board.lines)
        for other in ("second", "first")
    ]


def guess(board):
    for_x, for_o = open_lines(board)
    return for_x - for_o


def different_positions():
    found, waiting = {EMPTY.key: EMPTY}, [EMPTY]
    while waiting:
        new = {one.key: one for one in children(waiting.pop()) if one.key not in found}
        found |= new
        waiting += new.values()
    return list(found.values())


def copies(board):
    """Turned and mirrored, each as a row of letters. The second is a quarter turn clockwise."""
    rows = [[(board[x + y] or "-")[0] for x in "abc"] for y in "321"]
    found = []
    for turned in (rows, [row[::-1] for row in rows]):
        for _ in range(4):
            found.append("".join(map("".join, turned)))
            turned = list(zip(*turned[::-1], strict=True))
    return found


def threats(board, side):
    """The cells that would complete a line for that side."""
    lacking = ([cell for cell in line if board[cell] != side] for line in board.lines)
    return {cells[0] for cells in lacking if len(cells) == 1 and board[cells[0]] is None}


def open_four_moves(board):
    """Red's moves that would leave two ways to make five."""
    lacking = ([cell for cell in line if board[cell] != "first"] for line in board.lines)
    pairs = {frozenset(two) for two in lacking if len(two) == 2 and not any(board[c] for c in two)}
    return {cell for cell, count in Counter(c for two in pairs for c in two).items() if count > 1}
