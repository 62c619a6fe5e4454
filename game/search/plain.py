"""The engine of a game that has none of its own: alpha-beta that knows only the rules.

It sees the wins and losses within its depth, and chooses freely among the other moves.
"""

from functools import partial

from game.chance import Chance
from game.match import Match
from game.position import EMPTY, Position
from game.search.findings import PROVEN_BEYOND, WIN, Level, Search
from game.search.root import Effort, Root, Steps, Work, within_budget

EFFORTS = {
    Level.EASY: Effort(nodes=500, depth=1, whim=9),
    Level.MEDIUM: Effort(nodes=1_000, depth=2, whim=9),
    Level.HARD: Effort(nodes=3_000, depth=4, whim=9),
    Level.BEST: Effort(nodes=20_000, whim=9),
}


def search(match: Match, level: Level, chance: Chance) -> Search:
    return Engine(match, EFFORTS[level], chance).search()


class Engine:
    def __init__(self, match: Match, effort: Effort, chance: Chance) -> None:
        self._rules, self._position = match.setup.rules, match.position
        self._effort = effort
        self._root = Root(match.legal(), chance, effort.whim, effort.margin)
        self.work = Work()

    def search(self) -> Search:
        return within_budget(
            self._think(), self.work, self._effort.nodes, lambda: self._root.findings
        )

    def _think(self) -> Steps[None]:
        root, plies_left = self._root, self._position.cells.count(EMPTY)
        for depth in range(1, self._effort.depth + 1):
            yield from root.deepen(depth, partial(self._score_move, depth), lambda cell: (cell,))
            seen_all, scores = depth >= plies_left, root.findings.scores
            root.vouch_for(cell for cell in scores if seen_all or abs(scores[cell]) > PROVEN_BEYOND)
            if root.findings.proven:
                return

    def _score_move(self, depth: int, cell: int, rank: int, alpha: int) -> Steps[int]:
        # The whole window, so that every move's score is exact and can be vouched for.
        after = self._rules.play(self._position, cell)
        return -(yield from self._score(after, depth - 1, -WIN, WIN, ply=1))

    def _score(self, position: Position, depth: int, alpha: int, beta: int, ply: int) -> Steps[int]:
        self.work.nodes += 1
        if self.work.nodes >= self.work.pause_at:
            yield from self.work.pause()
        if position.over or not depth:
            return ply - WIN if position.winner else 0
        for cell in self._rules.legal(position):
            after = self._rules.play(position, cell)
            alpha = max(alpha, -(yield from self._score(after, depth - 1, -beta, -alpha, ply + 1)))
            if alpha >= beta:
                break
        return alpha
