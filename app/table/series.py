"""The score of games in a row between the same two players, on the same board."""

from typing import NamedTuple

from app.table.seats import Seat, Seating
from game.side import SIDES, Side


class Series(NamedTuple):
    wins: tuple[int, int] = (0, 0)
    """By side, as now seated."""
    draws: int = 0

    @property
    def games(self) -> int:
        return sum(self.wins) + self.draws


NOUGHT = Series()


class Standing(NamedTuple):
    """A series by seat, which holds whoever starts."""

    seats: tuple[Seat, Seat]
    wins: tuple[int, int] = (0, 0)
    draws: int = 0

    @staticmethod
    def of(series: Series, seating: Seating) -> "Standing | None":
        wins = _turned(series.wins, seating)
        return Standing(seating.seats, wins, series.draws) if series.games else None


def series_of(standing: Standing | None, seating: Seating) -> Series:
    """Nought, unless it is these players' own."""
    if standing is None or not same_players(standing.seats, seating.seats):
        return NOUGHT
    return Series(_turned(standing.wins, seating), standing.draws)


def with_result(series: Series, seating: Seating, result: str | None, played: Seating) -> Series:
    """With one more game, if those who `played` it are those now seated."""
    if result is None or not same_players(played.seats, seating.seats):
        return series
    if result not in SIDES:
        return series._replace(draws=series.draws + 1)
    first_won = played.number(SIDES[result]) == seating.number(Side.FIRST)
    return series._replace(wins=(series.wins[0] + first_won, series.wins[1] + (not first_won)))


def same_players(seats: tuple[Seat, Seat], others: tuple[Seat, Seat]) -> bool:
    return all(map(Seat.may_be, seats, others))


def _turned(wins: tuple[int, int], seating: Seating) -> tuple[int, int]:
    """From seats to sides, or back."""
    return (wins[1], wins[0]) if seating.starter else wins
