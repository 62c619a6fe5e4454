"""The best moves of a position, each with what the engine knows about it."""

from dataclasses import dataclass, replace
from time import perf_counter

from game.chance import Chance
from game.match import Match
from game.search import opponent
from game.search.findings import PROVEN_BEYOND, WIN, Findings
from inarow.names import Result, result_for
from inarow.thinking import think_until

LONGEST_THOUGHT_MS = 600_000
SHARE_FOR_THE_BEST = 0.5


@dataclass(frozen=True)
class RankedMove:
    """One move of an analysis."""

    move: str
    score: int
    """For the side that plays it: higher is better. Without a proof, only an estimate."""
    proof: Result | None
    """How the game ends after this move with best play, if that is proven."""
    plies: int | None
    """A proven win or loss comes within this many moves of both sides, counting this one."""
    line: tuple[str, ...]
    """The play that the engine expects, starting with this move."""


def think(match: Match, ms: float) -> Findings:
    """Search a game that is not over, at full strength."""
    return think_until(opponent.analyse(match, Chance(0)), perf_counter() + ms / 1000)


def proven_result(match: Match, findings: Findings) -> Result | None:
    return result_for(findings.winner(match.position.to_move)) if findings.proven else None


def ranked_moves(match: Match, ms: float, top: int) -> list[RankedMove]:
    """A search has only ceilings for its runners-up, and no lines. So each gets its own search."""
    if match.position.over:
        return []
    deadline = perf_counter() + ms / 1000
    findings = think(match, ms * SHARE_FOR_THE_BEST if top > 1 else ms)
    proven = findings.proven or findings.best in findings.certain
    ranked = [_ranked(match, findings.line, findings.score, proven)]
    others = sorted(findings.scores, key=findings.scores.__getitem__, reverse=True)
    others = [cell for cell in others if cell != findings.best][: top - 1]
    for done, cell in enumerate(others):
        share_ms = 1000 * (deadline - perf_counter()) / (len(others) - done)
        ranked.append(_runner_up(match, findings, cell, share_ms))
    return sorted(ranked, key=lambda one: -one.score)


def _runner_up(match: Match, findings: Findings, cell: int, ms: float) -> RankedMove:
    after = match.play(cell)
    if after.position.over:
        return _ranked(match, (cell,), WIN - 1 if after.position.winner else 0, proven=True)
    reply = think(after, ms)
    line = (cell, *reply.line)
    if reply.proven:
        # A win or a loss is one ply further away from here.
        further = (reply.score > 0) - (reply.score < 0)
        return _ranked(match, line, further - reply.score, proven=True)
    if cell in findings.certain:
        return _ranked(match, line, findings.scores[cell], proven=True)
    # The longer search found this move no better than its choice; a glance must not overrule it.
    return _ranked(match, line, min(-reply.score, findings.score), proven=False)


def _ranked(match: Match, line: tuple[int, ...], score: int, proven: bool) -> RankedMove:
    names, mover = tuple(map(match.grid.name, line)), match.position.to_move
    # The engine may expect a win that it has not proven. That must not score like a proven one.
    estimate = max(-PROVEN_BEYOND, min(score, PROVEN_BEYOND))
    ranked = RankedMove(names[0], estimate, None, None, names)
    if not proven:
        return ranked
    if score == estimate:
        return replace(ranked, proof="draw")
    winner = mover if score > 0 else mover.other
    return replace(ranked, score=score, proof=result_for(winner), plies=WIN - abs(score))
