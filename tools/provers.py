"""Proofs that a side wins within so many plies, against every defence."""

from collections.abc import Iterator
from functools import lru_cache

from game import solver
from game.match import Match
from game.position import Side
from game.search.lines.board import Board, Node
from game.search.lines.patterns import FOUR, OPEN_THREE
from game.search.lines.threats import Threats, cells_from
from game.search.root import Work, without_pauses
from game.search.ultimate import alphabeta, evaluation
from game.search.ultimate.alphabeta import Boards, Move


def winning_moves(match: Match, plies: int) -> list[int]:
    """The first moves that win within that many plies. In Gomoku, only by continuous threats."""
    return list(each_winning_move(match, plies))


def each_winning_move(match: Match, plies: int) -> Iterator[int]:
    """The same, proven one at a time."""
    prove = _by_the_solver if match.setup.is_solved else BY_ENGINE[match.setup.variant.engine]
    return prove(match, plies)


def _by_the_solver(match: Match, plies: int) -> Iterator[int]:
    sign = 1 if match.position.to_move is Side.FIRST else -1
    scores = solver.move_scores(match.position.cells, plies)
    return (cell for cell, score in scores.items() if sign * score > 0)


def _by_threats(match: Match, plies: int) -> Iterator[int]:
    return _proof_for(match).winning_moves(plies)


def _by_every_line(match: Match, plies: int) -> Iterator[int]:
    boards, target, side = alphabeta.position_of(match.position)
    moves = alphabeta.moves(boards, target, side)
    return (alphabeta.cell_of(move) for move in moves if _wins(boards, move, side, plies))


BY_ENGINE = {"game.search.lines.player": _by_threats, "game.search.ultimate.player": _by_every_line}
"""A proof works on the engine's own form of the board."""


def _wins(boards: Boards, move: Move, side: int, plies: int) -> bool:
    if move[2].winner == side and evaluation.wins(boards, move[0], side):
        return True
    if plies < 3:
        return False
    boards, target = alphabeta.play(boards, move)
    replies = alphabeta.moves(boards, target, 1 - side)
    for reply in replies:
        after, next_target = alphabeta.play(boards, reply)
        if _wins(boards, reply, 1 - side, 1) or not any(
            _wins(after, answer, side, plies - 2)
            for answer in alphabeta.moves(after, next_target, side)
        ):
            return False
    return bool(replies)


class _GomokuProof:
    def __init__(self, match: Match) -> None:
        self._board = Board(match.setup, Work())
        self._threats = Threats(self._board)
        self._root = without_pauses(
            self._board.set_up(match.position.cells, int(match.position.to_move is Side.SECOND))
        )
        self._known: dict[tuple[int, int], bool] = {}

    def winning_moves(self, plies: int) -> Iterator[int]:
        root = self._root
        if fives := self._board.fives(root, root.side):
            return iter(fives)
        return (cell for cell in self._attacks(root, plies) if self._wins(root, cell, plies))

    def _attacks(self, node: Node, plies: int) -> list[int]:
        if plies < 3 or len(node.fives) > 1:
            return []
        return list(node.fives) or cells_from(node.mine, OPEN_THREE if plies > 3 else FOUR)

    def _wins(self, node: Node, cell: int, plies: int) -> bool:
        after = self._board.play(node, cell)
        if len(after.fives) > 1:
            return True
        # Under a three, any other move loses to the open four within five plies of this one.
        if plies < 5 or not (after.fives or self._threats.is_threatened(after)):
            return False
        defences = after.fives or (*self._threats.blocks(after), *cells_from(after.mine, FOUR))
        return all(self._can_win(self._board.play(after, one), plies - 2) for one in defences)

    def _can_win(self, node: Node, plies: int) -> bool:
        key = node.stones, plies
        if key not in self._known:
            self._known[key] = any(
                self._wins(node, cell, plies) for cell in self._attacks(node, plies)
            )
        return self._known[key]


_proof_for = lru_cache(maxsize=1)(_GomokuProof)
"""A position is asked about at several depths in a row, which share most of the work."""
