"""The engine of a game that has none of its own: alpha-beta that knows only the rules.

It sees the wins and losses within its depth, and chooses freely among the other moves.
"""

from functools import partial
from operator import itemgetter

from game.chance import Chance
from game.match import Match
from game.position import EMPTY, Position
from game.search.findings import PROVEN_BEYOND, WIN, Level, Search
from game.search.ranking import Candidate, thin
from game.search.root import Effort, Root, Steps, Work, within_budget

EFFORTS = {
    Level.EASY: Effort(nodes=500, depth=1, whim=9),
    Level.MEDIUM: Effort(nodes=1_000, depth=2, whim=9),
    Level.HARD: Effort(nodes=3_000, depth=4, whim=9),
    Level.BEST: Effort(nodes=20_000, whim=9),
}
MOST_ENTRIES = 50_000
"""In an analysis, which may go on for ever."""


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


class Analyst:
    """It remembers positions. No move is skipped, so what it sees to the end is proven."""

    def __init__(self, match: Match, top: int) -> None:
        self._rules, self._position = match.setup.rules, match.position
        self.work = Work()
        # Depth searched, lower and upper bound on the score, best move.
        self._table: dict[object, tuple[int, int, int, int]] = {}

    def promising(self) -> Steps[list[int]]:
        yield
        return self._rules.legal(self._position)

    def shortcut(self) -> Steps[None]:
        yield

    def weigh(self, cell: int, depth: int, rank: int, floor: int) -> Steps[Candidate]:
        position, line = self._rules.play(self._position, cell), [cell]
        score = -(yield from self._score(position, depth - 1, -WIN, WIN, ply=1))
        proven = abs(score) > PROVEN_BEYOND or depth >= self._position.cells.count(EMPTY)
        while not position.over and len(line) < depth:
            # With the whole window, so that the table's move is the best and not just good enough.
            yield from self._score(position, depth - len(line), -WIN, WIN, len(line))
            if not (known := self._table.get(self._key(position))):
                break
            line.append(known[3])
            position = self._rules.play(position, known[3])
        return Candidate(tuple(line), score, proven)

    def tidy(self) -> Steps[None]:
        return thin(self._table, MOST_ENTRIES, itemgetter(0))

    def _key(self, position: Position) -> object:
        """Where the last move decides what may follow, the barred cells show it."""
        return position.cells, *self._rules.barred(position)

    def _score(self, position: Position, depth: int, alpha: int, beta: int, ply: int) -> Steps[int]:
        self.work.nodes += 1
        if self.work.nodes >= self.work.pause_at:
            yield from self.work.pause()
        if position.over or not depth:
            return ply - WIN if position.winner else 0
        known = self._table.get(key := self._key(position))
        if known and known[0] >= depth and (known[1] >= min(beta, known[2]) or known[2] <= alpha):
            return known[2] if known[2] <= alpha else known[1]
        moves = self._rules.legal(position)
        best, best_move, floor = -WIN, moves[0], alpha
        for cell in dict.fromkeys([known[3], *moves]) if known else moves:
            after = self._rules.play(position, cell)
            score = -(yield from self._score(after, depth - 1, -beta, -alpha, ply + 1))
            if score > best:
                best, best_move, alpha = score, cell, max(alpha, score)
                if best >= beta:
                    break
        lower, upper = best if best > floor else -WIN, best if best < beta else WIN
        self._table[key] = depth, lower, upper, best_move
        return best
