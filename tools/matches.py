"""What every match needs: players, a game loop, and a score with its interval."""

from collections.abc import Callable, Iterable
from math import sqrt
from typing import NamedTuple

from game.chance import Chance
from game.match import Match
from game.notation import move_names
from game.position import Side
from game.search import opponent
from game.search.findings import Level, finish

Mover = Callable[[Match], int]
Z_95 = 1.96


class Score(NamedTuple):
    won: int
    drawn: int
    lost: int

    @property
    def share(self) -> float:
        return (self.won + self.drawn / 2) / sum(self)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%. Draws make it a little wider than it need be."""
        games, share = sum(self), self.share
        middle = share + Z_95**2 / (2 * games)
        spread = Z_95 * sqrt(share * (1 - share) / games + Z_95**2 / (4 * games**2))
        return (middle - spread) / (1 + Z_95**2 / games), (middle + spread) / (1 + Z_95**2 / games)

    def __str__(self) -> str:
        low, high = self.interval
        return f"+{self.won} ={self.drawn} -{self.lost}: {self.share:.0%} ({low:.0%} to {high:.0%})"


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
