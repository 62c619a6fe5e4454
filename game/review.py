"""Going over a game: who stood better after each move, and which moves threw something away."""

from math import tanh
from typing import NamedTuple

from game.chance import Chance
from game.match import Match
from game.position import Side
from game.search import opponent
from game.search.findings import PROVEN_BEYOND, WIN, Findings
from game.search.root import Steps

NODES_PER_POSITION = 5000
CLEAR_LEAD = 300
"""In the engines' points. An estimate is drawn short of the edge, where only a won game reaches."""
ESTIMATE_REACH = 0.8


class Mistake(NamedTuple):
    number: int
    """The first move of the game is 1."""
    played: int
    better: int
    threw_away_a_win: bool
    """If not, it lost a game that was not yet lost."""


class Review:
    """Runs from the last move back, so that what a later position shows informs the earlier."""

    def __init__(self, match: Match, since: int = 0) -> None:
        """The first `since` moves are not judged."""
        self.match = match
        self.since = since
        self.mistakes: list[Mistake] = []
        self.standings: list[float] = []
        """Per position since then, from -1 (won for the second side) to 1. Fills from the end."""

    @property
    def progress(self) -> float:
        return len(self.standings) / (len(self.match.positions) - self.since)

    def steps(self) -> Steps[None]:
        score = yield from _score(self.match)
        self._note(len(self.match.moves), score)
        for ply in reversed(range(self.since, len(self.match.moves))):
            score = yield from self._judge(ply, -score)
            self._note(ply, score)

    def _judge(self, ply: int, as_played: int) -> Steps[int]:
        """The score before this move, for the side that played it."""
        before, played = self.match.rewound(ply), self.match.moves[ply]
        findings = yield from _search(before)
        if findings.best == played or _outcome(as_played) >= _outcome(findings.score):
            return as_played if _outcome(as_played) else findings.score
        # The better move must stand up to a search as deep as the played one had.
        score = findings.score
        if not findings.proven:
            score = -(yield from _score(before.play(findings.best)))
        if _outcome(score) > _outcome(as_played):
            self.mistakes.insert(0, Mistake(ply + 1, played, findings.best, _outcome(score) > 0))
        return score

    def _note(self, ply: int, score: int) -> None:
        standing = _outcome(score) or ESTIMATE_REACH * tanh(score / CLEAR_LEAD)
        mover = self.match.positions[ply].to_move
        self.standings.insert(0, standing if mover is Side.FIRST else -standing)


def _outcome(score: int) -> int:
    return (score > PROVEN_BEYOND) - (score < -PROVEN_BEYOND)


def _score(match: Match) -> Steps[int]:
    if match.position.over:
        return -WIN if match.position.winner else 0
    return (yield from _search(match)).score


def _search(match: Match) -> Steps[Findings]:
    search = opponent.analyse(match, Chance(0), NODES_PER_POSITION)
    findings = next(search)
    for findings in search:  # noqa: B007 - the last one is wanted
        yield
    return findings
