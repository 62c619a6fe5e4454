"""A board for compiled code: one row of bytes, with a record for each cell.

A record holds, per side, the eight rays out of the cell and the threat that a stone there would
make. A ray is a bit for each own stone, nearest first, under a leading 1 where it is cut off.
Renju's double three is judged by shape alone, which is now and then too strict.
"""

from itertools import product

import numpy as np

from game.grid import DIRECTIONS
from game.position import EMPTY, Side
from game.search.lines.board import goal_of
from game.search.lines.patterns import STONE, shape
from game.setup import Setup
from tools.learning.compiled import Array, inner

RAY_LENGTH = 5
RAYS = 2 << RAY_LENGTH
THREAT, MARK, RECORD = 16, 18, 19
"""Offsets in a cell's record, and its length. A mark is 0, or the side plus 1."""
MOST_CELLS = 400
QUIET, FOUR, FOUR_AND_MORE, UNSTOPPABLE, FIVE, FOUL = range(6)

_STEPS = np.array([(sign * across, sign * down) for across, down in DIRECTIONS for sign in (1, -1)])
_THREE, _OPEN_THREE, _FOUR, _OPEN_FOUR, _FOUL, _FIVE = (16**place for place in range(6))
_DIGITS = (0, 0, _THREE, _OPEN_THREE, _FOUR, _OPEN_FOUR, _FIVE, _FOUL)
"""By shape. Summed over a cell's four lines, they count each kind apart."""


def ray_text(ray: int) -> str:
    return f"{ray:b}"[:0:-1].replace("0", EMPTY).replace("1", STONE)


def shapes_of(setup: Setup) -> Array:
    """By side and two opposite rays. No ray is 0, so that entry says whether the side has fouls."""
    shapes = np.zeros((2, RAYS, RAYS), np.int32)
    for side, goal in enumerate(goal_of(setup, side) for side in Side):
        shapes[side, 0, 0] = goal.restricted
        for one, other in product(range(1, RAYS), repeat=2):
            before = ray_text(one)[::-1]
            made = shape(before + STONE + ray_text(other), len(before), goal)
            shapes[side, one, other] = _DIGITS[made]
    return shapes


@inner
def clear(board: Array, size: int) -> None:
    for cell in range(size * size):
        at = cell * RECORD
        for ray in range(8):
            length = 0
            while length < RAY_LENGTH and _near(size, cell, ray, length + 1) >= 0:
                length += 1
            board[at + ray] = board[at + 8 + ray] = 1 << length
        board[at + THREAT] = board[at + THREAT + 1] = board[at + MARK] = 0


@inner
def copy(source: Array, target: Array, size: int) -> None:
    for at in range(size * size * RECORD):
        target[at] = source[at]


@inner
def _near(size: int, cell: int, ray: int, distance: int) -> int:
    column, row = cell % size + distance * _STEPS[ray, 0], cell // size + distance * _STEPS[ray, 1]
    return row * size + column if 0 <= column < size and 0 <= row < size else -1


@inner
def place(board: Array, size: int, cell: int, side: int, shapes: Array, judge: bool) -> None:
    """Without `judge`, the threats go stale. The network does not read them."""
    here = cell * RECORD
    board[here + MARK], board[here + THREAT], board[here + THREAT + 1] = side + 1, QUIET, QUIET
    for ray in range(8):
        step = RECORD * (_STEPS[ray, 0] + size * _STEPS[ray, 1])
        for viewer in range(2):
            at, bit = here, 1
            while 2 * bit <= board[here + 8 * viewer + ray]:
                at += step
                back = at + 8 * viewer + (ray ^ 1)
                board[back] = (board[back] if viewer == side else board[back] & (bit - 1)) | bit
                if judge and not board[at + MARK]:
                    board[at + THREAT + viewer] = _threat(board, at, viewer, shapes)
                bit *= 2


@inner
def _threat(board: Array, at: int, side: int, shapes: Array) -> int:
    made = 0
    for ray in range(at + 8 * side, at + 8 * side + 8, 2):
        made += shapes[side, board[ray], board[ray + 1]]
    if made >= _FIVE:
        return FIVE
    open_threes, fours = made // _OPEN_THREE % 16, made // _FOUR % 16
    open_fours = made // _OPEN_FOUR % 16
    if shapes[side, 0, 0] and (made >= _FOUL or open_threes > 1 or fours + open_fours > 1):
        return FOUL
    if open_fours or fours > 1:
        return UNSTOPPABLE
    return (FOUR_AND_MORE if made % _FOUR else FOUR) if fours else QUIET


@inner
def threat_at(board: Array, cell: int, side: int) -> int:
    return int(board[cell * RECORD + THREAT + side])


@inner
def survey(board: Array, size: int, side: int) -> tuple[int, int, bool]:
    """Whether the side to move wins (1) or loses (-1) at once, any forced move, and any danger."""
    fives, forced, can_finish, threatened = 0, -1, False, False
    for cell in range(size * size):
        mine, theirs = threat_at(board, cell, side), threat_at(board, cell, 1 - side)
        if mine | theirs:
            if mine == FIVE:
                return 1, -1, False
            if theirs == FIVE:
                fives, forced = fives + 1 + (mine == FOUL), cell
            can_finish |= mine == UNSTOPPABLE
            threatened |= theirs == UNSTOPPABLE
    return -1 if fives > 1 else int(can_finish and not fives), forced, threatened


@inner
def by_fours(
    boards: Array, number: int, size: int, side: int, shapes: Array, last: int, tries: int
) -> int:
    """-1 for a win by continuous fours, or else the tries left. It writes on the next boards."""
    board, after = boards[number], boards[number + 1]
    least = FOUR if shapes[1 - side, 0, 0] else FOUR_AND_MORE
    for cell in range(size * size):
        if tries and least <= threat_at(board, cell, side) <= FOUR_AND_MORE:
            across, down = abs(cell % size - last % size), abs(cell // size - last // size)
            if last >= 0 and (max(across, down) > 4 or across * down * (across - down)):
                continue
            copy(board, after, size)
            place(after, size, cell, side, shapes, True)
            outcome, block, _ = survey(after, size, 1 - side)
            if outcome < 0:
                return -1
            place(after, size, block, 1 - side, shapes, True)
            outcome, forced, _ = survey(after, size, side)
            tries -= 1
            if not outcome and forced < 0:
                tries = by_fours(boards, number + 1, size, side, shapes, cell, tries)
            if outcome > 0 or tries < 0:
                return -1
    return tries
