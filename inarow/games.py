"""A game as a file records it: its players, and its moves as a tree."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from game.tree import Tree
from inarow.board import Board
from inarow.names import Result


@dataclass(frozen=True)
class Node:
    """One position in a game's tree. The root is the position before any move."""

    board: Board
    _tree: Tree = field(repr=False)

    @property
    def move(self) -> str | None:
        """The move that led here. None at the root."""
        return self.board.moves[-1] if self.board.moves else None

    @property
    def parent(self) -> "Node | None":
        """The position before that move. None at the root."""
        return Node(self.board.undo(), self._tree) if self.board.moves else None

    @property
    def children(self) -> tuple["Node", ...]:
        """The position after each move that was played from here. The main line is first."""
        match = self.board._match
        onward = self._tree.children(match.moves)
        return tuple(Node(Board._of(match.play(cell)), self._tree) for cell in onward)

    def mainline(self) -> Iterator["Node"]:
        """The positions after this one, always by the first child."""
        node = self
        while children := node.children:
            node = children[0]
            yield node


@dataclass(frozen=True)
class Game:
    """One game from `inarow.read`."""

    board: Board
    """The position at the end of the main line."""
    names: tuple[str, str]
    """The players of the first and the second side. A name that the file lacks is ""."""
    result: Result | None
    """How the game stands on that board."""
    tree: Node = field(repr=False)
    """The position before any move, from which all the others are reached."""
