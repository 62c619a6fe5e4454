"""Analysis of ultimate."""

from math import inf

from game.match import Match
from game.search.findings import PROVEN_BEYOND, WIN
from game.search.memory import Memory
from game.search.ranking import Candidate
from game.search.root import Steps
from game.search.ultimate.workbench import Workbench

SHALLOWEST = 3
"""A search of fewer plies leaves no line behind."""
FIRST_SHORTENING_NODES, SHORTENING_SHARE = 5000, 0.5
"""For a try at a quicker loss: so many, or that share of the nodes so far."""


class Analyst:
    def __init__(self, match: Match, top: int, memory: Memory | None = None) -> None:
        self._bench = Workbench(match, memory)
        self.work = self._bench.work
        self._win: Candidate | None = None
        """The shortest so far."""
        self._is_shortest = False
        self._longest_defence = -WIN

    def promising(self) -> Steps[list[int]]:
        yield from self._bench.use_the_network()
        return list(self._bench.moves)

    def shortcut(self) -> Steps[Candidate | None]:
        if not self._win:
            self._win = self._bench.known_win()
        elif not self._is_shortest:
            shorter = yield from self._bench.shorter_win(self._win)
            self._win, self._is_shortest = shorter or self._win, not shorter
        return self._win

    def weigh(self, cell: int, depth: int, rank: int, floor: int) -> Steps[Candidate]:
        move = self._bench.known_loss(cell) or (yield from self._search(cell, depth, floor))
        # The longest is what a lost position is said to last, so that one is shortened.
        while floor == -WIN and move.outcome < 0 and move.score > self._longest_defence:
            nodes = max(FIRST_SHORTENING_NODES, SHORTENING_SHARE * self.work.nodes)
            if not (shorter := (yield from self._bench.shorter_loss(move, nodes))):
                self._longest_defence = move.score
            move = shorter or move
        return move

    def _search(self, cell: int, depth: int, floor: int) -> Steps[Candidate]:
        bench, search = self._bench, self._bench.alphabeta
        deep = inf if depth > bench.plies_left else max(depth, SHALLOWEST)
        guesses = search.guesses
        if floor > -WIN:
            score = yield from bench.score(cell, deep, floor, floor + 1)
            if -PROVEN_BEYOND <= score <= floor and search.guesses > guesses:
                return Candidate((cell,), score)
            floor = floor if score > floor else -WIN
        guesses = search.guesses
        score = yield from bench.score(cell, deep, floor, WIN)
        if abs(score) <= PROVEN_BEYOND:
            return Candidate(bench.line(cell), score, search.guesses == guesses and score > floor)
        proof = bench.proof(cell, score)
        if score > (self._win.score if self._win else 0):
            self._win = proof
        return proof

    def tidy(self) -> Steps[None]:
        return self._bench.alphabeta.tidy()
