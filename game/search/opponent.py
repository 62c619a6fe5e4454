"""The one way in to every game's search."""

from game.chance import Chance
from game.match import Match
from game.search import classic
from game.search.findings import Level, Search


def search(match: Match, level: Level, chance: Chance) -> Search:
    """Look for a move in a game that is not over."""
    return classic.search(match, level, chance)


def analyse(match: Match, chance: Chance) -> Search:
    return classic.search(match, Level.BEST, chance)
