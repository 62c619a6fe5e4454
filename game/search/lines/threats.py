"""Wins that leave the other side no choice, found by trying nothing but threats.

A four allows one reply and an open three only a few, so such lines are narrow, and can be followed
far deeper than a full search could. Every defence is tried, so what is found here is proven.
"""

from game.search.lines.board import Board, Node
from game.search.lines.patterns import DOUBLE_FOUR, FOUR, FOUR_THREE, OPEN_THREE, OPEN_TWO, THREE
from game.search.ranking import thin
from game.search.root import Steps

Win = tuple[int, ...]
"""The moves of both sides against the longest defence, up to the four that cannot be stopped.

The five comes two plies later. An empty tuple means that no win was found.
"""
PLIES_TO_FINISH = 2
MOST_ENTRIES = 20_000
"""Of each table in an analysis, which may go on for ever."""

# A threat that makes nothing on any other line rarely leads on to a further threat.
FOUR_WITH_FOLLOW_UP = FOUR + THREE
THREE_WITH_PROSPECTS = OPEN_THREE + OPEN_TWO

_CODES = bytes(range(256))
_AT_LEAST = {
    least: bytes(code >= least for code in _CODES)
    for least in (OPEN_THREE, THREE_WITH_PROSPECTS, FOUR, FOUR_WITH_FOLLOW_UP, FOUR_THREE)
}
_BELOW_DOUBLE_FOUR = _CODES[:DOUBLE_FOUR]


def cells_from(codes: bytes, least: int) -> list[int]:
    """The cells whose code is at least that, strongest first."""
    find = codes.translate(_AT_LEAST[least]).find
    cells = []
    cell = find(1)
    while cell >= 0:
        cells.append(cell)
        cell = find(1, cell + 1)
    if len(cells) > 1:
        cells.sort(key=codes.__getitem__, reverse=True)
    return cells


class Threats:
    def __init__(self, board: Board, wins: dict[int, Win] | None = None, limit: int = 1000) -> None:
        """It adds to the `wins` that are known. No win that it finds ends past `limit` stones."""
        self.board = board
        self._work = board.work
        self._no_fours: dict[int, int] = {}
        self._no_threes: dict[int, int] = {}
        self._wins = {} if wins is None else wins
        self._limit = limit
        self._stop_at = 0

    def tidy(self) -> Steps[None]:
        yield from thin(self._no_fours, MOST_ENTRIES, int)
        yield from thin(self._no_threes, MOST_ENTRIES, int)
        yield from thin(self._wins, MOST_ENTRIES, len)

    def unstoppable_four(self, node: Node) -> Win:
        """An open or double four that the side to move can make right now."""
        if node.my_open_fours or node.mine.translate(None, _BELOW_DOUBLE_FOUR):
            board = self.board
            for cell in cells_from(node.mine, FOUR_THREE):
                if not board.is_foul(node, cell) and len(board.play(node, cell).fives) > 1:
                    return (cell,)
        return ()

    def can_finish(self, node: Node) -> bool:
        """Whether there is an `unstoppable_four`, without finding it."""
        if node.my_open_fours or node.mine.translate(None, _BELOW_DOUBLE_FOUR):
            return not self.board.restricted[node.side] or bool(self.unstoppable_four(node))
        return False

    def is_threatened(self, node: Node) -> bool:
        """Whether the other side could finish, given another move."""
        if node.their_open_fours or node.theirs.translate(None, _BELOW_DOUBLE_FOUR):
            board = self.board
            return not board.restricted[1 - node.side] or self.can_finish(board.passed(node))
        return False

    def blocks(self, node: Node) -> list[int]:
        """Any block of a coming open or double four is where the attacker could make a four."""
        return cells_from(node.theirs, FOUR)

    def by_fours(self, node: Node, nodes: int, least: int = FOUR_WITH_FOLLOW_UP) -> Win:
        """A win by continuous fours, looked for within that many nodes."""
        if self.board.restricted[1 - node.side]:
            # Any four wins if blocking it is a foul.
            least = FOUR
        return self._fours(node, None, least, self._work.nodes + nodes)

    def _fours(self, node: Node, last: int | None, least: int, stop_at: int) -> Win:
        board = self.board
        if node.stones.bit_count() >= self._limit:
            return ()
        if not node.fives and (finish := self.unstoppable_four(node)):
            return finish
        moves = self._fours_to_try(node, last, least)
        if not moves or self._no_fours.get(node.stones, 256) <= least:
            return ()
        for cell in moves:
            if self._work.nodes > stop_at:
                return ()
            if board.is_foul(node, cell):
                continue
            child = board.play(node, cell)
            if self.cannot_block(child):
                return (cell,)
            if child.fives:
                block = child.fives[0]
                if rest := self._fours(board.play(child, block), cell, least, stop_at):
                    return (cell, block, *rest)
        if last is None:
            self._no_fours[node.stones] = least
        return ()

    def _fours_to_try(self, node: Node, last: int | None, least: int) -> list[int]:
        if node.fives:
            # The last block made a four of its own. Ours go on only if blocking that is one too.
            forced = node.fives[0]
            return [forced] if len(node.fives) == 1 and node.mine[forced] >= FOUR else []
        moves = cells_from(node.mine, least)
        if moves and last is not None:
            return [cell for cell in moves if cell in self.board.in_line_with(last)]
        return moves

    def cannot_block(self, node: Node) -> bool:
        fives = node.fives
        return bool(fives) and (len(fives) > 1 or self.board.is_foul(node, fives[0]))

    def by_threes(self, node: Node, nodes: int) -> Steps[Win]:
        """A win by continuous threats, with as few open threes as will do."""
        self._stop_at = self._work.nodes + nodes
        for threes in range(12):
            if win := (yield from self._attack(node, threes, ())):
                return win
            if self._work.nodes > self._stop_at:
                break
        return ()

    def by_any_threats(self, node: Node, nodes: int) -> Steps[Win]:
        """For a win that is expected: by the usual threats, or failing that by every one."""
        stop_at = self._work.nodes + nodes
        if win := (yield from self.by_threes(node, nodes)):
            return win
        every = _EveryThreat(self.board, self._wins, self._limit)
        return (yield from every.by_threes(node, stop_at - self._work.nodes))

    def shorter(self, node: Node, win: Win, nodes: int) -> Steps[Win]:
        """A win of fewer moves than that one."""
        limit = node.stones.bit_count() + len(win) - 2
        return Threats(self.board, self._wins, limit).by_any_threats(node, nodes)

    def _attack(self, node: Node, threes: int, earlier: tuple[int, ...]) -> Steps[Win]:
        board, work = self.board, self._work
        if work.nodes >= work.pause_at:
            yield from work.pause()
        room = self._limit - node.stones.bit_count()
        if 0 < len(known := self._wins.get(node.stones, ())) <= room:
            return known
        threes = min(threes, room // 2)
        given_up = work.nodes > self._stop_at or self._no_threes.get(node.stones, -1) >= threes
        if given_up or self.cannot_block(node):
            return ()
        if win := self.by_fours(node, 60, FOUR_WITH_FOLLOW_UP if earlier else FOUR):
            return self._learn_fours(node, win)
        for cell in node.fives or (self._threatening_moves(node, earlier) if threes else ()):
            if board.is_foul(node, cell):
                continue
            child = board.play(node, cell)
            left = threes if node.fives else threes - 1
            rest = yield from self._defend(child, left, (cell, *earlier[:1]))
            if rest is not None:
                win = self._wins[node.stones] = (cell, *rest)
                return win
            if work.nodes > self._stop_at:
                return ()
        self._no_threes[node.stones] = threes
        return ()

    def _learn_fours(self, node: Node, win: Win) -> Win:
        """With each position on the way, for the moves to come."""
        stones = node.stones
        for at in range(0, len(win) - 1, 2):
            self._wins[stones] = min(self._wins.get(stones, win), win[at:], key=len)
            stones |= 1 << 2 * win[at] + node.side | 1 << 2 * win[at + 1] + 1 - node.side
        return win

    def _threatening_moves(self, node: Node, earlier: tuple[int, ...]) -> list[int]:
        """Threats that build on one of the last two. Unrelated ones only multiply the orders."""
        moves = cells_from(node.mine, THREE_WITH_PROSPECTS)
        if self.is_threatened(node):
            return [cell for cell in moves if node.mine[cell] > FOUR or node.theirs[cell] >= FOUR]
        # Any may follow the first, so that what is found now is found again a move later.
        if len(earlier) > 1:
            last, before = map(self.board.in_line_with, earlier)
            moves = [cell for cell in moves if cell in last or cell in before]
        return [cell for cell in moves if node.mine[cell] != FOUR]

    def _defend(self, node: Node, threes: int, earlier: tuple[int, ...]) -> Steps[Win | None]:
        """The longest way to lose, or None if some defence holds."""
        board = self.board
        if self.cannot_block(node):
            return ()
        if node.fives:
            defences = list(node.fives)
        elif self.is_threatened(node) and not self.can_finish(node):
            defences = list(dict.fromkeys(self.blocks(node) + cells_from(node.mine, FOUR)))
        else:
            return None
        longest: Win | None = None
        for cell in defences:
            if board.is_foul(node, cell):
                continue
            rest = yield from self._attack(board.play(node, cell), threes, earlier)
            if not rest:
                return None
            if longest is None or len(rest) >= len(longest):
                longest = (cell, *rest)
        return longest


class _EveryThreat(Threats):
    def _threatening_moves(self, node: Node, earlier: tuple[int, ...]) -> list[int]:
        return cells_from(node.mine, OPEN_THREE)
