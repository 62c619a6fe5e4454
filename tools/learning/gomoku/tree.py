"""The teacher: Monte Carlo tree search guided by the network (PUCT), which keeps what it proves.

Unlike alpha-beta it weighs every move that it tries, so each position teaches a whole ranking.
"""

from typing import NamedTuple

import numpy as np

from tools.learning.compiled import Array, compiled, inner
from tools.learning.gomoku import board as boards
from tools.learning.gomoku.board import FOUL, FOUR, MOST_CELLS, RECORD, UNSTOPPABLE, threat_at
from tools.learning.gomoku.network import Network, Reading, blank_reading, read

WIDTH = 24
FOURS_TRIED = 12
CURIOSITY, DOUBT_OF_UNTRIED = 1.3, 0.2
SOFTNESS, ROOT_NOISE = 1.2, 0.5
"""Logits are flattened and shaken, so that the network can learn of moves that it dislikes."""


class Tree(NamedTuple):
    """By node, of which 0 is the root. Values run from -1 to 1, for the side to move there."""

    boards: Array
    visits: Array
    totals: Array
    proofs: Array
    widths: Array
    moves: Array
    priors: Array
    children: Array
    path: Array
    reading: Reading


@compiled
def blank_tree(nodes: int) -> Tree:
    return Tree(
        np.zeros((nodes + FOURS_TRIED + 2, MOST_CELLS * RECORD), np.uint8),
        np.zeros(nodes, np.int64),
        np.zeros(nodes),
        np.zeros(nodes, np.int64),
        np.zeros(nodes, np.int64),
        np.zeros((nodes, WIDTH + 1), np.int64),
        np.zeros((nodes, WIDTH + 1)),
        np.zeros((nodes, WIDTH), np.int64),
        np.zeros(nodes, np.int64),
        blank_reading(),
    )


@inner
def grow(tree: Tree, network: Network, size: int, side: int, shapes: Array, nodes: int) -> None:
    """From the position on the first board. A win by fours is proven without any move listed."""
    tree.visits[0], tree.totals[0] = 1, _open(tree, 0, network, size, side, shapes)
    for new in range(1, nodes):
        if tree.proofs[0] or not tree.widths[0] or (tree.widths[0] == 1 and new > nodes // 8):
            return
        node = depth = branch = 0
        while tree.widths[node]:
            branch = _most_promising(tree, node)
            if not tree.children[node, branch]:
                break
            node, depth = tree.children[node, branch], depth + 1
            tree.path[depth] = node
        value = 0.0
        if tree.widths[node]:
            mover = (side + depth) % 2
            boards.copy(tree.boards[node], tree.boards[new], size)
            boards.place(tree.boards[new], size, tree.moves[node, branch], mover, shapes, True)
            tree.children[node, branch] = tree.path[depth + 1] = new
            value, depth = _open(tree, new, network, size, 1 - mover, shapes), depth + 1
        _pass_up(tree, depth, value)


@inner
def _open(tree: Tree, node: int, network: Network, size: int, side: int, shapes: Array) -> float:
    board, reading = tree.boards[node], tree.reading
    tree.visits[node] = tree.totals[node] = tree.widths[node] = 0
    proof, forced, threatened = boards.survey(board, size, side)
    if not proof and forced < 0:
        proof = int(boards.by_fours(tree.boards, node, size, side, shapes, -1, FOURS_TRIED) < 0)
    tree.proofs[node] = proof
    if proof:
        return proof
    logit, count = read(network, board, size, side, reading)
    for number in range(count):
        cell = reading.cells[number]
        mine, theirs = threat_at(board, cell, side), threat_at(board, cell, 1 - side)
        helps = not threatened or mine >= FOUR or FOUR <= theirs <= UNSTOPPABLE
        if cell == forced or (forced < 0 and helps and mine != FOUL):
            noise = 0 if node else np.random.gumbel(0, ROOT_NOISE)
            _list(tree, node, cell, reading.logits[number] / SOFTNESS + noise)
    priors, total = tree.priors[node], 0.0
    for branch in range(tree.widths[node] - 1, -1, -1):
        priors[branch], tree.children[node, branch] = np.exp(priors[branch] - priors[0]), 0
        total += priors[branch]
    for branch in range(tree.widths[node]):
        priors[branch] /= total
    if not tree.widths[node]:
        tree.proofs[node] = -int(threatened)
        return -int(threatened)
    return float(np.tanh(logit / 2))


@inner
def _list(tree: Tree, node: int, cell: int, logit: float) -> None:
    """Keeps the best `WIDTH` moves, in order."""
    moves, logits, at = tree.moves[node], tree.priors[node], tree.widths[node]
    while at and logits[at - 1] < logit:
        moves[at], logits[at] = moves[at - 1], logits[at - 1]
        at -= 1
    moves[at], logits[at] = cell, logit
    tree.widths[node] = min(WIDTH, tree.widths[node] + 1)


@inner
def worth(tree: Tree, child: int) -> float:
    """Of the move that leads to this node, for the side that makes it."""
    return -float(tree.proofs[child] or tree.totals[child] / tree.visits[child])


@inner
def _most_promising(tree: Tree, node: int) -> int:
    curiosity, best, chosen = CURIOSITY * np.sqrt(tree.visits[node]), -9.0, 0
    for branch in range(tree.widths[node]):
        child, bonus = tree.children[node, branch], curiosity * tree.priors[node, branch]
        if not child:
            return branch if bonus - worth(tree, node) - DOUBT_OF_UNTRIED > best else chosen
        promise = worth(tree, child) + bonus / (1 + tree.visits[child])
        if promise > best and not tree.proofs[child]:
            best, chosen = promise, branch
    return chosen


@inner
def _pass_up(tree: Tree, depth: int, value: float) -> None:
    for step in range(depth, -1, -1):
        node = tree.path[step]
        below = tree.proofs[tree.path[step + 1]] if step < depth else 0
        if below:
            all_lose = True
            for branch in range(tree.widths[node]):
                child = tree.children[node, branch]
                all_lose &= child > 0 and tree.proofs[child] > 0
            tree.proofs[node] = 1 if below < 0 else -int(all_lose)
            # One losing move among others says little of the position.
            if not tree.proofs[node]:
                value = -worth(tree, node) - DOUBT_OF_UNTRIED / 2
        tree.visits[node] += 1
        tree.totals[node] += value
        value = -value
