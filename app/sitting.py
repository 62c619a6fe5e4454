"""People at one board: what games and showcase boards have in common."""

from collections.abc import Callable

from app.catalogue import Board
from app.options import NO_OPPONENT, Options, match_options
from app.players import Computer, Player
from app.table import Manners, Table
from game.match import Match
from game.phrase import Phrase
from game.position import Side
from game.search.findings import Level
from scenes.kit.params import parameters
from scenes.kit.view import View

Thought = Callable[[], None]
"""A millisecond or so of searching."""


class Sitting:
    def __init__(
        self,
        board: Board,
        options: Options,
        match: Match,
        players: dict[Side, Player],
        manners: Manners,
    ) -> None:
        self.board = board
        self.shown_on = board
        """The board whose scene draws the game."""
        self.options = options
        self.params = options.params
        self.notices: list[Phrase] = list(options.problems)
        """Messages to show until the person does something else."""
        stand_ins = dict(zip(Side, board.self_play, strict=True))
        self.table = Table(match, players, stand_ins, manners, options.seed)

    @property
    def view(self) -> View:
        return self.table.view

    def tune(self, name: str, text: str) -> None:
        self.params = self.params._replace(**{name: parameters(self.params)[name].read(text)})

    def next_thought(self, running: bool) -> Thought | None:
        return self.table.think if running and self.table.thinking else None

    @property
    def state(self) -> object:
        """Differs whenever there is something new to say that the view does not show."""
        return None

    def remarks(self) -> tuple[list[Phrase], list[Phrase]]:
        """For the status line: what to announce, and what only to show."""
        return [], []

    def reduce_motion(self, reduced: bool) -> None:
        """Follow the person's motion setting, where it changes how turns are taken."""

    def elapse(self, ms: float) -> None:
        """Real time has passed while not paused."""

    @property
    def clock_ticks_in_ms(self) -> float | None:
        """How soon a running clock shows another second."""
        return None

    def observe(self) -> None:
        """The table may have changed."""

    def close(self) -> None:
        """The page may be going away."""

    def link_options(self) -> dict[str, str]:
        """The options that show someone else what is here now."""
        return match_options(self.table.match)


def seat_players(options: Options, default_opponent: Computer) -> dict[Side, Player]:
    """One person on their side, and whoever the options ask for on the other."""
    opponent: Player = default_opponent
    if options.opponent is not None:
        opponent = None if options.opponent == NO_OPPONENT else Level(options.opponent)
    side = options.side or Side.FIRST
    return {side: None, side.other: opponent}
