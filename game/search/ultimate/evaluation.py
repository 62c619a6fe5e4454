"""Who stands better in ultimate.

Each line of three boards is worth the product of a side's chances of owning them, so a board
matters exactly as much as the lines that still run through it.
"""

from game.rules.three import LINES
from game.search.ultimate.small import Small

SCALE = 1000
# These three are fitted together with the constants of `small`.
TEMPO, FREE_CHOICE = 0.125, 0.93
"""What having the move and choosing any board are worth, as shares of that side's prospects."""
DAMPING = 0.49
"""With few prospects left on either side, a lead means little: a draw is likely."""

_PARTNERS = [
    [[other for other in line if other != board] for line in LINES if board in line]
    for board in range(9)
]


def prospects(boards: tuple[Small, ...], side: int) -> float:
    a, b, c, d, e, f, g, h, i = [board.chances[side] for board in boards]
    return e * (a * i + b * h + c * g + d * f) + a * (b * c + d * g) + i * (c * f + g * h)


def leverage(boards: tuple[Small, ...], board: int, side: int) -> float:
    """How much `prospects` rises with the chance of owning one board. It is linear in each."""
    total = 0.0
    for one, other in _PARTNERS[board]:
        total += boards[one].chances[side] * boards[other].chances[side]
    return total


def wins(boards: tuple[Small, ...], board: int, side: int) -> bool:
    """Whether owning that board would complete a line."""
    return any(boards[a].winner == side == boards[b].winner for a, b in _PARTNERS[board])


def score(mine: float, theirs: float, they_choose: bool) -> int:
    """For the side that has just moved, from both sides' prospects."""
    their_edge = 1 + TEMPO + FREE_CHOICE if they_choose else 1 + TEMPO
    return int(SCALE * (mine - theirs * their_edge) / (mine + theirs + DAMPING))
