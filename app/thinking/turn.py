"""The computer's turn: what it thinks about, and for how long under a time control."""

from importlib import import_module
from math import inf

from app.table.seats import Computer
from app.thinking import requests
from app.thinking.job import Job
from game.grid import PASS
from game.match import Match
from game.openings import Swap2Reply
from game.position import EMPTY
from game.search.findings import Findings, Level
from game.search.memory import Memory

MOVES_TO_SAVE_TIME_FOR = 30
SHARE_OF_INCREMENT = 0.7
DRAWN_OUT = 0.12
"""The share of the board that must be filled before a level game is worth calling a draw."""
EDGE, HOPELESS = 0.1, 1.5
"""As shares of the game's score scale. Merely having moved second is not hopeless."""


def allowance_ms(left_ms: float, increment_ms: float) -> float:
    return min(left_ms / MOVES_TO_SAVE_TIME_FOR + increment_ms * SHARE_OF_INCREMENT, left_ms / 3)


def takes_a_draw(match: Match, score: int, proven: bool) -> bool:
    """`score` is the computer's own."""
    lead, cells = score / match.setup.variant.score_scale, match.position.cells
    drawn_out = cells.count(EMPTY) <= (1 - DRAWN_OUT) * len(cells)
    return score <= 0 if proven else lead < -HOPELESS or (lead <= EDGE and drawn_out)


class Turn:
    def __init__(
        self,
        computer: Computer,
        match: Match,
        seed: tuple[int, int],
        swaps: bool = False,
        allowed_ms: float = inf,
        memory: Memory | None = None,
    ) -> None:
        """With `swaps`, it is a turn of Swap2's opening and not a move."""
        self.allowed_ms, self._match = allowed_ms, match
        self.job: Job[Findings] | Job[Swap2Reply]
        if swaps and isinstance(computer, Level) and (module := match.setup.variant.swap2):
            work = import_module(module).reply(match, computer, requests.chance_for(match, *seed))
            self.job = Job[Swap2Reply](work, requests.THINKING_CAP_MS)
        else:
            self.job = requests.a_move(computer, match, *seed, memory)

    def watch(self, used_ms: float) -> None:
        """Stop at the allowance. A search holds a sound move at any moment."""
        if used_ms >= self.allowed_ms:
            self.job.elapse(inf)

    def move_for(self, findings: Findings) -> int:
        """After a pass, a second one is a draw."""
        match = self._match
        may_draw = match.moves[-1:] == (PASS,) and findings.depth and not match.refusal(PASS)
        draws = may_draw and takes_a_draw(match, findings.score, findings.proven)
        return PASS if draws else findings.best
