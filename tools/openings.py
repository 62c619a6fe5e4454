"""Seeded openings, so that a match is many different games."""

from collections.abc import Iterator

from game.chance import Chance
from game.match import Match
from game.rules.gomoku import Rule
from game.search.findings import finish
from game.search.lines.player import Engine
from game.search.root import Effort
from game.setup import DEFAULT_SETUPS, Game, Setup

GOMOKU = DEFAULT_SETUPS[Game.GOMOKU].with_option("size", "15")
ULTIMATE = DEFAULT_SETUPS[Game.ULTIMATE]

SCATTER = 3
JUDGE = Effort(nodes=6000)
BALANCED_WITHIN = 25
"""In points: between 45% and 55%."""


def scattered(chance: Chance) -> Match:
    """Three to six stones near some point of the board."""
    grid, match = GOMOKU.grid, Match.of(GOMOKU)
    column, row = (chance.pick(range(SCATTER + 1, side - SCATTER - 1)) for side in grid)
    offsets = range(-SCATTER, SCATTER + 1)
    patch = [grid.cell(column + across, row + down) for across in offsets for down in offsets]
    for _ in range(chance.pick(range(3, 7))):
        match = match.play(chance.pick([cell for cell in patch if cell not in match.moves]))
    return match


def balanced_openings(
    seed: int, rule: Rule = Rule.FREESTYLE, judge: Effort = JUDGE
) -> Iterator[Match]:
    """Gomoku openings that the network scores as level. The tables underrate the first side."""
    chance = Chance(seed)
    while True:
        match = Match.of(GOMOKU._replace(rule=rule), scattered(chance).moves)
        if abs(finish(Engine(match, judge, chance).search()).score) <= BALANCED_WITHIN:
            yield match


def random_openings(setup: Setup, moves: int, seed: int) -> Iterator[Match]:
    chance = Chance(seed)
    while True:
        match = Match.of(setup)
        for _ in range(moves):
            match = match.play(chance.pick(match.legal()))
        yield match
