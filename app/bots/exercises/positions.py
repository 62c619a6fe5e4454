"""3x3 positions to ask about. They are the same at every check."""

from game.chance import Chance
from game.match import Match
from game.setup import CLASSIC

GAMES = 40


def met_in_random_games() -> list[Match]:
    """Each position once, those with the fewest marks first."""
    chance, start = Chance(1), Match.of(CLASSIC)
    met = {start.position.cells: start}
    for _ in range(GAMES):
        match = start
        while not match.position.over:
            match = match.play(chance.pick(match.legal()))
            met.setdefault(match.position.cells, match)
    return sorted(met.values(), key=lambda match: len(match.moves))


def from_the_end() -> list[Match]:
    """Finished games first, then ever more to search, but never too much for plain recursion."""
    late = [match for match in met_in_random_games() if len(match.moves) >= 3]
    return sorted(late, key=lambda match: len(match.legal()))
