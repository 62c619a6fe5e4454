"""`game.search.lines.network` in floating point, and its gradient."""

from itertools import product
from typing import NamedTuple

import numpy as np

from game.search.lines.patterns import STONE
from game.search.lines.sights import REACH, SIGHTS, sight_numbers
from tools.learning.compiled import Array, compiled, inner, sigmoid
from tools.learning.gomoku.board import MARK, MOST_CELLS, RAYS, RECORD, clear, copy, place, ray_text

UNITS, JUDGES = 32, 16
POOLING = np.float32(1 / 8)
"""Keeps a sum over many cells about the size of its terms."""
MOVES_KEPT = 8
POLICY_WEIGHT = 0.25

SAMPLE = np.dtype(
    [
        ("marks", np.uint8, MOST_CELLS),
        ("size", np.int16),
        ("side", np.int16),
        ("chance", np.float32),
        ("moves", np.int16, MOVES_KEPT),
        ("shares", np.float32, MOVES_KEPT),
    ],
    align=True,
)
"""A position, the chance that the side to move wins it, and the search's favourite moves."""


class Network(NamedTuple):
    """All but `bias` are per side. The last row of each of the last three is its bias."""

    sights: Array
    bias: Array
    judges: Array
    value: Array
    taste: Array


class Reading(NamedTuple):
    """What the network makes of a board. Only the cells that see a stone are listed."""

    cells: Array
    units: Array
    logits: Array
    pooled: Array
    judges: Array
    taste: Array


def _sight_rows() -> Array:
    """From 1. Row 0 of the network's sights is for seeing nothing, and stays zero."""
    numbers = sight_numbers()
    table = np.zeros((RAYS, RAYS), np.uint16)
    for one, other in product(range(1, RAYS), repeat=2):
        table[one, other] = 1 + numbers.get((ray_text(one)[:REACH], ray_text(other)[:REACH]), -1)
    return table


_SIGHT = _sight_rows()


def untrained(random: np.random.Generator) -> Network:
    """It likes cells that see many stones. With no liking at all, it learns to scatter and draw."""
    shapes = (2, 1 + len(SIGHTS), UNITS), UNITS, (2, UNITS + 1, JUDGES), (2, JUDGES + 1)
    tables = [random.normal(0, 0.1, shape) for shape in (*shapes, (2, JUDGES + 1, UNITS))]
    network = Network(*(table.astype(np.float32) for table in tables))
    stones = np.array([0, *("".join(sight).count(STONE) for sight in SIGHTS)])[:, None]
    network.sights[:] = stones * (random.normal(0.05, 0.1, (2, 1, UNITS)) + network.sights / 4)
    network.bias[:], network.taste[:, :JUDGES], network.taste[:, JUDGES] = -0.05, 0, 0.4
    return network


@compiled
def blank_reading() -> Reading:
    return Reading(
        np.zeros(MOST_CELLS, np.int64),
        np.zeros((MOST_CELLS, UNITS), np.float32),
        np.zeros(MOST_CELLS, np.float32),
        np.ones(UNITS + 1, np.float32),
        np.ones(JUDGES + 1, np.float32),
        np.zeros(UNITS, np.float32),
    )


@inner
def _add(target: Array, source: Array, factor: float) -> None:
    for at in range(min(len(target), len(source))):
        target[at] += np.float32(factor) * source[at]


@inner
def _dot(one: Array, other: Array, length: int) -> float:
    total = np.float32(0)
    for at in range(length):
        total += one[at] * other[at]
    return float(total)


@inner
def _fill(target: Array, value: float, length: int) -> None:
    for at in range(length):
        target[at] = value


@inner
def _sight(board: Array, at: int, line: int) -> int:
    """Lines 0 to 3 are the first side's, and 4 to 7 the second's."""
    return int(_SIGHT[board[np.uint64(at + 2 * line)], board[np.uint64(at + 2 * line + 1)]])


@inner
def _read_cells(network: Network, board: Array, size: int, reading: Reading) -> int:
    count, (first, second), bias = 0, (network.sights[0], network.sights[1]), network.bias
    _fill(reading.pooled, 0, UNITS)
    for cell in range(size * size):
        at, units = cell * RECORD, reading.units[count]
        a, b, c, d = (
            _sight(board, at, 0),
            _sight(board, at, 1),
            _sight(board, at, 2),
            _sight(board, at, 3),
        )
        e, f, g, h = (
            _sight(board, at, 4),
            _sight(board, at, 5),
            _sight(board, at, 6),
            _sight(board, at, 7),
        )
        if a | b | c | d | e | f | g | h and not board[at + MARK]:
            # Written out, so that it compiles to a few vector instructions with no branch.
            for unit in range(UNITS):
                total = first[a, unit] + first[b, unit] + first[c, unit] + first[d, unit]
                total += second[e, unit] + second[f, unit] + second[g, unit] + second[h, unit]
                units[unit] = total = max(total + bias[unit], np.float32(0))
                reading.pooled[unit] += POOLING * total
            reading.cells[count] = cell
            count += 1
    return count


@inner
def read(
    network: Network, board: Array, size: int, side: int, reading: Reading
) -> tuple[float, int]:
    """The logit of the chance that the side to move wins, and how many cells were listed."""
    count = _read_cells(network, board, size, reading)
    _fill(reading.judges, 0, JUDGES)
    for unit in range(UNITS + 1):
        _add(reading.judges, network.judges[side, unit], reading.pooled[unit])
    _fill(reading.taste, 0, UNITS)
    for judge in range(JUDGES + 1):
        reading.judges[judge] = max(reading.judges[judge], 0)
        _add(reading.taste, network.taste[side, judge], reading.judges[judge])
    for number in range(count):
        reading.logits[number] = _dot(reading.units[number], reading.taste, UNITS)
    return _dot(reading.judges, network.value[side], JUDGES + 1), count


@compiled
def add_gradient(network: Network, slope: Network, samples: Array, swaps: Array) -> Array:
    """Of the cross-entropy of value and policy, which it returns. `swaps` exchanges colours."""
    board, reading = np.zeros(MOST_CELLS * RECORD, np.uint8), blank_reading()
    empty_boards = np.zeros((21, MOST_CELLS * RECORD), np.uint8)
    for size in range(21):
        clear(empty_boards[size], size)
    loss, unjudged = np.zeros(2), np.zeros((2, RAYS, RAYS), np.int32)
    for number, sample in enumerate(samples):
        size, side = sample["size"], sample["side"] ^ swaps[number]
        copy(empty_boards[size], board, size)
        for cell in range(size * size):
            mark = sample["marks"][cell]
            if mark:
                place(board, size, cell, (mark - 1) ^ swaps[number], unjudged, False)
        logit, count = read(network, board, size, side, reading)
        loss[0] += np.log1p(np.exp(logit)) - sample["chance"] * logit
        loss[1] += _policy_error(reading, count, sample["moves"], sample["shares"])
        _pass_back(network, slope, board, side, reading, count, sigmoid(logit) - sample["chance"])
    return loss


@inner
def _policy_error(reading: Reading, count: int, moves: Array, shares: Array) -> float:
    """Replaces each logit by the slope of the loss there."""
    logits, highest, total, loss, listed = reading.logits, -1e9, 0.0, 0.0, 0.0
    for number in range(count):
        highest = max(highest, logits[number])
    for number in range(count):
        logits[number] = np.exp(np.float32(max(logits[number] - highest, -30)))
        total += logits[number]
    for kept in range(MOVES_KEPT):
        listed += shares[kept]
    for number in range(count):
        guess, share = logits[number] / total, 0.0
        for kept in range(MOVES_KEPT):
            share += shares[kept] * (moves[kept] == reading.cells[number])
        if share:
            loss -= share * np.log(guess)
        logits[number] = POLICY_WEIGHT * (guess * listed - share)
    return loss


@compiled
def _pass_back(
    network: Network,
    slope: Network,
    board: Array,
    side: int,
    reading: Reading,
    count: int,
    error: float,
) -> None:
    slopes = np.zeros((4, UNITS + JUDGES), np.float32)
    of_taste, of_judges, of_pooled, of_units = slopes[0], slopes[1], slopes[2], slopes[3]
    for number in range(count):
        _add(of_taste, reading.units[number], reading.logits[number])
    _add(slope.value[side], reading.judges, error)
    for judge in range(JUDGES + 1):
        _add(slope.taste[side, judge], of_taste, reading.judges[judge])
        through_taste = _dot(of_taste, network.taste[side, judge], UNITS)
        of_judges[judge] = (reading.judges[judge] > 0) * (
            error * network.value[side, judge] + through_taste
        )
    for unit in range(UNITS + 1):
        _add(slope.judges[side, unit], of_judges, reading.pooled[unit])
    for unit in range(UNITS):
        of_pooled[unit] = POOLING * _dot(of_judges, network.judges[side, unit], JUDGES)
    _pass_to_cells(slope, board, reading, count, of_pooled, of_units)


@inner
def _pass_to_cells(
    slope: Network, board: Array, reading: Reading, count: int, of_pooled: Array, of_units: Array
) -> None:
    for number in range(count):
        at, units, of_logit = (
            reading.cells[number] * RECORD,
            reading.units[number],
            reading.logits[number],
        )
        for unit in range(UNITS):
            through = of_pooled[unit] + of_logit * reading.taste[unit]
            of_units[unit] = through if units[unit] > 0 else np.float32(0)
        _add(slope.bias, of_units, 1)
        for line in range(8):
            sight = _sight(board, at, line)
            if sight:
                _add(slope.sights[line // 4, sight], of_units, 1)
