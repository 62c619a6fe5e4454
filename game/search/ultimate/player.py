"""The four levels of ultimate."""

from functools import partial
from math import inf

from game import scripts
from game.chance import Chance
from game.match import Match
from game.search.findings import PROVEN_BEYOND, WIN, Findings, Level, Search
from game.search.memory import Memory
from game.search.ranking import Candidate
from game.search.root import Effort, Root, Steps, within_budget
from game.search.ultimate.analyst import Analyst as Analyst
from game.search.ultimate.workbench import Workbench

EFFORTS = {
    Level.MEDIUM: Effort(nodes=200, depth=2, whim=25),
    Level.HARD: Effort(nodes=1_500, depth=5, whim=8),
    Level.BEST: Effort(nodes=70_000, whim=3),
}
SHORT_ENDING = 12
"""In plies. It is solved even where the move is forced."""
EASY_NOISE = 70
"""Against the rule of thumb's 100 for a board and 40 for a block."""


def search(match: Match, level: Level, chance: Chance, memory: Memory | None = None) -> Search:
    if level is Level.EASY:
        return _play_like_a_novice(match, chance)
    return Engine(match, EFFORTS[level], chance, memory).search()


def _play_like_a_novice(match: Match, chance: Chance) -> Search:
    """It sees the small board in front of it, and seldom where it is sending you."""
    cells, side = match.position.cells, match.position.to_move
    merits = {
        cell: scripts.merit(cells, cell, side) + int(chance.between(0, EASY_NOISE))
        for cell in match.legal()
    }
    best = max(merits, key=merits.__getitem__)
    yield Findings(best, 0, False, (best,), {}, 1)


class Engine:
    def __init__(
        self, match: Match, effort: Effort, chance: Chance, memory: Memory | None = None
    ) -> None:
        self._effort = effort
        self._bench = Workbench(match, memory)
        self.work = self._bench.work
        self._root = Root(list(self._bench.moves), chance, effort.whim, effort.margin)
        if win := self._bench.known_win():
            self._root.prove(win.score, win.line)
        else:
            sound = self._bench.sound_move()
            self._root.findings = Findings(sound, 0, False, (sound,), {}, 0)

    def search(self) -> Search:
        return within_budget(
            self._think(), self.work, self._effort.nodes, lambda: self._root.findings
        )

    def _think(self) -> Steps[None]:
        bench, root = self._bench, self._root
        if not root.decided:
            yield from self._deepen()
        if root.findings.score > PROVEN_BEYOND:
            win: Candidate | None = bench.proof(root.findings.best, root.findings.score)
            while win and (win := (yield from bench.shorter_win(win))):
                root.prove(win.score, win.line)

    def _deepen(self) -> Steps[None]:
        bench, root = self._bench, self._root
        if self._effort.is_full_strength:
            yield from bench.use_the_network()
        for depth in range(2, self._effort.depth + 1):
            guesses = bench.alphabeta.guesses
            deep = inf if depth > bench.plies_left and self._effort.is_full_strength else depth
            yield from root.deepen(depth, partial(self._score_move, deep), bench.line)
            is_proven = root.decided or bench.alphabeta.guesses == guesses
            scores, best = root.findings.scores, root.findings.best
            # A runner-up's score is a ceiling, so only its loss is certain.
            root.vouch_for(
                cell
                for cell, score in scores.items()
                if score < -PROVEN_BEYOND or (cell == best and is_proven)
            )
            root.findings = root.findings._replace(proven=is_proven)
            only_move = len(root.moves) == 1 and not self._effort.scores_forced_moves
            if is_proven or (only_move and bench.plies_left > SHORT_ENDING):
                return

    def _score_move(self, depth: float, cell: int, rank: int, alpha: int) -> Steps[int]:
        score_move = partial(self._bench.score, cell, depth, alpha)
        if rank and (score := (yield from score_move(alpha + 1))) <= alpha:
            return score
        return (yield from score_move(WIN))
