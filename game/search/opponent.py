"""The one way in to every game's search. An engine is imported when it is first needed.

An engine is a module with `search(match, level, chance)` and `Engine(match, effort, chance)`.
"""

from importlib import import_module

from game.chance import Chance
from game.match import Match
from game.search import classic
from game.search.findings import Level, Search
from game.search.root import Effort

LONGEST_ANALYSIS = 3_000_000
"""In nodes, which fill about half a gigabyte."""


def search(match: Match, level: Level, chance: Chance) -> Search:
    """Look for a move, in a game that is not over, as a player of that level would."""
    if match.setup.is_solved:
        return classic.search(match, level, chance)
    found: Search = import_module(match.setup.variant.engine).search(match, level, chance)
    return found


def analyse(match: Match, chance: Chance, nodes: int = LONGEST_ANALYSIS, margin: int = 0) -> Search:
    """Judge a position at full strength. Moves within `margin` of the best are scored exactly."""
    if match.setup.is_solved:
        return classic.search(match, Level.BEST, chance)
    effort = Effort(nodes, margin=margin, scores_forced_moves=True)
    found: Search = import_module(match.setup.variant.engine).Engine(match, effort, chance).search()
    return found
