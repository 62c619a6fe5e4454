"""The algorithms, as the boards show and run them. Each works on an `inarow.Board` too."""

from game.stepping.listing import Listing

_SCORE = """\
from math import inf
SCORE = dict(first=1, draw=0, second=-1)
"""

MINIMAX = Listing(
    "minimax",
    f"""\
{_SCORE}
def minimax(board):
    if board.result:
        return SCORE[board.result]
    is_max = board.turn == "first"
    best = -inf if is_max else inf
    for move in board.legal:
        child = board.play(move)
        value = minimax(child)
        if is_max:
            best = max(best, value)
        else:
            best = min(best, value)
    return best""",
)

LIMITED = Listing(
    "minimax",
    """\
def minimax(board, depth):
    if board.result:
        return 10 * SCORE[board.result]
    if depth == 0:
        return evaluate(board)
    is_max = board.turn == "first"
    best = -inf if is_max else inf
    for move in board.legal:
        child = board.play(move)
        value = minimax(child, depth - 1)
        if is_max:
            best = max(best, value)
        else:
            best = min(best, value)
    return best

def evaluate(board):
    no_o = lines_without(board, "second")
    no_x = lines_without(board, "first")
    return no_o - no_x""",
    f"""\
{_SCORE}
LINES = [line.split() for line in (
    "a3 b3 c3", "a2 b2 c2", "a1 b1 c1", "a3 a2 a1", "b3 b2 b1", "c3 c2 c1", "a3 b2 c1", "c3 b2 a1",
)]

def lines_without(board, side):
    return sum(side not in (board[a], board[b], board[c]) for a, b, c in LINES)
""",
)

ALPHA_BETA = Listing(
    "search",
    f"""\
{_SCORE}
def search(board, alpha, beta):
    if board.result:
        return SCORE[board.result]
    is_max = board.turn == "first"
    best = -inf if is_max else inf
    for move in ordered(board.legal):
        child = board.play(move)
        value = search(child, alpha, beta)
        if is_max:
            best = max(best, value)
            alpha = max(alpha, best)
        else:
            best = min(best, value)
            beta = min(beta, best)
        if alpha >= beta:
            break
    return best""",
    """\
def ordered(moves):
    return [move for move in ORDER if move in moves]
""",
)
"""It is given `ORDER`, one of `ORDERS`."""

_CENTRE_FIRST = ("b2", "a3", "c3", "a1", "c1", "b3", "a2", "c2", "b1")
ORDERS = (
    ("a3", "b3", "c3", "a2", "b2", "c2", "a1", "b1", "c1"),
    _CENTRE_FIRST,
    _CENTRE_FIRST[::-1],
)

MONTE_CARLO = Listing(
    "one_round",
    """\
def one_round(root):
    node = root
    while node.is_full:
        node = max(node.children, key=ucb)
    if moves := node.untried:
        node = node.add(pick(moves))
    board = node.board
    while not board.result:
        move = pick(board.legal)
        board = board.play(move)
    while node:
        node.visits += 1
        node.wins += node.score(board)
        node = node.parent

def ucb(node):
    rate = node.wins / node.visits
    tries = log(node.parent.visits)
    doubt = sqrt(tries / node.visits)
    return rate + EXPLORE * doubt""",
    '''\
from math import log, sqrt

class Node:
    def __init__(self, board, move=None, parent=None):
        self.board, self.move, self.parent = board, move, parent
        self.children, self.untried, self.is_full = [], list(board.legal), False
        self.visits = self.wins = 0

    def add(self, move):
        self.untried.remove(move)
        self.is_full = not self.untried
        self.children.append(Node(self.board.play(move), move, self))
        return self.children[-1]

    def score(self, end):
        """For the side whose move led here."""
        return 0.5 if end.result == "draw" else end.result != self.board.turn
''',
)
"""It is given `EXPLORE`, and `pick`, which chooses at random."""
