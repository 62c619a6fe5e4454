"""A position that arrives by link or file may belong to a game that is stored already."""

from app.storage.games import Games, SavedGame
from app.table.seats import Author, Seating
from game.match import Match
from game.tree import Path


def game_behind(
    match: Match, seating: Seating, games: Games, current: SavedGame | None, moves_are_final: bool
) -> SavedGame | None:
    """The stored game that this position is of, or is the next move of, if there is one."""
    path = match.moves
    if not path:
        return None
    found = games.passing(match.setup, path[: max(1, len(path) - 1)])
    stored = [one for one in found if one.board == one.setup.game]
    alike = [
        one
        for one in stored
        if not one.deleted and _names_agree(one, seating) and one.seating.players == seating.players
    ]
    between_people = seating.players == (None, None)
    best_first = (
        (one for one in alike if one.live == path),
        (one for one in alike if between_people and one.live == path[:-1]),
        [current]
        if current and _goes_on(current, match) and _names_agree(current, seating)
        else [],
        (one for one in stored if moves_are_final and _takes_back(one, path)),
        (one for one in alike if one.result is None and len(path) > 1 and path in one.tree),
    )
    for candidates in best_first:
        for candidate in candidates:
            if game := games.load(candidate.setup.game, candidate.id):
                return game
    return None


def _goes_on(game: SavedGame, match: Match) -> bool:
    begun = game.setup == match.setup and bool(game.live) and game.result is None
    return begun and match.moves[: len(game.live)] == game.live


def _takes_back(game: SavedGame, path: Path) -> bool:
    """A first move alone is how any new game begins."""
    played = (one for one in game.tree.branches if Author.PERSON in one.authors)
    return len(path) > 1 and path != game.live and any(one.passes(path) for one in played)


def _names_agree(game: SavedGame, seating: Seating) -> bool:
    pairs = zip(game.seating.names, seating.names, strict=True)
    return all(one == other or not (one and other) for one, other in pairs)
