"""An MCTS solver for ultimate: the other candidate for its engine, kept as a sparring partner."""

from math import log, sqrt
from random import Random
from time import perf_counter

from game.match import Match
from game.search.ultimate import evaluation
from game.search.ultimate.alphabeta import Boards, Move, cell_of, moves, play, position_of

EXPLORATION = 0.7


class Branch:
    """A move, valued from 0 to 1 for the side that plays it."""

    def __init__(self, move: Move) -> None:
        self.move = move
        self.visits = 0
        self.total = 0.0
        self.solved: float | None = None
        self.replies: list[Branch] | None = None


def best_move(match: Match, ms: float) -> int:
    deadline, chance = perf_counter() + ms / 1000, Random(len(match.moves))
    boards, target, side = position_of(match.position)
    branches = [Branch(move) for move in moves(boards, target, side)]
    visits = 0
    while perf_counter() < deadline and _solved_value(branches) is None:
        visits += 1
        _visit(_choose(branches, visits), boards, side, chance)
    return cell_of(
        max(branches, key=lambda one: (one.solved == 1, one.solved != 0, one.visits)).move
    )


def _choose(branches: list[Branch], visits: int) -> Branch:
    spread = EXPLORATION * sqrt(log(visits))
    return max(
        (one for one in branches if one.solved != 0),
        key=lambda one: one.total / one.visits + spread / sqrt(one.visits) if one.visits else 9,
    )


def _visit(branch: Branch, boards: Boards, side: int, chance: Random) -> float:
    if _ends_game(boards, branch.move, side):
        branch.solved = 1
    if branch.solved is not None:
        value = branch.solved
    elif branch.visits == 0:
        value = 1 - _playout(*play(boards, branch.move), 1 - side, chance)
    else:
        after, target = play(boards, branch.move)
        if branch.replies is None:
            branch.replies = [Branch(move) for move in moves(after, target, 1 - side)]
        value = 0.5
        if branch.replies:
            value = 1 - _visit(_choose(branch.replies, branch.visits), after, 1 - side, chance)
        if (theirs := _solved_value(branch.replies)) is not None:
            value = branch.solved = 1 - theirs
    branch.visits += 1
    branch.total += value
    return value


def _solved_value(branches: list[Branch]) -> float | None:
    values = [one.solved for one in branches if one.solved is not None]
    return max(values, default=0.5) if 1 in values or len(values) == len(branches) else None


def _playout(boards: Boards, target: int, side: int, chance: Random) -> float:
    """Random moves, except that a move which wins the game is taken."""
    mover = side
    while choices := moves(boards, target, mover):
        if any(_ends_game(boards, move, mover) for move in choices):
            return float(mover == side)
        boards, target = play(boards, chance.choice(choices))
        mover = 1 - mover
    return 0.5


def _ends_game(boards: Boards, move: Move, side: int) -> bool:
    return move[2].winner == side and evaluation.wins(boards, move[0], side)
