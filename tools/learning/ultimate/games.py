"""Games of a plain alpha-beta against itself, as samples to learn from."""

from typing import NamedTuple

import numpy as np

from tools.learning.compiled import Array, compiled, inner, sigmoid
from tools.learning.hindsight import look_back
from tools.learning.ultimate.board import FREE, IS_EMPTY, OPEN, OWNER, POWERS, has_won, target_after
from tools.learning.ultimate.network import SAMPLE, UNITS, Network, add_board, add_target, logit_of

CELLS = 81
WON = 30.0
"""As a logit."""
DEPTH, DEPTH_PER_LOGIT = 4.5, 3.0
"""A move loses that much depth for each logit by which it looks worse than the first."""
RANDOM_OPENING, STRAYING = 5, 0.08


class Desk(NamedTuple):
    """What a search reads and scribbles on. The last three are by ply."""

    rows: Array
    lists: Array
    boards: Array
    sums: Array
    counts: Array
    moves: Array
    scores: Array


@compiled
def play(lists: Array, network: Network, wanted: int) -> Array:
    """At least that many samples, from whole games."""
    samples, count = np.zeros(wanted + CELLS, SAMPLE), 0
    boards, sums = np.zeros(9, np.int16), np.zeros((2, UNITS), np.float32)
    counts, moves = np.zeros(CELLS, np.int64), np.zeros((CELLS, CELLS), np.int64)
    desk = Desk(network.rows, lists, boards, sums, counts, moves, np.zeros((CELLS, CELLS)))
    while count < wanted:
        count += _play_a_game(desk, samples[count:])
    return samples[:count]


@compiled
def _play_a_game(desk: Desk, samples: Array) -> int:
    boards, target, opening = desk.boards, FREE, np.random.randint(RANDOM_OPENING + 1)
    chances, strayed, boards[:] = np.zeros(CELLS), np.zeros(CELLS, np.bool_), 0
    for ply in range(CELLS):
        side, sample = ply % 2, samples[ply]
        sample["boards"][:], sample["target"], sample["side"] = boards, target, side
        chances[ply] = sigmoid(_search(desk, target, side, DEPTH, -2 * WON, 2 * WON, 0))
        strayed[ply] = ply < opening or np.random.random() < STRAYING
        board, spot = divmod(desk.moves[0, np.random.randint(desk.counts[0]) * strayed[ply]], 9)
        boards[board] += (side + 1) * POWERS[spot]
        target = target_after(boards, spot)
        if has_won(boards, side) or np.all(OWNER[boards] != OPEN):
            break
    look_back(chances[: ply + 1], strayed)
    for number in range(ply + 1):
        samples[number]["chance"] = chances[number]
    return ply + 1


@inner
def _list_moves(desk: Desk, target: int, side: int, ply: int) -> None:
    """Best first, by the network's opinion of the position after each."""
    boards, before, after, lists = desk.boards, desk.sums[0], desk.sums[1], desk.lists[0, 1 - side]
    moves, scores, desk.counts[ply], before[:] = desk.moves[ply], desk.scores[ply], 0, 0
    for board in range(9):
        add_board(before, desk.rows, board, lists[boards[board]], 1)
    for board in range(9):
        old = boards[board]
        if OWNER[old] != OPEN or (target != FREE and target != board):
            continue
        add_board(before, desk.rows, board, lists[old], -1)
        for spot in range(9):
            if IS_EMPTY[old, spot]:
                boards[board] = old + (side + 1) * POWERS[spot]
                for unit in range(len(before)):
                    after[unit] = before[unit]
                add_board(after, desk.rows, board, lists[boards[board]], 1)
                add_target(
                    after, desk.rows, desk.lists, boards, target_after(boards, spot), 1 - side
                )
                wins = OWNER[boards[board]] == side and has_won(boards, side)
                _insert(
                    moves,
                    scores,
                    desk.counts[ply],
                    9 * board + spot,
                    WON if wins else -logit_of(after),
                )
                desk.counts[ply] += 1
        boards[board] = old
        add_board(before, desk.rows, board, lists[old], 1)


@inner
def _insert(moves: Array, scores: Array, at: int, move: int, score: float) -> None:
    while at and scores[at - 1] < score:
        moves[at], scores[at] = moves[at - 1], scores[at - 1]
        at -= 1
    moves[at], scores[at] = move, score


@compiled
def _search(
    desk: Desk, target: int, side: int, depth: float, alpha: float, beta: float, ply: int
) -> float:
    """It leaves the best move first in that ply's list."""
    _list_moves(desk, target, side, ply)
    if not desk.counts[ply]:
        return 0.0
    best, first = -2 * WON, desk.scores[ply, 0]
    for rank in range(desk.counts[ply]):
        move, score = desk.moves[ply, rank], desk.scores[ply, rank]
        left = depth - 1 - DEPTH_PER_LOGIT * (first - score) * (ply > 0)
        if left > 0 and score < WON:
            board, spot = divmod(move, 9)
            desk.boards[board] += (side + 1) * POWERS[spot]
            sent_to = target_after(desk.boards, spot)
            score = -_search(desk, sent_to, 1 - side, left, -beta, -max(alpha, best), ply + 1)
            desk.boards[board] -= (side + 1) * POWERS[spot]
        if score > best:
            best, desk.moves[ply, 0], desk.moves[ply, rank] = score, move, desk.moves[ply, 0]
        if best >= min(beta, WON):
            break
    return float(best)
