"""What an empty cell sees of one side's stones along one line: the network's only input."""

from itertools import combinations_with_replacement, product

from game.position import EMPTY
from game.search.lines.patterns import STONE

REACH = 4

_RAYS = [
    "".join(ray) for length in range(REACH + 1) for ray in product((EMPTY, STONE), repeat=length)
]
SIGHTS = [
    (one, other)
    for one, other in combinations_with_replacement(_RAYS, 2)
    if STONE in one + other and len(one + other) >= REACH
]
"""Two rays, each read outward until an edge or an enemy stone.

Those with no stone, or no room for a five, are left out and count for nothing. So a network knows
no size of board, and a move changes only the cells around it.
"""


def sight_numbers() -> dict[tuple[str, str], int]:
    """Each one's place in `SIGHTS`, by its rays in either order."""
    return {rays: number for number, sight in enumerate(SIGHTS) for rays in (sight, sight[::-1])}
