"""Monte Carlo tree search: some rounds phase by phase, and the rest in growing batches."""

from collections.abc import Iterator
from enum import StrEnum
from math import log, sqrt
from typing import Any, NamedTuple

from game.chance import Chance
from game.stepping.listing import Locals, watched
from game.stepping.listings import MONTE_CARLO
from game.stepping.search import Search
from game.stepping.small_board import SmallBoard

BATCH_GROWTH = 1.2
FOLLOWED_LATER = (40, 200, 1000)
"""Rounds that are followed again, to show how much deeper the selection goes by then."""
ROUNDS_IN_A_SLICE = 10

_line = MONTE_CARLO.line


class Phase(StrEnum):
    SELECT = "select"
    EXPAND = "expand"
    ROLL_OUT = "roll-out"
    BACK_UP = "back-up"


class Node(NamedTuple):
    board: SmallBoard
    move: str = ""
    is_in_tree: bool = False
    visits: int = 0
    wins: float = 0
    """For the side that made the move. A draw is half of one."""
    children: tuple["Node", ...] = ()
    """One for each legal move, but only along the round's path."""


class Moment(NamedTuple):
    phase: Phase | None
    """None between rounds."""
    line: int
    root: Node
    round: int = 0
    path: tuple[int, ...] = ()
    is_new: bool = False
    """The node at the path's end has been added in this round."""
    rollout: tuple[Node, ...] = ()

    @property
    def nodes(self) -> list[Node]:
        """From the root, along the path."""
        nodes = [self.root]
        for index in self.path:
            nodes.append(nodes[-1].children[index])
        return nodes


class MonteCarlo(Search[Moment]):
    def __init__(self, board: SmallBoard, explore: float, rounds: int, seed: int) -> None:
        names = MONTE_CARLO.run(EXPLORE=explore, pick=Chance(seed).pick)
        self._one_round, self._root = names["one_round"], names["Node"](board)
        self._explore = explore
        self._rounds = rounds if board.legal else 0
        super().__init__(MONTE_CARLO, Moment(None, 1, _snapshot(self._root, [])))

    def ucb_terms(self, parent: Node, child: Node) -> tuple[float, float]:
        """The win rate and the bonus, which the listing's `ucb` adds up."""
        return child.wins / child.visits, self._explore * sqrt(log(parent.visits) / child.visits)

    def _run(self) -> Iterator[None]:
        # By this round every move has been tried, so there is something to select.
        selects = len(self._root.board.legal) + 1
        followed, shown = {1, 2, selects, *FOLLOWED_LATER}, 0
        for number in range(1, self._rounds + 1):
            is_last = number == self._rounds
            if number in followed:
                self._follow(number)
                shown = number
            else:
                self._one_round(self._root)
            is_due = number > selects and number >= shown * BATCH_GROWTH
            if is_last or (number > shown and (is_due or number + 1 in followed)):
                root = _snapshot(self._root, [])
                self.moments.append(Moment(None, 1, root, number))
                shown = number
            if number % ROUNDS_IN_A_SLICE == 0:
                yield

    def _follow(self, number: int) -> None:
        ran: list[int] = []
        trail: list[Any] = []
        rollout: list[Node] = []

        def note(phase: Phase, line: int, unless_run: int) -> None:
            path = tuple(one.parent.board.legal.index(one.move) for one in trail)
            self.moments.append(
                Moment(
                    phase,
                    line if line in ran else unless_run,
                    _snapshot(self._root, trail),
                    number,
                    path=path,
                    is_new=_line(".add(") in ran,
                    rollout=tuple(rollout),
                )
            )

        def watch(line: int, variables: Locals) -> None:
            ran.append(line)
            if line in (_line("key=ucb"), _line(".add(")):
                trail.append(variables["node"])
            elif line == _line("if moves :="):
                note(Phase.SELECT, _line("key=ucb"), _line("while node.is_full"))
            elif line == _line("board = node.board"):
                note(Phase.EXPAND, _line(".add("), _line("if moves :="))
            elif line == _line("board.play("):
                rollout.append(Node(variables["board"], variables["move"]))
            elif line == _line("while node:") and ran.count(line) == 1:
                note(Phase.ROLL_OUT, _line("board.play("), _line("while not board.result"))

        watched(self._one_round, watch, self._root)
        note(Phase.BACK_UP, _line("node.wins +="), 0)


def _snapshot(node: Any, trail: list[Any]) -> Node:
    """Of one of the listing's own nodes, which go on changing."""
    tried, children = {child.move: child for child in node.children}, []
    for move in node.board.legal:
        if (child := tried.get(move)) is None:
            children.append(Node(node.board.play(move), move))
        elif child not in trail or (child is trail[-1] and not child.children):
            children.append(Node(child.board, move, True, child.visits, child.wins))
        else:
            children.append(_snapshot(child, trail))
    return Node(node.board, node.move or "", True, node.visits, node.wins, tuple(children))


def most_visited(root: Node) -> Node:
    return max(root.children, key=lambda child: (child.visits, child.wins))
