"""The search, set up for one position. Playing and analysing both start from here."""

from math import inf
from operator import itemgetter

from game.match import Match
from game.search import learned
from game.search.findings import PROVEN_BEYOND, WIN
from game.search.memory import Memory
from game.search.ranking import Candidate
from game.search.root import Steps, Work, at_most
from game.search.ultimate.alphabeta import AlphaBeta
from game.search.ultimate.evaluation import Formula
from game.search.ultimate.moves import cell_of, moves, play, position_of
from game.search.ultimate.network import network_from

SHORTENING_NODES = 30_000
"""For each try at a shorter win."""


class Workbench:
    def __init__(self, match: Match, memory: Memory | None) -> None:
        self._match, self._memory = match, memory or Memory()
        self._boards, self._target, self._side = position_of(match.position)
        self.moves = {cell_of(move): move for move in moves(self._boards, self._target, self._side)}
        self.plies_left = sum(len(board.moves(0)) for board in self._boards)
        """At most."""
        self.work = Work()
        self.alphabeta = AlphaBeta(self.work, proofs=self._memory.recall(match))

    def sound_move(self) -> int:
        """Before any search: the best-looking move that does not let the other side win at once."""
        boards, side = self._boards, self._side
        scored = Formula().scored_moves(boards, self._target, side, WIN)
        ranked = [move for _, move in sorted(scored, key=itemgetter(0), reverse=True)]
        safe = (
            one for one in ranked if not self.alphabeta.proven_win(*play(boards, one), 1 - side)
        )
        return cell_of(next(safe, ranked[0]))

    def use_the_network(self) -> Steps[None]:
        if tables := learned.tables_for(self._match.setup):
            yield
            self.alphabeta = AlphaBeta(self.work, network_from(tables), self.alphabeta.proofs)

    def score(self, cell: int, depth: float, alpha: int, beta: int) -> Steps[int]:
        if self.work.nodes >= self.work.pause_at:
            yield from self.work.pause()
        move = self.moves[cell]
        return (
            yield from self.alphabeta.score_move(
                self._boards, self._side, move, depth, alpha, beta, 0
            )
        )

    def line(self, cell: int, score: int = 0) -> tuple[int, ...]:
        boards, move = self._boards, self.moves[cell]
        if abs(score) > PROVEN_BEYOND:
            return tuple(map(cell_of, self.alphabeta.winning_line(boards, self._side, move, score)))
        return tuple(map(cell_of, self.alphabeta.expected_line(boards, move)))

    def proof(self, cell: int, score: int) -> Candidate:
        self._memory.keep(self._match, self.alphabeta.proofs)
        return Candidate(self.line(cell, score), score, proven=True)

    def known_win(self) -> Candidate | None:
        win = self.alphabeta.proven_win(self._boards, self._target, self._side)
        return win and self.proof(cell_of(win[1]), win[0])

    def known_loss(self, cell: int) -> Candidate | None:
        win = self.alphabeta.proven_win(*play(self._boards, self.moves[cell]), 1 - self._side)
        return win and self.proof(cell, 1 - win[0])

    def shorter_loss(self, loss: Candidate, nodes: float) -> Steps[Candidate | None]:
        search = self.score(loss.cell, inf, loss.score - 1, loss.score)
        score = yield from at_most(nodes, search, self.work)
        return self.proof(loss.cell, score) if score and score < loss.score else None

    def shorter_win(self, win: Candidate) -> Steps[Candidate | None]:
        def search() -> Steps[Candidate | None]:
            for cell in dict.fromkeys([win.cell, *self.moves]):
                score = yield from self.score(cell, inf, win.score, win.score + 1)
                if score > win.score:
                    return self.proof(cell, score)
            return None

        return (
            None
            if win.score == WIN - 1
            else (yield from at_most(SHORTENING_NODES, search(), self.work))
        )
