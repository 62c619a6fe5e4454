"""A position as the search sees it: per side, one byte per cell saying what a stone would make.

Updating 32 neighbours after every move is what makes engines slow in Python. Here each line
remembers its own share of all those bytes as one big integer, and the position is the sum over its
lines. A move swaps four terms of that sum. Unpacked to `bytes`, the sum is then scanned by
`translate` and `find`, at the speed of C.
"""

from typing import Any

from game.grid import PASS, lines_through
from game.position import EMPTY, Side, marked
from game.rules import renju
from game.rules.gomoku import GomokuRules, Rule
from game.search.lines.patterns import DOUBLE_THREE, FOUR, STONE, Goal, stretch
from game.search.root import Steps, Work
from game.setup import Setup

SIDES = tuple(side.value for side in Side)
AS_OWN = (str.maketrans("XO", f"{STONE}|"), str.maketrans("OX", f"{STONE}|"))
MOST_LINKS, LINKS_PER_PAUSE = 40_000, 1000
"""From a line to what it becomes, in an analysis, which may go on for ever."""


def goal_of(setup: Setup, side: Side) -> Goal:
    rules = setup.rules
    exact = isinstance(rules, GomokuRules) and rules.needs_exactly_five(side)
    return Goal(setup.line, exact, restricted=exact and setup.rule is Rule.RENJU)


class Line:
    """One line of the board with certain stones on it."""

    __slots__ = ("after", "changes", "codes", "fives", "marks")

    def __init__(self, marks: str, codes: int, fives: tuple[tuple[int, ...], ...]) -> None:
        self.marks = marks
        self.codes = codes
        self.fives = fives
        """Per side, the cells that would win."""
        self.after: dict[int, Line] = {}
        """What this line becomes, by move. Filled as moves are tried."""
        self.changes: dict[int, list[tuple[int, int]]] = {}
        """The same for a network: the cells that a move shows something new, and what."""


class Node:
    """Never changed once made, so there is nothing to undo and a search can stop anywhere."""

    __slots__ = (
        *("codes", "lines", "side", "stones"),
        *("cell", "parent", "reading"),
        *("fives", "mine", "my_open_fours", "their_open_fours", "theirs"),
    )
    codes: int
    lines: list[Line]
    side: int
    """To move: 0 or 1."""
    stones: int
    """Two bits per cell, and one for an odd number of passes. It identifies the position."""
    fives: tuple[int, ...]
    """Where the other side would win next move."""
    mine: bytes
    theirs: bytes
    my_open_fours: int
    """On how many lines the side to move could make an open four."""
    their_open_fours: int
    parent: "Node | None"
    cell: int
    """The move that was made there."""
    reading: Any
    """A network's, once it has looked."""


class Board:
    def __init__(self, setup: Setup, work: Work) -> None:
        self.grid = grid = setup.grid
        self.size = grid.size
        self.work = work
        self._goals = [goal_of(setup, side) for side in Side]
        self.restricted = [goal.restricted for goal in self._goals]
        self.ranges: list[range] = []
        """The cells of each line."""
        self.through: list[tuple[int, ...]] = []
        """The numbers of each cell's four lines."""
        self._known: list[dict[str, Line]] = []
        self._linked: list[Line] = []
        self._reach = setup.line - 1
        self._in_line_with: dict[int, frozenset[int]] = {}

    def set_up(self, cells: str, side: int) -> Steps[Node]:
        """Takes steps of its own, because the first shapes are worked out on the way."""
        # Ranges of one cell are all equal, whatever their direction, hence the pairs.
        numbers: dict[tuple[int, range], int] = {}
        for cell in range(self.size):
            through = enumerate(lines_through(self.grid, cell))
            self.through.append(tuple(numbers.setdefault(line, len(numbers)) for line in through))
            if cell % self.grid.width == 0:
                yield
        self.ranges = [cells_of for _, cells_of in numbers]
        self._known = [{} for _ in numbers]
        node = Node()
        node.lines, node.parent, node.cell = [], None, PASS
        for number, line in enumerate(self.ranges):
            node.lines.append(self._line(number, cells[line.start : line.stop : line.step]))
            yield
        node.stones = sum(
            1 << 2 * cell + SIDES.index(mark) for cell, mark in enumerate(cells) if mark != EMPTY
        )
        node.stones |= (node.stones.bit_count() + side) % 2 << 2 * self.size
        node.fives = self.fives(node, 1 - side)
        return self._unpack(node, sum(line.codes for line in node.lines), side)

    def fives(self, node: Node, side: int) -> tuple[int, ...]:
        return tuple({cell for line in node.lines for cell in line.fives[side]})

    def play(self, node: Node, cell: int) -> Node:
        """The side to move must have no five to make, and must be blocking any of the other's."""
        self.work.nodes += 1
        side, codes = node.side, node.codes
        move = 2 * cell + side
        child = Node()
        child.lines = lines = node.lines.copy()
        fives: tuple[int, ...] = ()
        for number in self.through[cell]:
            old = lines[number]
            lines[number] = new = old.after.get(move) or self._extend(number, old, move)
            codes += new.codes - old.codes
            fives += new.fives[side]
        child.fives, child.parent, child.cell = fives, node, cell
        child.stones = node.stones | 1 << move
        return self._unpack(child, codes, 1 - side)

    def passed(self, node: Node) -> Node:
        """The same stones with the other side to move: what does that side threaten?"""
        other = Node()
        other.lines, other.fives, other.parent, other.cell = node.lines, (), None, PASS
        other.stones = node.stones ^ 1 << 2 * self.size
        return self._unpack(other, node.codes, 1 - node.side)

    def empty_cells(self, node: Node) -> list[int]:
        return [cell for cell in range(self.size) if not node.stones >> 2 * cell & 3]

    def is_foul(self, node: Node, cell: int) -> bool:
        """Asks the rules, which is slow, only where the cell's code could be a foul's."""
        if not self.restricted[node.side]:
            return False
        code = node.mine[cell]
        if code < DOUBLE_THREE or FOUR <= code < FOUR + DOUBLE_THREE:
            return False
        rows = range(0, self.size, self.grid.width)
        cells = "".join([node.lines[self.through[start][0]].marks for start in rows])
        return renju.foul(self.grid, cells, cell) is not None

    def in_line_with(self, cell: int) -> frozenset[int]:
        """The cells that could share a five with this one."""
        if cell not in self._in_line_with:
            reaches = ((line, line.index(cell)) for line in lines_through(self.grid, cell))
            self._in_line_with[cell] = frozenset(
                near
                for line, at in reaches
                for near in line[max(0, at - self._reach) : at + self._reach + 1]
            )
        return self._in_line_with[cell]

    def tidy(self) -> Steps[None]:
        """Forget the lines once there are too many. A node keeps its own."""
        if len(self._linked) > MOST_LINKS:
            while self._linked:
                for line in self._linked[-LINKS_PER_PAUSE:]:
                    line.after.clear()
                    line.changes.clear()
                del self._linked[-LINKS_PER_PAUSE:]
                yield
            for known in self._known:
                known.clear()
                yield

    def _unpack(self, node: Node, codes: int, side: int) -> Node:
        size = self.size
        planes = codes.to_bytes(2 * size + 2, "little")
        node.codes, node.side, node.reading = codes, side, None
        if side:
            node.mine, node.theirs = planes[size:-2], planes[:size]
            node.my_open_fours, node.their_open_fours = planes[-1], planes[-2]
        else:
            node.mine, node.theirs = planes[:size], planes[size:-2]
            node.my_open_fours, node.their_open_fours = planes[-2], planes[-1]
        return node

    def _extend(self, number: int, line: Line, move: int) -> Line:
        marks = marked(line.marks, self.ranges[number].index(move >> 1), SIDES[move & 1])
        new = line.after[move] = self._known[number].get(marks) or self._line(number, marks)
        self._linked.append(line)
        return new

    def _line(self, number: int, marks: str) -> Line:
        """The planes are X's codes, O's codes, and a byte per side that counts open fours."""
        cells, size = self.ranges[number], self.size
        planes = bytearray(2 * size + 2)
        fives: list[tuple[int, ...]] = [(), ()]
        for side, goal in enumerate(self._goals):
            weights = b""
            for part in marks.translate(AS_OWN[side]).split("|"):
                found = stretch(part, goal)
                if found.fives:
                    fives[side] += tuple(cells[len(weights) + at] for at in found.fives)
                planes[2 * size + side] |= found.has_open_four
                weights += found.weights + b"\0"
            offset = side * size
            planes[offset + cells.start : offset + cells[-1] + 1 : cells.step] = weights[:-1]
        line = self._known[number][marks] = Line(
            marks, int.from_bytes(planes, "little"), tuple(fives)
        )
        return line
