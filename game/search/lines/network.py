"""A small neural network that judges a Gomoku position and its moves, in whole numbers.

Each empty cell has 32 units: a vector for each of its `sights`, summed and rectified. The sum of
all cells' units feeds 16 judges. They give the score, and a taste for units that ranks the cells.
A stone changes only the cells around it, so a node's reading is its parent's with those redone.
"""

from functools import cache
from math import log
from operator import mul
from struct import Struct
from types import ModuleType

from game.position import EMPTY
from game.search.lanes import Lanes
from game.search.lines.board import AS_OWN, Board, Line, Node
from game.search.lines.evaluation import Choice, Evaluation
from game.search.lines.sights import REACH, sight_numbers

UNITS, JUDGES = Lanes(32, 16), Lanes(16, 32)
WIDE_UNITS = Lanes(UNITS.count, 32)
UNIT_SCALE, WEIGHT_SCALE, POOLING = 32, 64, 8
"""What stands for 1 in a unit and in any later weight, and the divisor of the sum over cells."""
JUDGE_SCALE = UNIT_SCALE * POOLING * WEIGHT_SCALE
POINTS_PER_LOGIT = 120
NODES_PER_READING = 2
"""It takes about as long as that many moves on the board."""

_EACH_UNIT, _EACH_JUDGE = Struct(f"<{UNITS.count}H").unpack, Struct(f"<{JUDGES.count}I").unpack
_TOP_LANE = UNITS.bits * (UNITS.count - 1)
_TASTE_SCALE = JUDGE_SCALE * WEIGHT_SCALE >> 15
_BITS_PER_LIKING = 1 / (UNIT_SCALE * _TASTE_SCALE * log(2))
_ROUNDED_LIFT = WIDE_UNITS.lift + (WIDE_UNITS.ones << 15)
_MARGIN = "|" * REACH

Reading = tuple[list[int], list[int], int]
"""Per cell, its lifted sum and its units; and the total of all units."""


class Tables(dict[str, int]):
    """One rule's weights. By the nine cells of a line around an empty one, what that one sees."""

    def __init__(self, learned: ModuleType) -> None:
        self._sights = _by_side(UNITS.vectors(learned.SIGHTS))
        self._numbers = sight_numbers()
        self.blank = UNITS.vectors(learned.BIAS)[0] + UNITS.lift
        self.judges = _by_side(JUDGES.vectors(learned.JUDGES))
        self.value = _by_side(Lanes(1, 8).vectors(learned.VALUE))
        self.taste = _by_side(WIDE_UNITS.vectors(learned.TASTE))

    def __missing__(self, marks: str) -> int:
        seen = 0
        for as_own, sights in zip(AS_OWN, self._sights, strict=True):
            own = marks.translate(as_own)
            rays = own[REACH - 1 :: -1].partition("|")[0], own[REACH + 1 :].partition("|")[0]
            seen += sights[self._numbers[rays]] if rays in self._numbers else 0
        self[marks] = seen
        return seen


def _by_side(rows: list[int]) -> tuple[list[int], list[int]]:
    return rows[: len(rows) // 2], rows[len(rows) // 2 :]


_tables_from = cache(Tables)


class Network(Evaluation):
    def __init__(self, board: Board, learned: ModuleType) -> None:
        super().__init__()
        self._board, self._tables = board, _tables_from(learned)

    def score(self, node: Node) -> int:
        value = sum(map(mul, self._judges(node), self._tables.value[node.side]))
        return value * POINTS_PER_LOGIT // (JUDGE_SCALE * WEIGHT_SCALE)

    def choices(self, node: Node, cells: list[int]) -> list[Choice]:
        wide = sum(map(mul, self._judges(node), self._tables.taste[node.side]))
        # The lanes are stored backward, so that a product's middle lane is the dot product.
        lanes = memoryview(WIDE_UNITS.to_bytes(2 * wide + _ROUNDED_LIFT)).cast("H")[1::2]
        taste, units = int.from_bytes(lanes, "little") - UNITS.lift, node.reading[1]
        likings = [(units[cell] * taste >> _TOP_LANE ^ 0x8000) & 0xFFFF for cell in cells]
        ranked = sorted(zip(likings, cells, strict=True), reverse=True)
        return [(cell, (ranked[0][0] - liking) * _BITS_PER_LIKING) for liking, cell in ranked]

    def _judges(self, node: Node) -> tuple[int, ...]:
        """With a last one that is always 1, for the bias."""
        total = _EACH_UNIT(UNITS.to_bytes((node.reading or self._read(node))[2]))
        inputs = *total, UNIT_SCALE * POOLING
        lifted = sum(map(mul, inputs, self._tables.judges[node.side]), JUDGES.lift)
        return *_EACH_JUDGE(JUDGES.to_bytes(JUDGES.rectified(lifted))), JUDGE_SCALE

    def _read(self, node: Node) -> Reading:
        parent, cell = node.parent, node.cell
        if parent is None:
            return self._read_afresh(node)
        self._board.work.nodes += NODES_PER_READING
        sums, units, total = parent.reading or self._read(parent)
        sums, units, total = sums.copy(), units.copy(), total - units[cell]
        units[cell], lift, move = 0, UNITS.lift, 2 * cell + parent.side
        for number in self._board.through[cell]:
            old = parent.lines[number]
            changes = old.changes.get(move)
            if changes is None:
                changes = old.changes[move] = self._changes(number, old, node.lines[number], cell)
            for near, change in changes:
                # This is `UNITS.rectified`, without the cost of a call.
                sums[near] = lifted = sums[near] + change
                signs = lifted & lift
                now = lifted & signs - (signs >> 15)
                total += now - units[near]
                units[near] = now
        node.reading = sums, units, total
        return sums, units, total

    def _changes(self, number: int, old: Line, new: Line, cell: int) -> list[tuple[int, int]]:
        cells, seen = self._board.ranges[number], self._tables
        before, after, at = (
            _MARGIN + old.marks + _MARGIN,
            _MARGIN + new.marks + _MARGIN,
            cells.index(cell),
        )
        return [
            (cells[near], change)
            for near in range(max(0, at - REACH), min(len(cells), at + REACH + 1))
            if new.marks[near] == EMPTY
            and (change := seen[after[near : near + 9]] - seen[before[near : near + 9]])
        ]

    def _read_afresh(self, node: Node) -> Reading:
        sums = [self._tables.blank] * self._board.size
        for cells, line in zip(self._board.ranges, node.lines, strict=True):
            marks = _MARGIN + line.marks + _MARGIN
            for at, cell in enumerate(cells if line.marks.strip(EMPTY) else ()):
                if line.marks[at] == EMPTY:
                    sums[cell] += self._tables[marks[at : at + 9]]
        units = list(map(UNITS.rectified, sums))
        reading = node.reading = sums, units, sum(units)
        return reading
