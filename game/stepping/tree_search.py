"""Minimax and alpha-beta, call by call. A call that is too large to follow is one step."""

from collections.abc import Iterator
from enum import Enum, auto
from math import inf
from typing import NamedTuple

from game import solver
from game.side import SIDES
from game.stepping.folding import Arguments, folder_for
from game.stepping.listing import Listing, Locals, watched
from game.stepping.listings import ALPHA_BETA, LIMITED, MINIMAX, ORDERS
from game.stepping.search import Search
from game.stepping.small_board import SmallBoard

FULL_DEPTH = 9
OPENED_WHOLLY = 65
"""A search of no more positions folds nothing. Four free cells lead to at most this many."""
WIDEST_ROW = 9

Window = tuple[float, float]
OPEN_WINDOW = -inf, inf


class State(Enum):
    WAITING = auto()
    OPEN = auto()
    DONE = auto()
    CUT = auto()


class Node(NamedTuple):
    board: SmallBoard
    move: str = ""
    children: tuple["Node", ...] = ()
    """In the order in which they are tried. A folded call has none."""
    is_small: bool = False
    """All that lies below it is there from the start, and fits the stage."""
    state: State = State.WAITING
    value: int | None = None
    """While it is open, the best so far."""
    bound: int = 0
    """After a cut, the true value may be higher (1) or lower (-1)."""
    window: Window = OPEN_WINDOW
    positions: int = 0


class Event(Enum):
    START = auto()
    ENTER = auto()
    LEAF = auto()
    FOLD = auto()
    BACK_UP = auto()
    CUT = auto()
    RETURN = auto()
    END = auto()


class Moment(NamedTuple):
    event: Event
    line: int
    root: Node
    path: tuple[int, ...] = ()
    """Which child, at each level, leads to the node that this is about."""
    positions: int = 0
    """Visited so far."""
    improved: bool = False
    """The value that has gone up is the best so far."""
    narrowed: bool = False

    @property
    def nodes(self) -> list[Node]:
        """From the root, along the path."""
        nodes = [self.root]
        for index in self.path:
            nodes.append(nodes[-1].children[index])
        return nodes


def minimax(board: SmallBoard, depth: int = FULL_DEPTH) -> "TreeSearch":
    if depth < FULL_DEPTH:
        return TreeSearch(LIMITED, (board, depth), board, depth=depth)
    return TreeSearch(MINIMAX, (board,), board)


def alpha_beta(board: SmallBoard, order: int = 0) -> "TreeSearch":
    return TreeSearch(ALPHA_BETA, (board, *OPEN_WINDOW), board, ORDERS[order])


def minimax_positions(board: SmallBoard) -> int:
    return 1 + solver.positions_below(board.marks, SIDES[board.turn])


class TreeSearch(Search[Moment]):
    def __init__(
        self,
        listing: Listing,
        arguments: Arguments,
        board: SmallBoard,
        order: tuple[str, ...] = ORDERS[0],
        depth: int = FULL_DEPTH,
    ) -> None:
        self._arguments, self._order, self.depth = arguments, order, depth
        self._folder = folder_for(listing, order)
        names = listing.run(ORDER=order)
        self._function, names[listing.function] = names[listing.function], self._call
        self._lines = listing.text.splitlines()
        self._open = [self._unfolded(Node(board), depth)]
        """The calls that have not returned, as they stand."""
        self._path: tuple[int, ...] = ()
        self._returned = 0
        """The index of the child that has returned last."""
        self._positions = 0
        super().__init__(listing, Moment(Event.START, listing.line("def "), self._open[0]))

    def _run(self) -> Iterator[None]:
        yield from self._folder.fill(*self._arguments)
        yield
        self._follow(self._arguments)

    # Which calls are followed

    def _unfolded(self, node: Node, depth: int) -> Node:
        """With its moves in sight, and everything below them too if that is small."""
        if node.children:
            return node
        if len(node.board.legal) <= 4 or depth == 1:
            whole = self._grown(node, depth)
            if _leaves(whole) <= WIDEST_ROW:
                return whole._replace(is_small=True)
        return self._grown(node, min(depth, 1))

    def _grown(self, node: Node, depth: int) -> Node:
        board = node.board
        moves = [move for move in self._order if depth and move in board.legal]
        children = (self._grown(Node(board.play(move), move), depth - 1) for move in moves)
        return node._replace(children=tuple(children))

    def _is_followed(self, arguments: Arguments) -> bool:
        folds, node = self._folder.folds, self._open[-1]
        is_cut_short = folds[arguments].moves_tried < len(node.board.legal) and self._prunes
        return (
            folds[arguments].positions == 1
            or folds[self._arguments].positions <= OPENED_WHOLLY
            or any(one.is_small for one in self._open)
            or not any(self._path)
            or (len(self._path) == 1 and is_cut_short)
        )

    @property
    def _prunes(self) -> bool:
        return self.listing is ALPHA_BETA

    # Following them

    def _call(self, *arguments: object) -> int:
        """In the function's place, when it calls itself."""
        siblings = self._open[-1].children
        index = next(at for at, child in enumerate(siblings) if child.board is arguments[0])
        self._open.append(siblings[index])
        self._path += (index,)
        if self._is_followed(arguments):
            value = self._follow(arguments)
        else:
            value, positions, _ = self._folder.folds[arguments]
            self._positions += positions
            self._change(window=self._window(arguments))
            self._close(value, arguments, Event.FOLD, self.listing.line("value = "))
        self._open[-2:] = [_with_child(self._open[-2], index, self._open[-1])]
        self._path, self._returned = self._path[:-1], index
        return value

    def _follow(self, arguments: Arguments) -> int:
        self._positions += 1
        self._open[-1] = self._unfolded(self._open[-1], self.depth - len(self._path))
        self._change(state=State.OPEN, window=self._window(arguments))
        ran: list[int] = []

        def watch(line: int, variables: Locals) -> None:
            self._after_line(line, variables, is_first_time=line not in ran)
            ran.append(line)

        value: int = watched(self._function, watch, *arguments)
        event = Event.RETURN if self._open[-1].children else Event.LEAF
        self._close(value, arguments, event if self._path else Event.END, ran[-1])
        return value

    def _after_line(self, line: int, variables: Locals, is_first_time: bool) -> None:
        code, node = self._lines[line - 1].strip(), self._open[-1]
        if code.startswith("for ") and is_first_time and self._path:
            self._note(Event.ENTER, line)
        elif code.startswith(("alpha =", "beta =") if self._prunes else ("best = m",)):
            window = variables.get("alpha", -inf), variables.get("beta", inf)
            self._change(value=variables["best"], window=window)
            narrowed = window != node.window
            self._note(
                Event.BACK_UP,
                line - (self._prunes and not narrowed),
                path=(*self._path, self._returned),
                improved=variables["best"] != node.value,
                narrowed=narrowed,
            )
        elif code == "break" and (rest := node.children[self._returned + 1 :]):
            tried = node.children[: self._returned + 1]
            self._change(children=(*tried, *map(_cut, rest)))
            self._note(Event.CUT, line)

    def _window(self, arguments: Arguments) -> Window:
        match arguments:
            case _, float() | int() as alpha, float() | int() as beta:
                return alpha, beta
        return OPEN_WINDOW

    def _close(self, value: int, arguments: Arguments, event: Event, line: int) -> None:
        positions, (alpha, beta) = self._folder.folds[arguments].positions, self._window(arguments)
        # Nothing is better than a win, so a bound there is exact.
        may_differ = self._prunes and positions < minimax_positions(self._open[-1].board)
        bound = (beta <= value < 1) - (-1 < value <= alpha) if may_differ else 0
        self._change(state=State.DONE, value=value, bound=bound, positions=positions)
        self._note(event, line)

    def _change(self, **fields: object) -> None:
        self._open[-1] = self._open[-1]._replace(**fields)  # type: ignore[arg-type]

    def _note(self, event: Event, line: int, **more: object) -> None:
        root = self._open[-1]
        for parent, index in zip(self._open[-2::-1], self._path[::-1], strict=True):
            root = _with_child(parent, index, root)
        moment = Moment(event, line, root, self._path, self._positions)
        self.moments.append(moment._replace(**more))  # type: ignore[arg-type]


def _with_child(parent: Node, index: int, child: Node) -> Node:
    children = parent.children
    return parent._replace(children=(*children[:index], child, *children[index + 1 :]))


def _cut(node: Node) -> Node:
    return node._replace(state=State.CUT, children=tuple(map(_cut, node.children)))


def _leaves(node: Node) -> int:
    return sum(map(_leaves, node.children)) or 1
