"""Everything worth knowing about one small board, worked out the first time that it is met."""

from functools import cache
from operator import mul

from game.position import EMPTY, Side, empty_cells, marked
from game.rules.three import LINES, completed_line

# Fitted to self-play by `python -m bench.tune_ultimate`.
HOLD = (1.0, 2.6, 12.1, 4.8)
"""What each of the `holds` is worth."""
DRAW_HOLD = 23.0
"""The pull of nobody winning, and of the game ending first."""


def holds(marks: str, side: Side) -> tuple[int, int, int, int]:
    """Empty lines; lines with one mark of that side alone; a winning spot; further ones."""
    other = side.other
    unblocked = [(a, b, c) for a, b, c in LINES if other not in (marks[a], marks[b], marks[c])]
    lines = [[spot for spot in line if marks[spot] == EMPTY] for line in unblocked]
    missing = [len(line) for line in lines]
    winning_spots = len({line[0] for line in lines if len(line) == 1})
    return missing.count(3), missing.count(2), min(1, winning_spots), max(0, winning_spots - 1)


class Small:
    __slots__ = ("_moves", "chances", "is_open", "marks", "winner")

    def __init__(self, marks: str) -> None:
        self.marks = marks
        line = completed_line(marks)
        self.winner = list(Side).index(Side(marks[line[0]])) if line else None
        self.is_open = not line and EMPTY in marks
        self.chances = self._chances()
        """Per side, roughly how likely it is to end up owning this board."""
        self._moves: list[list[tuple[int, Small]] | None] = [None, None]

    def moves(self, side: int) -> list[tuple[int, "Small"]]:
        """Each free spot with the board after it, the most useful here first."""
        moves = self._moves[side]
        if moves is None:
            mark = list(Side)[side]
            spots = empty_cells(self.marks) if self.is_open else []
            moves = self._moves[side] = [(at, small(marked(self.marks, at, mark))) for at in spots]
            moves.sort(key=lambda move: move[1].chances[1 - side] - move[1].chances[side])
        return moves

    def _chances(self) -> tuple[float, float]:
        if not self.is_open:
            return float(self.winner == 0), float(self.winner == 1)
        first, second = (sum(map(mul, HOLD, holds(self.marks, side))) for side in Side)
        total = first + second + DRAW_HOLD
        return first / total, second / total


@cache
def small(marks: str) -> Small:
    """There are fewer than 20,000, and one object stands for each."""
    return Small(marks)
