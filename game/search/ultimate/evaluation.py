"""Who stands better in ultimate, by a formula. Below full strength it stands in for the network.

Each line of three boards is worth the product of a side's chances of owning them, so a board
matters exactly as much as the lines that still run through it.
"""

from game.rules.three import LINES
from game.search.findings import WIN
from game.search.ultimate.moves import Boards, Scored, playable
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


class Formula:
    def scored_moves(self, boards: Boards, target: int, side: int, enough: int) -> list[Scored]:
        """Every move, or those up to one that scores `enough`. One that wins comes alone, as `WIN`.

        None is played: only one board's term in the sum changes.
        """
        other, scored = 1 - side, []
        mine, theirs = prospects(boards, side), prospects(boards, other)
        for at in playable(boards, target):
            board = boards[at]
            my_gain, their_gain = leverage(boards, at, side), leverage(boards, at, other)
            my_rest = mine - my_gain * board.chances[side]
            their_rest = theirs - their_gain * board.chances[other]
            for spot, after in board.moves(side):
                if after.winner == side and wins(boards, at, side):
                    return [(WIN, (at, spot, after))]
                found = score(
                    my_rest + my_gain * after.chances[side],
                    their_rest + their_gain * after.chances[other],
                    they_choose=not (after if spot == at else boards[spot]).is_open,
                )
                scored.append((found, (at, spot, after)))
                if found >= enough:
                    return scored
        return scored
