"""What came of a match."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Literal

from game.score import Score
from inarow.board import Board
from inarow.names import Side


@dataclass(frozen=True)
class Forfeit:
    """Why a player lost a game without finishing it."""

    by: Literal["a", "b"]
    fault: str
    """One word, such as "time", "error" or "illegal"."""
    reason: str
    """A sentence."""
    line: int | None
    """In the bot's own file."""
    traceback: str = field(repr=False)

    def __str__(self) -> str:
        return self.reason


@dataclass(frozen=True)
class MatchGame:
    """One game of a match. `side` and `result` are those of the player `a`."""

    board: Board
    """As the game ended. After a forfeit, it is the board that the bot failed on."""
    side: Side
    result: Literal["won", "drawn", "lost"]
    forfeit: Forfeit | None


@dataclass(frozen=True, repr=False)
class MatchResult:
    """A match, from the side of the player `a`. `print` it for a summary."""

    a: str
    b: str
    seed: int
    games: tuple[MatchGame, ...]

    @property
    def won(self) -> int:
        """How many games `a` won."""
        return self._score.won

    @property
    def drawn(self) -> int:
        """How many games were drawn."""
        return self._score.drawn

    @property
    def lost(self) -> int:
        """How many games `a` lost."""
        return self._score.lost

    @property
    def score(self) -> float:
        """From 0 to 1. A draw counts as half a win."""
        return self._score.share

    @property
    def interval(self) -> tuple[float, float]:
        """Where the score over very many games would lie, with 95% confidence."""
        return self._score.interval

    @property
    def different(self) -> int:
        """How many games are left if repeats are counted once."""
        return len({(game.board, game.side) for game in self.games})

    @property
    def _score(self) -> Score:
        return Score.of(game.result for game in self.games)

    def __str__(self) -> str:
        return summary(self, tracebacks=False)

    def __repr__(self) -> str:
        forfeits = sum(game.forfeit is not None for game in self.games)
        forfeited = f", {forfeits} forfeited" if forfeits else ""
        return f"<MatchResult {self.a} against {self.b}: {self._score}{forfeited}>"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        """Notebooks look for this method."""
        printer.text(summary(self, tracebacks=True))


FORFEITS_SHOWN = 5


def summary(result: MatchResult, *, tracebacks: bool) -> str:
    low, high = result.interval
    lines = [
        f"{result.a} against {result.b}: "
        f"{result.won} won, {result.drawn} drawn, {result.lost} lost",
        f"Score {result.score:.0%}, with a 95% interval of {low:.0%} to {high:.0%}",
    ]
    forfeits = [game.forfeit for game in result.games if game.forfeit]
    if 2 * result.different <= len(result.games) > len(forfeits):
        lines.append(
            f"Only {result.different} of the {len(result.games)} games differ. Unless a player "
            "uses chance, the interval claims too much: open with random moves."
        )
    # One mistake may be worded anew in each game, as when its message names a cell.
    counts = Counter(map(_mistake, forfeits))
    first = {_mistake(forfeit): forfeit for forfeit in reversed(forfeits)}
    for mistake, count in counts.most_common(FORFEITS_SHOWN):
        forfeit, alike = first[mistake], [one for one in forfeits if _mistake(one) == mistake]
        such_as = ", such as" if any(one.reason != forfeit.reason for one in alike) else ""
        heading = f"{count} forfeit{'s' * (count > 1)}{such_as}: {forfeit}"
        lines += ["", heading, *forfeit.traceback.splitlines()] if tracebacks else [heading]
    if others := sum(count for _, count in counts.most_common()[FORFEITS_SHOWN:]):
        lines.append(f"And {others} more, for other reasons.")
    return "\n".join(lines)


def _mistake(forfeit: Forfeit) -> tuple[str, str, int | None]:
    """A slow bot is stopped on whatever line it has reached."""
    return forfeit.by, forfeit.fault, None if forfeit.fault == "time" else forfeit.line
