"""Who stands better, and which moves deserve a look.

Both are read off the cells' codes. A side is as strong as the things it could make with one more
stone, and a cell where two lines cross is worth more than both apart, which is why the weights are
per code and not per line. A move is promising if it makes much, or takes much from the other side.
"""

from itertools import compress
from math import log2
from typing import NamedTuple

from game.search.lines import weights
from game.search.lines.board import Node
from game.search.lines.patterns import DOUBLE_FOUR, FOUR, FOUR_THREE, OPEN_THREE

MOST_LESSER = 7
KINDS = 35

Choice = tuple[int, float]
"""A move, and by how many bits it is less likely than the first choice."""
_BITS_BY_RANK = [log2(rank + 1) for rank in range(400)]


def kind_of(code: int) -> int:
    """Codes that are too rare to weigh apart share a kind."""
    if code >= FOUR_THREE:
        return 34 if code >= DOUBLE_FOUR else 33 if code > FOUR_THREE else 32
    if code >= FOUR:
        return 24 + min(code - FOUR, MOST_LESSER)
    threes, lesser = divmod(code, OPEN_THREE)
    return 8 * min(threes, 2) + min(lesser, MOST_LESSER)


class Weights(NamedTuple):
    """Per kind of code. Values are 0..255; priorities 0..127, so that two add up within a byte."""

    tempo: int
    my_value: tuple[int, ...]
    their_value: tuple[int, ...]
    my_priority: tuple[int, ...]
    their_priority: tuple[int, ...]


TUNED = Weights(
    weights.TEMPO,
    weights.MY_VALUE,
    weights.THEIR_VALUE,
    weights.MY_PRIORITY,
    weights.THEIR_PRIORITY,
)


class Evaluation:
    def __init__(self, chosen: Weights = TUNED) -> None:
        kinds = [kind_of(code) for code in range(256)]
        self._tempo = chosen.tempo
        self._my_value, self._their_value, self._my_priority, self._their_priority = (
            bytes(table[kind] for kind in kinds) for table in chosen[1:]
        )

    def score(self, node: Node) -> int:
        """For the side to move."""
        mine = node.mine.translate(self._my_value, b"\0")
        theirs = node.theirs.translate(self._their_value, b"\0")
        return self._tempo + sum(mine) - sum(theirs)

    def priorities(self, node: Node) -> bytes:
        """Per cell; 0 where a stone would make and block nothing."""
        making = int.from_bytes(node.mine.translate(self._my_priority))
        blocking = int.from_bytes(node.theirs.translate(self._their_priority))
        return (making + blocking).to_bytes(len(node.mine))

    def choices(self, node: Node, cells: list[int]) -> list[Choice]:
        """Those moves, which come best guess first, in the order to try them."""
        return list(zip(cells, _BITS_BY_RANK, strict=False))

    def ranked(self, node: Node, cells: list[int]) -> list[int]:
        return [cell for cell, _ in self.choices(node, cells)]

    def ordered_moves(self, node: Node) -> list[int]:
        priorities = self.priorities(node)
        cells = compress(range(len(priorities)), priorities)
        return sorted(cells, key=priorities.__getitem__, reverse=True)
