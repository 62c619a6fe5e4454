"""Exact play once few fives are still possible. It skips no move that matters, so it proves draws.

A window is a five's worth of cells in a row with no enemy stone, and is kept as its empty cells.
"""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from game.grid import PASS
from game.match import Match
from game.rules.gomoku import Rule
from game.search.findings import WIN
from game.search.lines.board import AS_OWN, Board, Node
from game.search.lines.threats import Threats
from game.search.ranking import Candidate, thin
from game.search.root import Steps, at_most

MOST_WINDOWS = 60
"""Of both sides. With more it is not tried."""
FIRST_NODES, SHARE = 8000, 0.5
"""It may spend so many, and that share of all the nodes so far."""
LONGEST_DRAWN_LINE = 10
MOST_ENTRIES = 50_000
"""In an analysis, which may go on for ever."""
CERTAIN = 64
"""The weight of a full window. Each empty cell halves it."""


class State(NamedTuple):
    node: Node
    mine: list[frozenset[int]]
    theirs: list[frozenset[int]]
    ply: int
    after_pass: bool


def _weight(windows: list[frozenset[int]]) -> int:
    return sum([CERTAIN >> len(window) for window in windows])


class Endgame:
    def __init__(self, match: Match, threats: Threats, root: Node) -> None:
        self._board, self._threats, self._work = threats.board, threats, threats.board.work
        self._may_pass = match.refusal(PASS) is None
        self._stones_can_harm = match.setup.rule is not Rule.FREESTYLE
        self._empty = self._board.empty_cells(root)
        self._spent = 0
        # Lower and upper bound on the score.
        self._table: dict[tuple[int, int, bool], tuple[int, int]] = {}
        mine, theirs = _windows(self._board, root, match.setup.line)
        self._root = State(root, mine, theirs, 0, match.moves[-1:] == (PASS,))
        self.is_in_reach = len(mine) + len(theirs) <= MOST_WINDOWS

    def best_of(
        self, cells: Iterable[int], *, at_any_cost: bool = False
    ) -> Steps[Candidate | None]:
        """The first of the best of these moves, or None if that would take too long.

        They must block any five. The line of a win or a loss ends as a `Win` does.
        """
        if not self.is_in_reach:
            return None
        before, steps = self._work.nodes, self._best_of(cells)
        allowed = FIRST_NODES + SHARE * before - self._spent
        best = yield from steps if at_any_cost else at_most(allowed, steps, self._work)
        self._spent += self._work.nodes - before
        return best

    def tidy(self) -> Steps[None]:
        return thin(self._table, MOST_ENTRIES, lambda bounds: bounds[0] == bounds[1])

    def _best_of(self, cells: Iterable[int]) -> Steps[Candidate]:
        best, line = -WIN, [PASS]
        for cell in cells:
            if (score := (yield from self._score_move(self._root, cell, best, WIN))) > best:
                best, line = score, [cell]
        state, score = self._root, best
        while not (state.after_pass and line[-1] == PASS) and (
            best or len(line) < LONGEST_DRAWN_LINE
        ):
            state, score = self._after(state, line[-1]), -score
            if self._is_stuck(state.node) or self._threats.cannot_block(state.node):
                break
            for cell in self._moves(state):
                if (yield from self._score_move(state, cell, score - 1, score)) >= score:
                    line.append(cell)
                    break
        return Candidate(tuple(line), best, proven=True)

    def _score_move(self, state: State, cell: int, alpha: int, beta: int) -> Steps[int]:
        if cell == PASS and state.after_pass:
            return 0
        return -(yield from self._score(self._after(state, cell), -beta, -alpha))

    def _score(self, state: State, alpha: int, beta: int) -> Steps[int]:
        """For the side to move, or a bound on it if it lies outside alpha..beta."""
        if self._work.nodes >= self._work.pause_at:
            yield from self._work.pause()
        key = state.node.stones, state.ply, state.after_pass
        lower, upper = self._table.get(key) or self._bounds(state)
        if lower >= min(beta, upper) or upper <= alpha:
            return upper if upper <= alpha else lower
        floor, ceiling, best = max(alpha, lower), min(beta, upper), lower
        for cell in self._moves(state):
            best = max(best, (yield from self._score_move(state, cell, max(floor, best), ceiling)))
            if best >= ceiling:
                break
        self._table[key] = best if best > floor else lower, best if best < ceiling else upper
        return best

    def _bounds(self, state: State) -> tuple[int, int]:
        """Erdős and Selfridge: windows that weigh less than one full window can all be blocked."""
        node, mine, theirs, ply, _ = state
        if self._is_stuck(node):
            return 0, 0
        if self._threats.cannot_block(node):
            return ply + 2 - WIN, ply + 2 - WIN
        # The side to move doubles its weight first. One with fouls cannot always block.
        restricted = self._board.restricted
        may_win = 2 * _weight(mine) >= (1 if restricted[1 - node.side] else CERTAIN)
        may_lose = _weight(theirs) >= (1 if restricted[node.side] else CERTAIN)
        return may_lose * (ply + 4 - WIN), may_win * (WIN - ply - 3)

    def _is_stuck(self, node: Node) -> bool:
        return all(self._board.is_foul(node, cell) for cell in self._empty_in(node))

    def _empty_in(self, node: Node) -> Iterable[int]:
        return (cell for cell in self._empty if not node.stones >> 2 * cell & 3)

    def _moves(self, state: State) -> Iterable[int]:
        """Heaviest first. Cells in no window are all alike, and of use only to wait."""
        node = state.node
        if node.fives:
            return node.fives
        weights: defaultdict[int, int] = defaultdict(int)
        for window in chain(state.mine, state.theirs):
            for cell in window:
                weights[cell] += CERTAIN >> len(window)
        cells = sorted(sorted(weights), key=weights.__getitem__, reverse=True)
        if self._stones_can_harm or not cells:
            cells += [cell for cell in self._empty_in(node) if cell not in weights][:1]
        legal = (cell for cell in cells if not self._board.is_foul(node, cell))
        return chain(legal, [PASS] * self._may_pass)

    def _after(self, state: State, cell: int) -> State:
        node, mine, theirs, ply, _ = state
        self._work.nodes += 1 + (len(mine) + len(theirs)) // 8
        if cell == PASS:
            return State(self._board.passed(node), theirs, mine, ply + 1, True)
        filled = [window - {cell} if cell in window else window for window in mine]
        unblocked = [window for window in theirs if cell not in window]
        return State(self._board.play(node, cell), unblocked, filled, ply + 1, False)


def _windows(board: Board, node: Node, length: int) -> list[list[frozenset[int]]]:
    """The side to move's, and the other's. It stops short once there are too many."""
    found: list[list[frozenset[int]]] = [[], []]
    empty = frozenset(board.empty_cells(node))
    for cells, line in zip(board.ranges, node.lines, strict=True):
        for side, as_own in enumerate(AS_OWN):
            marks = line.marks.translate(as_own)
            found[side ^ node.side] += (
                empty.intersection(cells[start : start + length])
                for start in range(len(marks) - length + 1)
                if "|" not in marks[start : start + length]
            )
        if sum(map(len, found)) > MOST_WINDOWS:
            break
    return found
