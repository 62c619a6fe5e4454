"""What the computer can be asked."""

from app.table.seats import Computer
from app.thinking.job import Job
from game.chance import Chance
from game.match import Match
from game.search import opponent
from game.search.findings import Findings, Level
from game.search.memory import Memory

THINKING_CAP_MS = 1800
"""Levels are budgets of work. On a slow device this cuts them short."""
VERDICT_NODES = 3_000


def chance_for(match: Match, seed: int, game_number: int) -> Chance:
    """Dealt per move, so a cancelled job cannot change what a seed plays later."""
    return Chance(seed + 7919 * len(match.moves) + 1_000_003 * game_number)


def a_verdict(match: Match) -> Job[Findings]:
    return Job(opponent.analyse(match, Chance(0), VERDICT_NODES), THINKING_CAP_MS)


def a_move(
    computer: Computer, match: Match, seed: int, game_number: int, memory: Memory | None = None
) -> Job[Findings]:
    chance = chance_for(match, seed, game_number)
    if isinstance(computer, Level):
        return Job(opponent.search(match, computer, chance, memory), THINKING_CAP_MS)
    cell = computer(match, chance, game_number)
    job = Job(iter([Findings(cell, 0, False, (cell,), {}, 0)]))
    job.step()
    return job
