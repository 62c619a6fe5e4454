"""The one way in to every game's search. An engine is imported when it is first needed."""

from game.chance import Chance
from game.match import Match
from game.search import classic
from game.search.findings import Level, Search
from game.setup import CLASSIC, Game


def search(match: Match, level: Level | None, chance: Chance) -> Search:
    """Look for a move in a game that is not over.

    Without a level the search has no budget of its own: the caller stops when time is up.
    """
    if match.setup == CLASSIC:
        return classic.search(match, level or Level.BEST, chance)
    if match.setup.game is Game.ULTIMATE:
        from game.search.ultimate import player as ultimate

        return ultimate.search(match, level, chance)
    from game.search.lines import player as lines

    return lines.search(match, level, chance)
