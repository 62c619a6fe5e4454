"""A showcase board: its turn rules, its stills and its parameters."""

from app.catalogue import Board
from app.options import NO_OPPONENT, Autoplay, Options
from app.sitting import Sitting, seat_players
from app.table import REPLY_MS, Manners
from game import solver
from game.setup import CLASSIC
from scenes.kit.params import parameters

MARKS_IN_A_STILL = 3


class Showcase(Sitting):
    def __init__(self, board: Board, options: Options) -> None:
        # Two people about to start a game do not want the board to start it for them.
        usual = Autoplay.OFF if options.opponent == NO_OPPONENT else Autoplay.ATTRACT
        self._autoplay = options.autoplay or usual
        self._reduced = False
        manners = Manners(holds_taps=True, tap_restarts=True, autoplay=self._autoplay)
        players = seat_players(options, board.opponent)
        super().__init__(board, options, options.match, players, manners)
        if options.match.setup == CLASSIC:
            solver.build_table()
        self._begin()

    def reduce_motion(self, reduced: bool) -> None:
        table, self._reduced = self.table, reduced
        table.manners = table.manners._replace(
            reply_ms=0 if reduced else REPLY_MS,
            autoplay=Autoplay.OFF if reduced else self._autoplay,
        )
        table.frozen = False
        if reduced and (table.self_playing or table.match == self.options.match):
            self._make_still()

    def next_still(self) -> None:
        self.table.self_play_one_move()
        self._make_still()

    def reset(self) -> None:
        self.table.open(self.options.match)
        self._begin()

    def link_options(self) -> dict[str, str]:
        described = parameters(self.params)
        tuned = {
            name: f"{value:g}"
            for name, value in self.params._asdict().items()
            if value != described[name].default
        }
        return super().link_options() | tuned

    def _begin(self) -> None:
        if self._reduced:
            self._make_still()
        elif self.board.opens_playing and self._may_play_itself:
            self.table.begin_self_play()

    @property
    def _may_play_itself(self) -> bool:
        return self._autoplay is not Autoplay.OFF and not self.options.match.moves

    def _make_still(self) -> None:
        table = self.table
        while self._may_play_itself and len(table.match.moves) < MARKS_IN_A_STILL:
            table.self_play_one_move()
        table.frozen = bool(table.match.moves) or table.self_playing
