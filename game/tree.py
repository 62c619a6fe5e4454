"""A game's history: a tree of moves, and one path in it. A different move makes a branch."""

from dataclasses import dataclass, replace
from functools import cached_property

from game.match import Match

Path = tuple[int, ...]
"""The moves from the start to some position."""

UNKNOWN = "?"


@dataclass(frozen=True)
class Branch:
    """All the way from the start to one end of the tree."""

    moves: Path = ()
    authors: str = ""
    """A letter a move, for who made it. The tree carries these without reading them."""

    def passes(self, path: Path) -> bool:
        return self.moves[: len(path)] == path


@dataclass(frozen=True)
class Tree:
    """Immutable, and flat, so that nothing recurses however long a game is."""

    branches: tuple[Branch, ...] = (Branch(),)
    """Oldest first, so the first is the main line. A branch keeps its place as it grows."""

    def __contains__(self, path: Path) -> bool:
        return self.through(path) is not None

    def through(self, path: Path) -> Branch | None:
        """The oldest branch that has this position."""
        return next((branch for branch in self.branches if branch.passes(path)), None)

    def children(self, path: Path) -> list[int]:
        """The moves that have been played from this position, oldest first."""
        onward = (one for one in self.branches if len(one.moves) > len(path) and one.passes(path))
        return list(dict.fromkeys(branch.moves[len(path)] for branch in onward))

    def authors(self, path: Path) -> str:
        branch = self.through(path)
        return branch.authors[: len(path)] if branch else ""

    def forks_at(self, index: int) -> int:
        """How many moves that branch shares with the older ones."""
        moves = self.branches[index].moves
        return max((shared_moves(moves, one.moves) for one in self.branches[:index]), default=0)

    def with_branch(self, new: Branch) -> "Tree":
        if new.moves in self:
            return self
        for index, branch in enumerate(self.branches):
            if new.passes(branch.moves):
                return Tree((*self.branches[:index], new, *self.branches[index + 1 :]))
        return Tree((*self.branches, new))

    def merged(self, other: "Tree") -> "Tree":
        tree = self
        for branch in other.branches:
            tree = tree.with_branch(branch)
        return tree


def shared_moves(one: Path, other: Path) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((ply for ply, (a, b) in pairs if a != b), min(len(one), len(other)))


@dataclass(frozen=True)
class History:
    tree: Tree
    line: Match
    """The branch that is being followed, to its end."""
    ply: int
    """How many of its moves are on the board."""

    @staticmethod
    def of(match: Match, authors: str | None = None) -> "History":
        branch = Branch(match.moves, authors or UNKNOWN * len(match.moves))
        return History(Tree((branch,)), match, len(match.moves))

    @cached_property
    def match(self) -> Match:
        """The game as far as it is on the board."""
        return self.line.rewound(self.ply)

    @property
    def at_end(self) -> bool:
        return self.ply == len(self.line.moves)

    def at(self, ply: int) -> "History":
        return replace(self, ply=max(0, min(ply, len(self.line.moves))))

    def to(self, path: Path) -> "History":
        """At that position of the tree, on the same branch if it can be."""
        if self.line.moves[: len(path)] == path:
            return self.at(len(path))
        branch = self.tree.through(path)
        if branch is None:
            raise LookupError(f"{path} is not in the tree")
        return History(self.tree, self._played(branch.moves), len(path))

    def play(self, cell: int, author: str = UNKNOWN) -> "History":
        after = self.match.play(cell)
        if after.moves in self.tree:
            return self.to(after.moves)
        branch = Branch(after.moves, self.tree.authors(self.match.moves) + author)
        return History(self.tree.with_branch(branch), after, self.ply + 1)

    def merged(self, other: Tree) -> "History":
        """With that tree's moves as well, and the same position on the board."""
        tree = self.tree.merged(other)
        grown = tree.through(self.line.moves)
        return History(tree, self._played(grown.moves) if grown else self.line, self.ply)

    def _played(self, moves: Path) -> Match:
        known = shared_moves(moves, self.line.moves)
        return self.line.rewound(known).after(moves[known:])
