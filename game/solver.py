"""Tic-tac-toe, solved exactly.

The game has 255,168 endings but only 5,478 positions, so remembering each position's verdict
turns the whole game tree into one small table. Boards are `Position.cells` strings, and `side` is
who is to move. Where it is not given, the marks are taken to have been played in turn.
"""

from typing import NamedTuple

from game.grid import Grid
from game.position import EMPTY, Position, Side, empty_cells, marked
from game.rules.three import LINES
from game.symmetry import Permutation, permutations

SCORE_WIN = 10
FULL_DEPTH = 9

_FULL = 0b111_111_111
_BITS = tuple(1 << cell for cell in range(9))
_LINE_MASKS = tuple(sum(_BITS[cell] for cell in line) for line in LINES)
_WINNING = frozenset(held for line in _LINE_MASKS for held in range(512) if held & line == line)
_AS_BITS = {Side.FIRST: str.maketrans("XO.", "100"), Side.SECOND: str.maketrans("XO.", "010")}


class Endings(NamedTuple):
    """How many ways a game can go on to each result."""

    first: int
    draw: int
    second: int

    @property
    def total(self) -> int:
        return self.first + self.draw + self.second


# For the side to move: score with best play, endings won, drawn and lost, and positions below.
_Verdict = tuple[int, int, int, int, int]
_table: dict[int, _Verdict] = {}


def _images(permutation: Permutation) -> list[int]:
    """What each of the 512 sets of cells becomes."""
    images = [0]
    for cell in permutation:
        images += [image | _BITS[cell] for image in images]
    return images


# Turned or mirrored, a position has the same verdict, so only 765 need solving.
_IMAGES = [_images(one) for one in permutations(Grid(3, 3))]


def _solve(mover: int, waiter: int) -> _Verdict:
    """Negamax on two bit sets: my score is the best of the negated scores that I can leave you."""
    taken = mover | waiter
    verdict: _Verdict
    if waiter in _WINNING:
        verdict = -SCORE_WIN, 0, 0, 1, 0
    elif taken == _FULL:
        verdict = 0, 0, 1, 0, 0
    else:
        best, won, drawn, lost, below = -SCORE_WIN, 0, 0, 0, 0
        for bit in _BITS:
            if not taken & bit:
                reply = _table.get(waiter << 9 | mover | bit) or _solve(waiter, mover | bit)
                best = max(best, -reply[0])
                won, drawn, lost = won + reply[3], drawn + reply[2], lost + reply[1]
                below += 1 + reply[4]
        verdict = _one_ply_later(best), won, drawn, lost, below
    for image in _IMAGES:
        _table[image[mover] << 9 | image[waiter]] = verdict
    return verdict


def _one_ply_later(score: int) -> int:
    """Each ply costs a point, so quick wins and slow losses are preferred."""
    return score - (score > 0) + (score < 0)


def _verdict(cells: str, side: Side) -> _Verdict:
    mover, waiter = (int(cells.translate(_AS_BITS[one]), 2) for one in (side, side.other))
    return _table.get(mover << 9 | waiter) or _solve(mover, waiter)


def build_table() -> None:
    """Solve every position now, so that no later question has to wait."""
    _verdict(EMPTY * 9, Side.FIRST)


def to_move(cells: str, side: Side | None = None) -> Side:
    return side or Position(cells).to_move


def children(cells: str, side: Side | None = None) -> dict[int, str]:
    """The board after each legal move; none once the game is over."""
    side = to_move(cells, side)
    if positions_below(cells, side) == 0:
        return {}
    return {cell: marked(cells, cell, side) for cell in empty_cells(cells)}


def score(cells: str, side: Side | None = None) -> int:
    """From X's view, with best play: 10 minus the plies to X's win, its negative for O's, or 0."""
    side = to_move(cells, side)
    return _verdict(cells, side)[0] * (1 if side is Side.FIRST else -1)


def plies_to_win(score: int) -> int:
    return SCORE_WIN - abs(score)


def move_scores(cells: str, depth: int = FULL_DEPTH, side: Side | None = None) -> dict[int, int]:
    """Each move's score from X's view, the move itself being ply 1.

    A search that stops at `depth` sees exactly the wins that can be forced within that many plies,
    so those further off score 0.
    """
    side = to_move(cells, side)
    after = children(cells, side)
    scores = {cell: _one_ply_later(score(child, side.other)) for cell, child in after.items()}
    return {cell: value if plies_to_win(value) <= depth else 0 for cell, value in scores.items()}


def best_cells(cells: str, depth: int = FULL_DEPTH, side: Side | None = None) -> list[int]:
    """The moves with the best score for the side to move, in reading order."""
    scores = move_scores(cells, depth, side)
    choose = max if to_move(cells, side) is Side.FIRST else min
    best = choose(scores.values(), default=0)
    return [cell for cell, value in scores.items() if value == best]


def endings(cells: str, side: Side | None = None) -> Endings:
    side = to_move(cells, side)
    _, won, drawn, lost, _ = _verdict(cells, side)
    return Endings(won, drawn, lost) if side is Side.FIRST else Endings(lost, drawn, won)


def positions_below(cells: str, side: Side | None = None) -> int:
    """The positions that a plain search of every continuation would visit."""
    return _verdict(cells, to_move(cells, side))[4]
