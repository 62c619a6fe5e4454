"""A match between two contestants, who take turns to start."""

from collections.abc import Sequence
from typing import NamedTuple

from app.bots.asking import Interview, Question, Trouble, move_from
from game.chance import MODULUS, Chance
from game.match import Match
from game.score import Score as Score
from game.side import Side

MOST_GAMES = 10_000
MOST_RANDOM_MOVES = 20
OPENING_REACH = 2
"""Random opening moves keep this near the centre."""


class Played(NamedTuple):
    match: Match
    side: Side
    """That of seat 0."""
    forfeit: Trouble | None = None
    """By the side that is to move at the end."""

    @property
    def winner(self) -> Side | None:
        position = self.match.position
        return position.to_move.other if self.forfeit else position.winner

    @property
    def result(self) -> str:
        """One of "won", "drawn" and "lost", for seat 0."""
        return "drawn" if self.winner is None else "won" if self.winner is self.side else "lost"


def score_of(games: Sequence[Played]) -> Score:
    return Score.of(game.result for game in games)


def different_games(games: Sequence[Played]) -> int:
    """Two bots without chance repeat themselves, and the interval then claims too much."""
    return len({(game.match.moves, game.side) for game in games})


class Contest:
    def __init__(self, start: Match, games: int, seed: int, random_moves: int = 0) -> None:
        """Each pair of games opens with the same `random_moves`, once from each side."""
        self.games = games
        self.played: list[Played] = []
        self._start, self._random_moves = start, random_moves
        self._chance = Chance(seed)

    def interview(self) -> Interview[None]:
        opening = self._start
        for number in range(self.games):
            side = Side.SECOND if number % 2 else Side.FIRST
            opening = opening if number % 2 else self._opening()
            self.played.append((yield from self._game(opening, side)))

    def _game(self, match: Match, side: Side) -> Interview[Played]:
        while not match.position.over:
            seat = int(match.position.to_move is not side)
            answer = yield Question(match, seat, seed=int(self._chance.fraction() * MODULUS))
            move = move_from(answer, match)
            if isinstance(move, Trouble):
                return Played(match, side, move)
            match = match.play(move)
        return Played(match, side)

    def _opening(self) -> Match:
        """It stops short of a move that would end the game."""
        match, grid = self._start, self._start.grid

        def is_central(cell: int) -> bool:
            gaps = zip(grid.place(cell), grid.place(grid.centre), strict=True)
            return all(abs(one - other) <= OPENING_REACH for one, other in gaps)

        for _ in range(self._random_moves):
            legal = match.legal()
            after = match.play(self._chance.pick([*filter(is_central, legal)] or legal))
            if after.position.over:
                break
            match = after
        return match
