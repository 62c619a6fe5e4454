"""Analysis of games of lines. Alpha-beta skips moves, so it only estimates.

Threats and the endgame's solver prove.
"""

from game.grid import PASS
from game.match import Match
from game.position import EMPTY
from game.search.findings import PROVEN_BEYOND, WIN
from game.search.lines.alphabeta import LOST
from game.search.lines.board import Node
from game.search.lines.threats import PLIES_TO_FINISH, Win
from game.search.lines.workbench import Workbench
from game.search.memory import Memory
from game.search.ranking import Candidate
from game.search.root import Steps

FEWEST_MOVES, MOVES_PER_DEPTH = 22, 2
FIRST_PROOF_NODES = 2000
THREAT_SHARE, CHECK_SHARE, PROOF_SHARE = 0.3, 0.12, 0.3
"""Of the nodes so far: for one's own threats, for the other side's, and to prove a move to win."""
WIDE_OPEN = 100
"""On an empty board of more cells no search feels the edges, so only the centre is weighed."""
SOLVES_FROM_DEPTH = 3


class Analyst:
    def __init__(self, match: Match, top: int, memory: Memory | None = None) -> None:
        self._match, self._top = match, top
        self._bench = bench = Workbench(match, memory)
        self.work, self._board, self._threats = bench.work, bench.board, bench.threats
        self.tidy = bench.tidy
        self._empty = match.position.cells.count(EMPTY)
        self._may_pass = match.refusal(PASS) is None
        self._wins_at_once: list[int] = []
        self._win: Win = ()
        """The shortest so far."""
        self._is_shortest = False
        self._longest_defence = 1

    def promising(self) -> Steps[list[int]]:
        bench, size = self._bench, self._board.size
        node = yield from bench.set_up(None)
        legal = bench.legal
        self._wins_at_once = sorted(self._board.fives(node, node.side))
        if urgent := self._wins_at_once or [cell for cell in legal if cell in node.fives]:
            return urgent
        if self._empty == size > WIDE_OPEN:
            return legal[:1]
        if self._match.position.clearance or self._empty == size:
            return legal
        useful = self._likely_moves(node)
        if self._threats.is_threatened(node):
            return useful
        # Stones on the edge are in line with nothing that is worth having, so the middle is tried.
        idle = legal[:1] if len(legal) > FEWEST_MOVES else legal
        return useful + [cell for cell in idle if cell not in useful]

    def shortcut(self) -> Steps[Candidate | None]:
        bench = self._bench
        if self._wins_at_once:
            return Candidate((self._wins_at_once[0],), WIN - 1, proven=True)
        if self._is_shortest:
            return None
        if not self._win:
            win = yield from bench.forced_win(bench.root, THREAT_SHARE)
        elif not (win := (yield from bench.shorter_win(self._win))):
            self._is_shortest = True
            return (yield from self._solved([self._win[0], *(bench.root.fives or bench.legal)]))
        return self._proof(win, 1) if win else None

    def weigh(self, cell: int, depth: int, rank: int, floor: int) -> Steps[Candidate | None]:
        root = self._bench.root
        if unblocked := [five for five in root.fives if five != cell]:
            return Candidate((cell, unblocked[0]), -(WIN - 2), proven=True)
        if depth >= SOLVES_FROM_DEPTH and (exact := (yield from self._solved([cell], depth))):
            return exact
        if floor > LOST and rank >= FEWEST_MOVES + MOVES_PER_DEPTH * depth:
            return None
        child = self._after(root, cell)
        late = rank // self._top if floor > LOST else 0
        score = yield from self._bench.alphabeta.score_move(child, late, depth - 1, floor, WIN, 1)
        if score > PROVEN_BEYOND and (win := (yield from self._against_every_reply(cell, child))):
            return self._proof(win, 1)
        # A move that is about to be shown is checked against threats deeper than alpha-beta saw.
        if (score > floor or score < LOST) and (win := (yield from self._refutation(child, score))):
            return self._proof((cell, *win), -1)
        return Candidate(self._line(cell, child) if score > floor else (cell,), score)

    def _likely_moves(self, node: Node) -> list[int]:
        moves = self._bench.alphabeta.moves(node, self._threats.is_threatened(node))
        return self._bench.evaluation.ranked(node, moves)

    def _after(self, node: Node, cell: int) -> Node:
        return self._board.passed(node) if cell == PASS else self._board.play(node, cell)

    def _solved(self, cells: list[int], depth: int = 0) -> Steps[Candidate | None]:
        """Past the depth of the cells left, alpha-beta has nothing more to learn."""
        best = yield from self._bench.endgame.best_of(cells, at_any_cost=depth > self._empty)
        return self._proof(best.line, best.outcome) if best and best.outcome else best

    def _refutation(self, child: Node, score: int) -> Steps[Win]:
        """The longest is what a lost position is said to last, so that one is shortened."""
        win = yield from self._bench.forced_win(child, CHECK_SHARE / self._top)
        if not win and score < LOST:
            win = yield from self._threats.by_any_threats(child, self._proof_nodes)
        while len(win) > self._longest_defence:
            if not (shorter := (yield from self._threats.shorter(child, win, self._proof_nodes))):
                self._longest_defence = len(win)
            win = shorter or win
        return win

    @property
    def _proof_nodes(self) -> int:
        return max(FIRST_PROOF_NODES, int(self.work.nodes * PROOF_SHARE / self._top))

    def _against_every_reply(self, cell: int, node: Node) -> Steps[Win]:
        """Proves even a quiet move, which has led to `node`. Empty if some reply may hold."""
        longest: Win = (cell,)
        if self._threats.cannot_block(node):
            return longest
        stop_at = self.work.nodes + self._proof_nodes
        every = [
            *self._likely_moves(node),
            *self._board.empty_cells(node),
            *[PASS] * self._may_pass,
        ]
        for reply in node.fives or dict.fromkeys(every):
            if reply != PASS and self._board.is_foul(node, reply):
                continue
            win = yield from self._threats.by_any_threats(
                self._after(node, reply), stop_at - self.work.nodes
            )
            if not win:
                return ()
            longest = max(longest, (cell, reply, *win), key=len)
        return longest if len(longest) > 1 else ()

    def _proof(self, win: Win, sign: int) -> Candidate:
        """With the last two moves, which a search for threats leaves out."""
        self._bench.keep_proofs()
        if sign > 0:
            self._win = min(self._win or win, win, key=len)
        node = self._bench.root
        for cell in win:
            node = self._after(node, cell)
        replies = (*node.fives, *self._board.empty_cells(node))
        reply = next((cell for cell in replies if not self._board.is_foul(node, cell)), PASS)
        five = next(cell for cell in node.fives if cell != reply)
        score = WIN - len(win) - PLIES_TO_FINISH
        return Candidate((*win, reply, five), sign * score, proven=True)

    def _line(self, cell: int, child: Node) -> tuple[int, ...]:
        bench = self._bench
        line = (cell,) if cell == PASS else bench.alphabeta.expected_line(bench.root, cell)
        return line if len(line) > 1 or child.fives else (cell, *self._likely_moves(child)[:1])
