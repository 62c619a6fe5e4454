"""Games that are hard on a search for threats."""

from itertools import chain

from game.chance import Chance
from game.grid import lines_through
from game.match import Match
from game.position import EMPTY
from game.setup import Setup


def crowded_game(setup: Setup, seed: int = 1) -> Match:
    """At random, but never with a four made. So the fours that could be made pile up."""
    match, chance = Match.of(setup), Chance(seed)
    while True:
        cells = match.legal()
        while cells and _makes_a_four(match, cell := chance.pick(cells)):
            cells.remove(cell)
        if not cells or match.play(cell).position.over:
            return match
        match = match.play(cell)


def _makes_a_four(match: Match, cell: int) -> bool:
    rules, position = match.setup.rules, match.position
    again = rules.play(position, cell)._replace(to_move=position.to_move)
    near = (one for one in chain(*lines_through(match.grid, cell)) if again.cells[one] == EMPTY)
    return any(rules.play(again, one).line for one in near)
