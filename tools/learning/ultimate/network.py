"""`game.search.ultimate.network` in floating point, and its gradient."""

from typing import NamedTuple

import numpy as np

from game.search.ultimate import network
from game.search.ultimate.features import FREE_CHOICE, PER_BOARD
from tools.learning.compiled import Array, compiled, inner, sigmoid
from tools.learning.ultimate.board import FREE, TURNED, TURNS

UNITS = network.UNITS.count
VOTES = np.resize(np.array([1, -1], np.float32), UNITS) / network.VOTES_PER_LOGIT
"""What each unit adds to the logit."""

SAMPLE = np.dtype(
    [("boards", np.int16, 9), ("target", np.int8), ("side", np.int8), ("chance", np.float32)],
    align=True,
)


class Network(NamedTuple):
    rows: Array


def untrained(random: np.random.Generator) -> Network:
    return Network(random.normal(0, 0.05, (FREE_CHOICE + 1, UNITS)).astype(np.float32))


@inner
def add_board(sums: Array, rows: Array, board: int, features: Array, sign: float) -> None:
    for feature in features:
        if feature < 0:
            return
        for unit in range(len(sums)):
            sums[unit] += np.float32(sign) * rows[board * PER_BOARD + int(feature), unit]


@inner
def add_target(
    sums: Array, rows: Array, lists: Array, boards: Array, target: int, side: int
) -> None:
    if target == FREE:
        for unit in range(len(sums)):
            sums[unit] += rows[FREE_CHOICE, unit]
    else:
        add_board(sums, rows, target, lists[1, side, boards[target]], 1)


@inner
def logit_of(sums: Array) -> float:
    logit = np.float32(0)
    for unit in range(len(sums)):
        logit += VOTES[unit] * max(sums[unit], np.float32(0))
    return float(logit)


@compiled
def add_gradient(
    lists: Array, network: Network, slope: Network, samples: Array, turns: Array
) -> Array:
    """Of the cross-entropy, which it returns."""
    boards, sums, loss = np.zeros(9, np.int16), np.zeros(UNITS, np.float32), np.zeros(1)
    for number, sample in enumerate(samples):
        turn, side, sums[:] = turns[number], sample["side"], 0
        target = FREE if sample["target"] == FREE else TURNS[turn, sample["target"]]
        for board in range(9):
            boards[TURNS[turn, board]] = TURNED[sample["boards"][board], turn]
        for board in range(9):
            add_board(sums, network.rows, board, lists[0, side, boards[board]], 1)
        add_target(sums, network.rows, lists, boards, target, side)
        logit = logit_of(sums)
        loss[0] += np.log1p(np.exp(logit)) - sample["chance"] * logit
        error = sigmoid(logit) - sample["chance"]
        for unit in range(UNITS):
            sums[unit] = error * VOTES[unit] * (sums[unit] > 0)
        _pass_back(slope.rows, lists, boards, target, side, sums)
    return loss


@inner
def _pass_back(
    rows: Array, lists: Array, boards: Array, target: int, side: int, of_sums: Array
) -> None:
    for board in range(9):
        for dictated in range(1 + (board == target)):
            for feature in lists[dictated, side, boards[board]]:
                if feature < 0:
                    break
                for unit in range(len(of_sums)):
                    rows[board * PER_BOARD + int(feature), unit] += of_sums[unit]
    for unit in range(len(of_sums) * (target == FREE)):
        rows[FREE_CHOICE, unit] += of_sums[unit]
