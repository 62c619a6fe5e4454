"""The computer's turns in Swap2: three stones from a book, a choice of side, or two more stones.

Whoever places stones will be left the worse side, so the aim is a level position. After three
stones and after five the second side is to move, and a lead is that side's score less par.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.chance import Chance
from game.grid import lines_through
from game.match import Match
from game.openings import EXTENDED, PROPOSED, Swap2Reply
from game.position import EMPTY
from game.rules.gomoku import Rule
from game.search import opponent
from game.search import swap2_book as book
from game.search.findings import Level
from game.setup import Setup
from game.side import Side
from game.symmetry import permutations

Stones = tuple[int, ...]


class Care(NamedTuple):
    nodes: int
    """For the choice of a side."""
    misjudgement: int
    """By how many points a lead may be misread."""
    heats: tuple[tuple[int, int], ...]
    """For placing stones: how many placings are in each round, and the nodes for each of them."""


CARE = {
    Level.EASY: Care(200, 40, ((12, 150),)),
    Level.MEDIUM: Care(600, 15, ((16, 100), (3, 600))),
    Level.HARD: Care(2_500, 0, ((24, 100), (5, 500), (2, 1_500))),
    Level.BEST: Care(6_000, 0, ((30, 100), (8, 500), (3, 2_500))),
}
NEAR_LEVEL = 20
"""In points. With no more than this to gain from either side, the choice is handed back."""
REACH = 3
"""How far from a stone on the board a further one is placed."""
SMALLEST_IN_BOOK, TRIED_ON_SMALLER = 13, 4
"""On a smaller board the far edges matter too, so a few of the book's openings are compared."""

ROOM_VALUES = {Side.FIRST: (0, -5, -24, -41), Side.SECOND: (0, 8, 23)}
MOVE_VALUE = 25
"""For a glance: the worth of room for five, by the stones in it, and of having the move."""


def reply(match: Match, level: Level, chance: Chance) -> Iterator[Swap2Reply]:
    """Yields an answer at once, and again between slices of work. The last word counts."""
    stones = len(_occupied(match))
    if stones not in (0, PROPOSED, EXTENDED):
        raise ValueError(f"Swap2 has no turn after {stones} stones")
    return (_choose if stones else _propose)(match, CARE[level], chance)


def openings(rule: Rule) -> tuple[str, ...]:
    return book.RENJU_OPENINGS if rule is Rule.RENJU else book.PLAIN_OPENINGS


def _propose(match: Match, care: Care, chance: Chance) -> Iterator[Swap2Reply]:
    first = _from_the_book(match.setup, chance)
    yield Swap2Reply(None, first)
    if match.grid.width < SMALLEST_IN_BOOK:
        tried = [first, *(_from_the_book(match.setup, chance) for _ in range(TRIED_ON_SMALLER - 1))]
        for stones, _ in _most_level(match, tried, care, chance):
            yield Swap2Reply(None, stones)


def _from_the_book(setup: Setup, chance: Chance) -> Stones:
    """Its openings are by a1, and keep their distance from whichever corner they are carried to."""
    carried = chance.pick(permutations(setup.grid))
    cells = map(setup.grid.find, chance.pick(openings(setup.rule)).split())
    return tuple(carried[cell] for cell in cells if cell is not None)


def _choose(match: Match, care: Care, chance: Chance) -> Iterator[Swap2Reply]:
    error = chance.between(-care.misjudgement, care.misjudgement)
    for lead in _leads(match, care.nodes, chance):
        taken = Swap2Reply(Side.SECOND if lead + error >= 0 else Side.FIRST)
        yield taken
    if len(_occupied(match)) == PROPOSED and abs(lead + error) <= NEAR_LEVEL:
        pairs = _some_pairs(match, care.heats[0][0], chance)
        for pair, is_level in _most_level(match, pairs, care, chance):
            yield Swap2Reply(None, pair) if is_level else taken


def _some_pairs(match: Match, count: int, chance: Chance) -> list[Stones]:
    """No rule forbids either stone: a foul takes at least five of one colour."""
    stones, steps = _occupied(match), range(-REACH, REACH + 1)
    near = {match.grid.neighbour(stone, x, y) for stone in stones for x in steps for y in steps}
    cells = sorted(near.difference(stones))
    fourths = [chance.pick(cells) for _ in range(count)]
    return [(one, chance.pick([cell for cell in cells if cell != one])) for one in fourths]


def _most_level(
    match: Match, placings: list[Stones], care: Care, chance: Chance
) -> Iterator[tuple[Stones, bool]]:
    """The winner of the last round that was finished, and whether it was found to be near level."""
    best = placings[0], False
    for places, nodes in care.heats:
        tilts = {}
        for stones in placings[:places]:
            for lead in _leads(match.after(stones), nodes, chance):
                tilts[stones] = abs(lead)
                yield best
        placings = sorted(tilts, key=tilts.__getitem__)
        best = placings[0], tilts[placings[0]] <= NEAR_LEVEL
    yield best


def _leads(match: Match, nodes: int, chance: Chance) -> Iterator[int]:
    """Ever better estimates."""
    par = book.RENJU_PAR if match.setup.rule is Rule.RENJU else book.PLAIN_PAR
    glance = _at_a_glance(match)
    yield glance - par
    for findings in opponent.analyse(match, chance, nodes):
        yield (findings.score if findings.depth else glance) - par


def _at_a_glance(match: Match) -> int:
    """Stands in for the search's score until there is one, which a short clock may not wait for."""
    cells, five = match.position.cells, match.setup.line
    lines = {line for stone in _occupied(match) for line in lines_through(match.grid, stone)}
    score = MOVE_VALUE
    for line in lines:
        marks = cells[line.start : line.stop : line.step]
        for start in range(len(marks) - five + 1):
            room = marks[start : start + five]
            for side, values in ROOM_VALUES.items():
                score += 0 if side.other in room else values[room.count(side)]
    return score


def _occupied(match: Match) -> list[int]:
    return [cell for cell, mark in enumerate(match.position.cells) if mark != EMPTY]
