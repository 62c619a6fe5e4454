"""Games of the teacher against itself, as samples to learn from."""

import numpy as np

from tools.learning.compiled import Array, compiled
from tools.learning.gomoku import board as boards
from tools.learning.gomoku.board import MARK, RECORD, threat_at
from tools.learning.gomoku.network import MOVES_KEPT, SAMPLE, Network
from tools.learning.gomoku.tree import WIDTH, Tree, blank_tree, grow, worth
from tools.learning.hindsight import look_back

SIZES = np.array([9, 11, 13, *[15] * 14, 19, 19, 20])
LONGEST_GAME = 130
OPENING_TRIES, OPENING_NODES, LOPSIDED = 8, 24, 0.4
STRAYING = 0.06
"""How often a move is a random one. A search meets positions that good play would never reach."""


@compiled
def play(network: Network, shapes: Array, wanted: int, nodes: int) -> Array:
    """At least that many samples, from whole games."""
    samples, tree = np.zeros(wanted + LONGEST_GAME, SAMPLE), blank_tree(max(nodes, OPENING_NODES))
    count = 0
    while count < wanted:
        count += _play_a_game(tree, network, shapes, nodes, samples[count:])
    return samples[:count]


@compiled
def _play_a_game(tree: Tree, network: Network, shapes: Array, nodes: int, samples: Array) -> int:
    size = np.random.choice(SIZES)
    stones, board = _open_level(tree, network, size, shapes), tree.boards[0]
    chances, strayed = np.full(LONGEST_GAME + 1, 0.5), np.zeros(LONGEST_GAME, np.bool_)
    plies, count = np.zeros(LONGEST_GAME, np.int64), 0
    for ply in range(LONGEST_GAME - stones):
        side = (stones + ply) % 2
        grow(tree, network, size, side, shapes, nodes)
        if not tree.widths[0]:
            chances[ply] = (1 + tree.proofs[0]) / 2
            break
        shares = _shares(tree)
        best = np.argmax(shares)
        chances[ply] = (1 + worth(tree, tree.children[0, best])) / 2
        if boards.survey(board, size, side)[1] < 0:
            _record(samples[count : count + 1], tree, size, side, shares)
            plies[count], count = ply, count + 1
        branch = np.searchsorted(np.cumsum(shares**2), np.random.random() * np.sum(shares**2))
        if np.random.random() < STRAYING:
            branch = int(tree.widths[0] * np.random.random() ** 2)
        strayed[ply] = shares[branch] < shares[best] / 2
        boards.place(board, size, tree.moves[0, branch], side, shapes, True)
    look_back(chances[: ply + 1], strayed)
    for number in range(count):
        samples[number]["chance"] = chances[plies[number]]
    return count


@compiled
def _open_level(tree: Tree, network: Network, size: int, shapes: Array) -> int:
    """Scatters some stones about a point, in a few tries at an even game. Returns how many."""
    board = tree.boards[0]
    for _ in range(OPENING_TRIES):
        boards.clear(board, size)
        stones, centre = np.random.randint(1, 9), np.random.uniform(2, size - 2, 2)
        spread = np.random.uniform(1, 3)
        for stone in range(stones):
            cell = -1
            while cell < 0 or board[cell * RECORD + MARK] or threat_at(board, cell, stone % 2):
                column, row = np.floor(centre + np.random.normal(0, spread, 2))
                cell = int(row * size + column) if 0 <= column < size and 0 <= row < size else -1
            boards.place(board, size, cell, stone % 2, shapes, True)
        grow(tree, network, size, stones % 2, shapes, OPENING_NODES)
        if abs(worth(tree, 0)) < LOPSIDED:
            break
    return stones


@compiled
def _shares(tree: Tree) -> Array:
    """Of the root's visits, by move. Proofs count for more than visits."""
    shares = np.zeros(WIDTH)
    for branch in range(tree.widths[0]):
        child = tree.children[0, branch]
        if child:
            shares[branch] = tree.visits[child] * 1000.0 ** -float(tree.proofs[child])
            if tree.proofs[child] < 0:
                shares[branch] += 10 * tree.visits[0]
    return np.asarray(shares / shares.sum())


@compiled
def _record(samples: Array, tree: Tree, size: int, side: int, shares: Array) -> None:
    sample, favourites = samples[0], np.argsort(-shares)[:MOVES_KEPT]
    sample["size"], sample["side"] = size, side
    sample["marks"][: size * size] = tree.boards[0, MARK : size * size * RECORD : RECORD]
    sample["moves"][:] = tree.moves[0][favourites]
    sample["shares"][:] = shares[favourites] / shares[favourites].sum()
