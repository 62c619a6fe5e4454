"""Monte Carlo tree search: it learns from games played at random.

It needs no idea of a good position, which suits ultimate. On a big
open board random games say little, so there it keeps to a few cells.
"""

import random
from math import log, sqrt
from time import perf_counter

from inarow import Board

SECONDS = 0.5  # to think about each move
EXPLORATION = 1.0  # higher tries more moves, lower trusts the best
AREA = 12  # about how many cells to search on a big board


class Node:
    """A position, and how the games through it have gone."""

    def __init__(self, board: Board, area: set[str]) -> None:
        self.board = board
        self.untried = moves_in(board, area)
        random.shuffle(self.untried)
        self.children: list[Node] = []
        self.visits = 0
        self.points = 0.0  # for the side that has just moved

    def appeal(self, child: "Node") -> float:
        """High if a move has done well, or has been tried little."""
        doubt = sqrt(log(self.visits) / child.visits)
        return child.points / child.visits + EXPLORATION * doubt


def choose(board: Board) -> str:
    deadline = perf_counter() + SECONDS
    for cell in board.legal:  # A win now needs no search.
        if board.play(cell).result == board.turn:
            return cell
    area = area_to_search(board)
    root = Node(board, area)
    while not root.children or perf_counter() < deadline:
        # 1. Select: follow the most appealing moves down the tree.
        node, path = root, [root]
        while node.children and not node.untried:
            node = max(node.children, key=node.appeal)
            path.append(node)

        # 2. Expand: add one new position.
        if node.untried:
            after = node.board.play(node.untried.pop())
            node.children.append(Node(after, area))
            path.append(node.children[-1])

        # 3. Roll out: play on from there at random.
        result = roll_out(path[-1].board, area, deadline)

        # 4. Back up: tell every position on the way down.
        for node in path:
            node.visits += 1
            if result == "draw":
                node.points += 0.5
            elif result != node.board.turn:
                node.points += 1

    # The move that was tried most is the one to trust.
    best = max(root.children, key=lambda n: (n.visits, n.points))
    return best.board.moves[-1]


def roll_out(board: Board, area: set[str], deadline: float) -> str:
    """A game that runs out of cells or time counts as a draw."""
    while moves := moves_in(board, area):
        if perf_counter() > deadline:
            break
        board = board.play(random.choice(moves))
    return board.result or "draw"


def moves_in(board: Board, area: set[str]) -> list[str]:
    return [cell for cell in board.legal if cell in area]


def area_to_search(board: Board) -> set[str]:
    """On a big open board, a few cells in the fullest lines."""
    legal = set(board.legal)
    if board.game == "ultimate" or len(legal) <= AREA:
        return set(board.cells)
    if not board.moves:
        width, height = board.size
        return {board.cells[height // 2 * width + width // 2]}

    def lead(line: tuple[str, ...]) -> int:
        marks = [board[cell] for cell in line]
        return abs(marks.count("first") - marks.count("second"))

    area: set[str] = set()
    for line in sorted(board.lines, key=lead, reverse=True):
        if len(area) < AREA:
            area.update(legal.intersection(line))
    return area
