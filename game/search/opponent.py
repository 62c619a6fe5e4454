"""The one way in to every game's search. An engine is imported when it is first needed."""

from importlib import import_module
from types import ModuleType

from game.chance import Chance
from game.match import Match
from game.search import classic
from game.search.findings import Level, Search
from game.search.root import Effort
from game.setup import CLASSIC, Game

LONGEST_ANALYSIS = 3_000_000
"""In nodes, which fill about half a gigabyte."""


def search(match: Match, level: Level, chance: Chance) -> Search:
    """Look for a move, in a game that is not over, as a player of that level would."""
    if match.setup == CLASSIC:
        return classic.search(match, level, chance)
    found: Search = _engine_for(match).search(match, level, chance)
    return found


def analyse(match: Match, chance: Chance, nodes: int = LONGEST_ANALYSIS, margin: int = 0) -> Search:
    """Judge a position at full strength. Moves within `margin` of the best are scored exactly."""
    if match.setup == CLASSIC:
        return classic.search(match, Level.BEST, chance)
    effort = Effort(nodes, margin=margin, scores_forced_moves=True)
    found: Search = _engine_for(match).Engine(match, effort, chance).search()
    return found


def _engine_for(match: Match) -> ModuleType:
    name = "ultimate" if match.setup.game is Game.ULTIMATE else "lines"
    return import_module(f"game.search.{name}.player")
