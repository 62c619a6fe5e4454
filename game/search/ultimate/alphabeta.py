"""Alpha-beta over nine small boards.

Depth is a budget: a move costs more the worse it looks beside the best. None is skipped, so every
win or loss that is found is proven.
"""

from math import inf
from operator import itemgetter

from game.search.findings import PROVEN_BEYOND, WIN
from game.search.ranking import thin
from game.search.root import Steps, Work
from game.search.ultimate import evaluation
from game.search.ultimate.evaluation import Formula
from game.search.ultimate.moves import FREE as FREE
from game.search.ultimate.moves import Boards as Boards
from game.search.ultimate.moves import Move as Move
from game.search.ultimate.moves import Scored
from game.search.ultimate.moves import cell_of as cell_of
from game.search.ultimate.moves import moves as moves
from game.search.ultimate.moves import play as play
from game.search.ultimate.moves import playable as playable
from game.search.ultimate.moves import position_of as position_of
from game.search.ultimate.small import small

POINTS_PER_PLY = 20
"""A move that looks this much worse than the first is tried a ply less deeply."""
SEARCHED_IN_FULL = 3
LATE_COST = 0.5
"""Later moves than those lose this much depth besides."""
MOST_ENTRIES = 60_000
"""Of each table in an analysis, which may go on for ever."""

# A table of only numbers and text is passed over by the garbage collector, which would stop frames.
# Depth searched, lower and upper bound on the score, and the best move's board, spot and marks.
_Entry = tuple[float, int, int, int, int, str]
Proof = tuple[int, int, int, str]
"""Within how many plies the side to move wins, and that move's board, spot and marks."""

_SCORE = itemgetter(0)


def _key(boards: Boards, target: int) -> str:
    return "".join([board.marks for board in boards]) + str(target)


def _move_in(entry: _Entry | Proof) -> Move:
    return entry[-3], entry[-2], small(entry[-1])


def _ends_the_game(boards: Boards, side: int, move: Move) -> bool:
    return move[2].winner == side and evaluation.wins(boards, move[0], side)


class AlphaBeta:
    def __init__(
        self, work: Work, judge: Formula | None = None, proofs: dict[str, Proof] | None = None
    ) -> None:
        """It adds to the `proofs` that are known."""
        self._work = work
        self._scored_moves = (judge or Formula()).scored_moves
        self._table: dict[str, _Entry] = {}
        self.proofs = {} if proofs is None else proofs
        self.guesses = 0
        """Rises whenever a line is judged before its end. A score that needed none is exact."""

    def score_move(
        self, boards: Boards, side: int, move: Move, depth: float, alpha: int, beta: int, ply: int
    ) -> Steps[int]:
        if _ends_the_game(boards, side, move):
            return WIN - ply - 1
        after, target = play(boards, move)
        if depth <= 2:
            return -self._last_ply(after, target, 1 - side, -alpha, ply + 1)
        return -(
            yield from self._search(after, target, 1 - side, depth - 1, -beta, -alpha, ply + 1)
        )

    def _last_ply(self, boards: Boards, target: int, side: int, beta: int, ply: int) -> int:
        self._work.nodes += 1
        if not (scored := self._scored_moves(boards, target, side, beta)):
            return 0
        if (best := max(map(_SCORE, scored))) == WIN:
            return WIN - ply - 1
        self.guesses += 1
        return int(best)

    def _search(
        self, boards: Boards, target: int, side: int, depth: float, alpha: int, beta: int, ply: int
    ) -> Steps[int]:
        work = self._work
        work.nodes += 1
        if work.nodes >= work.pause_at:
            yield from work.pause()
        known = self._table.get(key := _key(boards, target))
        if known and known[0] >= depth and (known[1] >= beta or known[2] <= alpha):
            self.guesses += known[0] < inf
            return known[1] if known[1] >= beta else known[2]
        scored = sorted(self._scored_moves(boards, target, side, WIN), key=_SCORE, reverse=True)
        if not scored or not (evaluation.prospects(boards, 0) or evaluation.prospects(boards, 1)):
            return 0
        if scored[0][0] == WIN:
            return WIN - ply - 1
        if alpha >= WIN - ply - 3:
            return WIN - ply - 3
        if known:
            first = _move_in(known)
            scored = [(scored[0][0], first), *(one for one in scored if one[1] != first)]
        guesses = self.guesses
        best, move = yield from self._try(scored, boards, side, depth, alpha, beta, ply)
        lower, upper = best if best > alpha else -WIN, best if best < beta else WIN
        searched = inf if self.guesses == guesses else depth
        self._table[key] = searched, lower, upper, *move[:2], move[2].marks
        if lower > PROVEN_BEYOND:
            proof = WIN - ply - lower, *move[:2], move[2].marks
            self.proofs[key] = min(self.proofs.get(key, proof), proof)
        return best

    def _try(
        self,
        scored: list[Scored],
        boards: Boards,
        side: int,
        depth: float,
        alpha: int,
        beta: int,
        ply: int,
    ) -> Steps[Scored]:
        """A later move is first tried cheaply, and in earnest only if it looks like the best."""
        best = -WIN, scored[0][1]
        for rank, (score, move) in enumerate(scored):
            cheaper = (
                depth
                - (scored[0][0] - score) / POINTS_PER_PLY
                - LATE_COST * (rank >= SEARCHED_IN_FULL)
            )
            if rank and (cheaper > 1 or alpha < -PROVEN_BEYOND):
                score = yield from self.score_move(
                    boards, side, move, cheaper, alpha, alpha + 1, ply
                )
            elif rank:
                self.guesses += 1
            if not rank or score > alpha:
                score = yield from self.score_move(boards, side, move, depth, alpha, beta, ply)
            if score > best[0]:
                best, alpha = (score, move), max(alpha, score)
                if score >= beta:
                    break
        return best

    def expected_line(self, boards: Boards, move: Move) -> list[Move]:
        line = [move]
        while known := self._table.get(_key(*(position := play(boards, line[-1])))):
            boards = position[0]
            line.append(_move_in(known))
        return line

    def proven_win(self, boards: Boards, target: int, side: int) -> Scored | None:
        """The side to move's, if it is at hand or on record."""
        for move in moves(boards, target, side):
            if _ends_the_game(boards, side, move):
                return WIN - 1, move
        proof = self.proofs.get(_key(boards, target))
        return proof and (WIN - proof[0], _move_in(proof))

    def winning_line(self, boards: Boards, side: int, move: Move, score: int) -> list[Move]:
        """After a move that is proven to win or lose: as much of the proof as is on record."""
        line, winner = [move], side if score > 0 else 1 - side

        def quickness(reply: Move) -> int:
            return (self.proven_win(*play(boards, reply), winner) or [WIN])[0]

        while not _ends_the_game(boards, side, line[-1]):
            (boards, target), side = play(boards, line[-1]), 1 - side
            if side != winner:
                line.append(min(moves(boards, target, side), key=quickness))
            elif win := self.proven_win(boards, target, side):
                line.append(win[1])
            else:
                break
        return line

    def tidy(self) -> Steps[None]:
        yield from thin(self._table, MOST_ENTRIES, _SCORE)
        yield from thin(self.proofs, MOST_ENTRIES, _SCORE)
