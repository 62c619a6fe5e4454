"""Alpha-beta search, spending its depth where the game is sharp.

Depth is a budget, not a count of plies. Blocking a four costs nothing, answering a three costs
little, and a quiet move costs more the less likely it is to be the best.
"""

from collections.abc import Iterator
from math import log2
from operator import itemgetter

from game.search.findings import PROVEN_BEYOND, WIN
from game.search.lines.board import Board, Node
from game.search.lines.evaluation import Choice, Evaluation
from game.search.lines.patterns import FOUR, FOUR_THREE
from game.search.lines.threats import PLIES_TO_FINISH, Threats, cells_from
from game.search.ranking import thin
from game.search.root import Steps

DEFENCE_COST = 0.5
LATENESS_COST = 0.5
"""Of each bit by which a move is less likely than the first choice."""
DEEPEST_DEFENCE = -1.0
"""A three is answered even past the horizon, but not for ever."""
FUTILITY_MARGIN = 70
"""Per unit of depth: how far a quiet position's score may be expected to swing."""
FEWEST_MOVES, MOVES_PER_DEPTH = 3, 2.5
FEWEST_BITS, BITS_PER_DEPTH = 3.3, 1.4
"""Moves that are later or less likely than these allow are skipped, unless all others lose."""
CONSIDERED = 32
"""So many of the tables' favourites are ranked anew by a network."""
FOURS_AT_A_LEAF = 24
MOST_ENTRIES = 50_000
"""In an analysis, which may go on for ever."""

LOST = -PROVEN_BEYOND
_UNRANKED_BITS = 8

# Depth searched, lower and upper bound on the score, best move.
_Entry = tuple[float, int, int, int]


class AlphaBeta:
    def __init__(self, board: Board, threats: Threats, evaluation: Evaluation) -> None:
        self._board = board
        self._work = board.work
        self._threats = threats
        self._evaluation = evaluation
        self._table: dict[int, _Entry] = {}
        self.reads_fours = True

    def moves(self, node: Node, threatened: bool) -> list[int]:
        """Under threat, only blocks and fours of one's own can help."""
        if threatened:
            priorities = self._evaluation.priorities(node)
            blocks = sorted(self._threats.blocks(node), key=priorities.__getitem__, reverse=True)
            moves = blocks + [cell for cell in cells_from(node.mine, FOUR) if cell not in blocks]
        else:
            moves = self._evaluation.ordered_moves(node) or self._board.empty_cells(node)
        if self._board.restricted[node.side]:
            return [cell for cell in moves if not self._board.is_foul(node, cell)]
        return moves

    def score_move(
        self, child: Node, rank: int, depth: float, alpha: int, beta: int, ply: int
    ) -> Steps[int]:
        return self._score_move(child, log2(rank + 1) if rank else None, depth, alpha, beta, ply)

    def _score_move(
        self, child: Node, bits: float | None, depth: float, alpha: int, beta: int, ply: int
    ) -> Steps[int]:
        """A later move is first tried cheaply, and in earnest only if it looks like the best."""
        if bits is not None:
            cheaper = depth - LATENESS_COST * bits
            score = -(yield from self.search(child, cheaper, -alpha - 1, -alpha, ply))
            if score <= alpha:
                return score
        return -(yield from self.search(child, depth, -beta, -alpha, ply))

    def search(self, node: Node, depth: float, alpha: int, beta: int, ply: int) -> Steps[int]:
        """The score for the side to move, or a bound on it if it lies outside alpha..beta."""
        work, threats = self._work, self._threats
        if work.nodes >= work.pause_at:
            yield from work.pause()
        if node.fives:
            if threats.cannot_block(node):
                return -(WIN - ply - 2)
            child = self._board.play(node, node.fives[0])
            return -(yield from self.search(child, depth, -beta, -alpha, ply + 1))
        if threats.can_finish(node):
            return WIN - ply - 3
        threatened = threats.is_threatened(node)
        static = self._evaluation.score(node)
        at_leaf = depth <= (DEEPEST_DEFENCE if threatened else 0)
        if at_leaf and static >= beta:
            return static
        if self.reads_fours and (win := threats.by_fours(node, FOURS_AT_A_LEAF)):
            return WIN - ply - len(win) - PLIES_TO_FINISH
        if at_leaf:
            return static
        far_ahead = beta > LOST and static - FUTILITY_MARGIN * depth >= beta
        if far_ahead and not threatened and not cells_from(node.theirs, FOUR_THREE):
            return static
        return (yield from self._try_moves(node, threatened, depth, alpha, beta, ply))

    def _try_moves(
        self, node: Node, threatened: bool, depth: float, alpha: int, beta: int, ply: int
    ) -> Steps[int]:
        # A position always recurs at the same ply, so stored wins need no correcting for distance.
        known = self._table.get(node.stones)
        if known and known[0] >= depth and (known[1] >= beta or known[2] <= alpha):
            return known[1] if known[1] >= beta else known[2]
        below = depth - (DEFENCE_COST if threatened else 1)
        enough = FEWEST_MOVES + MOVES_PER_DEPTH * depth
        most_bits = FEWEST_BITS + BITS_PER_DEPTH * depth
        best, best_move, floor = -WIN, None, alpha
        for rank, (cell, bits) in enumerate(self._choices(node, threatened, known)):
            if best > LOST and (rank >= enough or bits > most_bits):
                break
            child = self._board.play(node, cell)
            # A four only postpones a threat, and must not push it past the horizon for free.
            left = below - 1 if threatened and child.fives else below
            score = yield from self._score_move(
                child, bits if rank else None, left, alpha, beta, ply + 1
            )
            if score > best:
                best, best_move = score, cell
                if best >= beta:
                    break
                alpha = max(alpha, best)
        if best_move is None:
            return -(WIN - ply - 4) if threatened else 0
        lower, upper = best if best > floor else -WIN, best if best < beta else WIN
        self._table[node.stones] = depth, lower, upper, best_move
        return best

    def _choices(self, node: Node, threatened: bool, known: _Entry | None) -> Iterator[Choice]:
        """The move that was best before often cuts the search off, and then none is ranked."""
        first = known[3:] if known else ()
        yield from ((cell, 0) for cell in first)
        moves = self.moves(node, threatened)
        if first:
            moves.insert(0, moves.pop(moves.index(*first)))
        for choice in self._evaluation.choices(node, moves[:CONSIDERED]):
            if choice[0] not in first:
                yield choice
        yield from ((cell, _UNRANKED_BITS) for cell in moves[CONSIDERED:])

    def expected_line(self, node: Node, first: int) -> tuple[int, ...]:
        line = [first]
        node = self._board.play(node, first)
        while not self._threats.cannot_block(node):
            known = self._table.get(node.stones)
            if not (node.fives or known):
                break
            line.append(known[3] if known and not node.fives else node.fives[0])
            node = self._board.play(node, line[-1])
        return tuple(line)

    def tidy(self) -> Steps[None]:
        return thin(self._table, MOST_ENTRIES, itemgetter(0))
