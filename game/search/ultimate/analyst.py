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


class Analyst:
    def __init__(self, match: Match, top: int, memory: Memory | None = None) -> None:
        self._bench = Workbench(match, memory)
        self.work = self._bench.work
        self._win: Candidate | None = None
        """The shortest so far."""
        self._is_shortest = False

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
