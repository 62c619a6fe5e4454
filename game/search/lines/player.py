"""The four levels, and the order in which the engine thinks."""

from functools import partial
from math import inf

from game.chance import Chance
from game.grid import PASS
from game.match import Match
from game.position import EMPTY
from game.search.findings import PROVEN_BEYOND, WIN, Level, Search
from game.search.lines.alphabeta import LOST
from game.search.lines.analyst import Analyst as Analyst
from game.search.lines.board import Node
from game.search.lines.evaluation import TUNED, Weights
from game.search.lines.glance import sound_move
from game.search.lines.network import Network
from game.search.lines.novice import novice_move
from game.search.lines.threats import PLIES_TO_FINISH, Win
from game.search.lines.workbench import FIRST_THREAT_NODES as FIRST_THREAT_NODES
from game.search.lines.workbench import Workbench
from game.search.memory import Memory
from game.search.root import Effort, Root, Steps, within_budget

EFFORTS = {
    Level.MEDIUM: Effort(nodes=400, depth=1, whim=60, reads_threats=False),
    Level.HARD: Effort(nodes=2_500, depth=4, whim=20),
    Level.BEST: Effort(nodes=40_000, whim=6),
}

THREAT_SHARE, CHECK_SHARE = 0.3, 0.12
"""Of the nodes so far: for one's own threats, and for the other side's after a chosen move."""
WORTH_PROVING = 250
"""A network senses a win by threats, so one is sought only for a side that leads by this much."""
LAST_PROOF_NODES = 20_000
"""For the proof of a win that alpha-beta expects."""
ROOT_MOVES = 24
SOLVES_FROM_DEPTH = 4
"""By then the moves are in a good order, and of those that draw, the most testing comes first."""
_NOT_CHOSEN = Weights(*TUNED)


def search(match: Match, level: Level, chance: Chance, memory: Memory | None = None) -> Search:
    if level is Level.EASY:
        return Engine(match, Effort(inf), chance).play_like_a_novice()
    return Engine(match, EFFORTS[level], chance, memory=memory).search()


class Engine:
    def __init__(
        self,
        match: Match,
        effort: Effort,
        chance: Chance,
        weights: Weights = _NOT_CHOSEN,
        memory: Memory | None = None,
    ) -> None:
        """At full strength a network judges, unless there are `weights` for the tables."""
        self._match, self._effort, self._chance = match, effort, chance
        self._weights = None if weights is _NOT_CHOSEN and effort.is_full_strength else weights
        self._bench = Workbench(match, memory if effort.reads_threats else None)
        self.work = self._bench.work
        self._refuted: dict[int, int] = {}
        self._root = Root([sound_move(match)], chance, 0)

    def search(self) -> Search:
        return within_budget(
            self._think(), self.work, self._effort.nodes, lambda: self._root.findings
        )

    def play_like_a_novice(self) -> Search:
        def think() -> Steps[None]:
            bench = self._bench
            node = yield from bench.set_up(TUNED)
            move = novice_move(self._match, bench.legal, bench.board, node, self._chance)
            self._root = Root([move], self._chance, 0)

        return within_budget(think(), self.work, inf, lambda: self._root.findings)

    def _think(self) -> Steps[None]:
        """A win now; a forced block; and otherwise a search."""
        bench = self._bench
        node = yield from bench.set_up(self._weights)
        bench.alphabeta.reads_fours = self._effort.reads_threats
        if fives := bench.board.fives(node, node.side):
            self._root.prove(WIN - 1, (self._chance.pick(fives),))
        elif bench.threats.cannot_block(node):
            blocks = [cell for cell in node.fives if cell in bench.legal]
            self._root.prove(-(WIN - 2), (self._chance.pick(blocks or bench.legal),))
        elif win := (yield from self._deepen(node)):
            bench.keep_proofs()
            while win:
                self._root.prove(WIN - len(win) - PLIES_TO_FINISH, win)
                win = yield from bench.shorter_win(win)
            yield from self._solve(node)

    def _deepen(self, node: Node) -> Steps[Win]:
        """Threats, alpha-beta and the endgame's solver by turns, each ever deeper."""
        bench, effort = self._bench, self._effort
        root = self._root = Root(self._candidates(node), self._chance, effort.whim, effort.margin)
        line_of = partial(bench.alphabeta.expected_line, node)
        for depth in range(1, effort.depth + 1):
            if win := (yield from self._forced_win(node, THREAT_SHARE, root.findings.score)):
                return win
            yield from root.deepen(depth, partial(self._score_move, node, depth), line_of)
            root.vouch_for(self._refuted)
            only_move = len(root.moves) == 1 and not effort.scores_forced_moves
            is_last = only_move or depth > len(bench.legal) or (root.decided and depth > 2)
            if (is_last or depth >= SOLVES_FROM_DEPTH) and (yield from self._solve(node)):
                return ()
            if is_last:
                break
        if effort.is_full_strength and root.findings.score > PROVEN_BEYOND:
            return (yield from bench.threats.by_any_threats(node, LAST_PROOF_NODES))
        return ()

    def _candidates(self, node: Node) -> list[int]:
        bench, legal = self._bench, self._bench.legal
        if node.fives:
            return list(node.fives)
        is_empty = self._match.position.cells.count(EMPTY) == bench.board.size
        if is_empty and (bench.board.size > 100 or isinstance(bench.evaluation, Network)):
            return [self._chance.pick(legal[:9])]
        threatened = bench.threats.is_threatened(node)
        promising = bench.alphabeta.moves(node, threatened) or legal
        if self._effort.is_full_strength and not threatened:
            # Stones on the edge are in line with nothing that is worth having.
            promising = [*promising, legal[0]]
        if self._match.position.clearance:
            promising = legal[:ROOT_MOVES]
        if threatened or len(legal) > ROOT_MOVES:
            nearer_the_middle = filter(set(promising).__contains__, legal)
            priority = bench.evaluation.priorities(node).__getitem__
            return bench.evaluation.ranked(
                node, sorted(nearer_the_middle, key=priority, reverse=True)
            )
        return list(dict.fromkeys(promising + legal))

    def _solve(self, node: Node) -> Steps[bool]:
        bench, root = self._bench, self._root
        if not (self._effort.is_full_strength and bench.endgame.is_in_reach):
            return False
        may_pass = self._match.refusal(PASS) is None
        every = dict.fromkeys([root.findings.best, *root.moves, *bench.legal, *[PASS] * may_pass])
        best = yield from bench.endgame.best_of(node.fives or every)
        # Whether to pass is for the caller, since few protocols allow it.
        if best is None or best.cell == PASS:
            return False
        root.prove(best.score, best.line)
        return True

    def _forced_win(self, node: Node, share: float, lead: int) -> Steps[Win]:
        bench = self._bench
        if not self._effort.reads_threats:
            return () if node.fives else bench.threats.unstoppable_four(node)
        if lead < WORTH_PROVING and isinstance(bench.evaluation, Network):
            return (yield from bench.threats.by_threes(node, 0))
        return (yield from bench.forced_win(node, share))

    def _score_move(self, node: Node, depth: int, cell: int, rank: int, alpha: int) -> Steps[int]:
        if cell in self._refuted:
            return self._refuted[cell]
        if rank >= ROOT_MOVES and alpha > LOST:
            return LOST
        child = self._bench.board.play(node, cell)
        score = yield from self._bench.alphabeta.score_move(child, rank, depth - 1, alpha, WIN, 1)
        if score < LOST and self._effort.margin:
            # An analysis shows what is proven apart from the rest, and alpha-beta skips moves.
            score = yield from self._checked(child, cell, score, 0)
        # A move about to become the choice is checked against threats deeper than alpha-beta saw.
        elif score > max(alpha + self._effort.margin, LOST):
            score = yield from self._checked(child, cell, score, CHECK_SHARE)
        return score

    def _checked(self, child: Node, cell: int, score: int, share: float) -> Steps[int]:
        if win := (yield from self._forced_win(child, share, -score)):
            self._refuted[cell] = -(WIN - 1 - len(win) - PLIES_TO_FINISH)
        return self._refuted.get(cell, score)
