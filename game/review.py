"""Going over a game: who stood better after each move, and which moves threw something away."""

from collections.abc import Sequence
from math import tanh
from typing import NamedTuple

from game.match import Match
from game.outcome import Reason
from game.position import Side
from game.search import opponent
from game.search.findings import WIN
from game.search.ranking import Candidate
from game.search.root import Steps

NODES_PER_POSITION = 5000
NODES_PER_TEST = 25_000
"""Of a better move. It is as many as a hint has, which would else prove the review wrong."""
CLEAR_LEAD = 300
"""In the engines' points. An estimate is drawn short of the edge, where only a won game reaches."""
ESTIMATE_REACH = 0.8
MOST_TRIES = 4
"""At finding a better move that stands up."""


class Mistake(NamedTuple):
    number: int
    """The first move of the game is 1."""
    played: int
    better: int
    threw_away_a_win: bool
    """If not, it lost a game that was not yet lost. It may have done both: see its `Lesson`."""


class Lesson(NamedTuple):
    """What is known of a mistake and of the better move, with the play that follows each."""

    played: Candidate
    better: Candidate
    is_foul: bool


class Review:
    """Runs from the last move back, so that what a later position shows informs the earlier."""

    def __init__(self, match: Match, since: int = 0) -> None:
        """The first `since` moves are not judged."""
        self.match = match
        self.since = since
        self.mistakes: list[Mistake] = []
        self.lessons: dict[int, Lesson] = {}
        """By the number of each mistake."""
        self.losing_move: Mistake | None = None
        """The loser's last mistake, if the game was lost on the board from there on."""
        self.standings: list[float] = []
        """Per position since then, from -1 (won for the second side) to 1. Fills from the end."""

    @property
    def progress(self) -> float:
        return len(self.standings) / (len(self.match.positions) - self.since)

    def steps(self) -> Steps[None]:
        value = yield from _value(self._without_ruling())
        self._note(len(self.match.moves), value)
        winner, last = self.match.position.winner, self.match.position.to_move
        lost_on_the_board = winner and value.outcome == (1 if last is winner else -1)
        for ply in reversed(range(self.since, len(self.match.moves))):
            value = yield from self._judge(ply, _leading_to(value, self.match.moves[ply]))
            self._note(ply, value)
        if lost_on_the_board and self.mistakes:
            self.losing_move = self.mistakes[-1]

    def _without_ruling(self) -> Match:
        """A resignation, a flag or an agreement says nothing of the position, nor of a move."""
        match, final = self.match, self.match.position
        if final.ruling is None or final.ruling.reason is Reason.PASSES or self._is_foul(-1):
            return match
        final = final._replace(over=False, ruling=None)
        final = final._replace(over=not match.setup.rules.legal(final))
        return match._replace(positions=(*match.positions[:-1], final))

    def _is_foul(self, ply: int) -> bool:
        match = self.match
        if not match.moves or match.moves[ply] >= match.grid.size:
            return False
        return match.setup.rules.refusal(match.positions[:-1][ply], match.moves[ply]) is not None

    def _judge(self, ply: int, played: Candidate) -> Steps[Candidate]:
        """The value of the position before this move, for the side that played it."""
        if played.proven and played.outcome > 0:
            return played
        before = self.match.rewound(ply)
        known = [played] if played.proven or played.outcome < 0 else []
        for _ in range(MOST_TRIES):
            best = yield from _value(before, known)
            if best.cell == played.cell or best.outcome <= played.outcome:
                # If the move has been seen to win, a search that missed it changes nothing.
                return played if best.outcome < played.outcome else best
            if not best.proven:
                reply = yield from _value(before.play(best.cell), nodes=NODES_PER_TEST)
                best = _leading_to(reply, best.cell)
            if best.outcome > played.outcome:
                mistake = Mistake(ply + 1, played.cell, best.cell, best.outcome > 0)
                self.mistakes.insert(0, mistake)
                self.lessons[ply + 1] = Lesson(played, best, self._is_foul(ply))
                return best
            known.append(best)
        return played._replace(proven=False)

    def _note(self, ply: int, value: Candidate) -> None:
        standing = (
            value.outcome if value.proven else ESTIMATE_REACH * tanh(value.score / CLEAR_LEAD)
        )
        mover = self.match.positions[ply].to_move
        self.standings.insert(0, standing if mover is Side.FIRST else -standing)


def _leading_to(value: Candidate, cell: int) -> Candidate:
    """The move that led to a position of that value. A win or a loss is one ply further off."""
    return Candidate((cell, *value.line), value.outcome - value.score, value.proven)


def _value(
    match: Match, known: Sequence[Candidate] = (), nodes: int = NODES_PER_POSITION
) -> Steps[Candidate]:
    """The best move. It counts as proven only if the position is."""
    if (position := match.position).over:
        won = WIN if position.winner is position.to_move else -WIN
        return Candidate((), won if position.winner else 0, proven=True)
    for ranking in opponent.rank(match, 1, nodes, known):  # noqa: B007 - the last
        yield
    return ranking.moves[0]._replace(proven=ranking.proven)
