"""What every match needs: players and a game loop."""

from collections.abc import Callable, Iterable

from game.chance import Chance
from game.match import Match
from game.notation import move_names
from game.position import Side
from game.score import Score as Score
from game.search import opponent
from game.search.findings import Level, finish

Mover = Callable[[Match], int]


def move_at(level: Level, chance: Chance, match: Match) -> int:
    return finish(opponent.search(match, level, chance)).best


def play_out(match: Match, first: Mover, second: Mover) -> Match:
    while not match.position.over:
        match = match.play((first if match.position.to_move is Side.FIRST else second)(match))
    return match


def play_match(openings: Iterable[Match], ours: Mover, theirs: Mover, log: bool = False) -> Score:
    """Each opening twice, once with each colour."""
    results = []
    for opening in openings:
        for side, movers in ((Side.FIRST, (ours, theirs)), (Side.SECOND, (theirs, ours))):
            game = play_out(opening, *movers)
            winner = game.position.winner
            results.append("drawn" if winner is None else "won" if winner is side else "lost")
            if log:
                print(f"{results[-1]} as {side.order}:", *move_names(game), flush=True)
    return Score(*map(results.count, Score._fields))
