"""A search of the position on the board, turned into things to draw and to say."""

from math import inf
from pkgutil import resolve_name

from app.coach import requests
from app.text import coaching, status
from game.grid import PASS
from game.match import Match
from game.phrase import Phrase
from game.reasons import reason_for
from game.search.findings import PROVEN_BEYOND
from game.search.lines.patterns import Shape
from game.search.memory import Memory
from game.search.ranking import Candidate, Ranking
from scenes.kit.counsel import Advice, Counsel, Threat, Verdict
from scenes.kit.view import View

HINT_NODES, ANALYSIS_NODES = 25_000, inf
TOP = 5
NODES_PER_NEWS = 5000
"""Each piece of news lays the page out again."""
PATIENCE, LONGEST_WAIT = 0.5, 100_000
"""So that rows hold still, new estimates wait for this share more work, or so many more nodes."""
MOST_PROOFS_DRAWN = 20
"""Where more moves are proven, as under a threat, they would bury the stones."""
SLIGHT_EDGE = 0.25
"""As a share of the game's score scale."""


class Analysis:
    def __init__(
        self, match: Match, deep: bool, earlier: Ranking | None = None, memory: Memory | None = None
    ) -> None:
        """A deep analysis ranks the top moves, for as long as it is let. A hint needs the best.

        What was found here `earlier` is shown until this search has got as far.
        """
        self.match = match
        self.ranking = Ranking()
        """As it is shown, which is a little behind the search."""
        self.nodes = 0
        self.advice = Advice(threats=_threats(match) if deep else ())
        top, nodes = (TOP, ANALYSIS_NODES) if deep else (1, HINT_NODES)
        self._job = requests.an_analysis(match, top, nodes, memory)
        if earlier:
            self.nodes = earlier.nodes
            self._show(earlier)

    @property
    def thinking(self) -> bool:
        return self._job.running

    @property
    def top(self) -> tuple[Candidate, ...]:
        """It stops short of an arbitrary few of the many moves that all lose as soon."""
        moves = self.ranking.moves
        for rank, move in enumerate(moves[1:TOP], 1):
            later = moves[rank + MOST_PROOFS_DRAWN :][:1]
            if move.outcome < 0 and later and later[0].score == move.score:
                return moves[:rank]
        return moves[:TOP]

    @property
    def outdoes_a_hint(self) -> bool:
        """Then a hint is its first move, so that the two agree."""
        has_looked = self.ranking.proven or not self.thinking or self.nodes >= HINT_NODES
        return has_looked and bool(self.top)

    def think(self) -> bool:
        """Whether there is news."""
        self._job.step()
        found = self._job.found
        is_first = found.depth > 0 and not self.ranking.depth
        if self.thinking and not is_first and found.nodes < self.nodes + NODES_PER_NEWS:
            return False
        self.nodes = found.nodes
        wait = min(PATIENCE * self.ranking.nodes, LONGEST_WAIT)
        is_due = not self.thinking or found.nodes >= self.ranking.nodes + wait
        if found.moves is not self.ranking.moves and (is_due or self._proves_more(found)):
            self._show(found)
        return True

    def catch_up(self) -> None:
        if self._job.found.nodes >= self.nodes:
            self.nodes = self._job.found.nodes
            self._show(self._job.found)

    def _proves_more(self, found: Ranking) -> bool:
        shown = {one.cell for one in self.top if not one.proven}
        proven = {one.cell for one in found.moves if one.proven}
        return found.proven != self.ranking.proven or bool(shown & proven)

    def _show(self, found: Ranking) -> None:
        self.ranking = found
        proofs = [one for one in found.moves if one.proven]
        drawn = [*self.top, *(proofs if len(proofs) <= MOST_PROOFS_DRAWN else ())]
        heat = {one.cell: self._verdict(one) for one in drawn if one.cell != PASS}
        figures = {one.cell: coaching.figure(one) for one in self.top}
        self.advice = Counsel.of(Advice(heat, threats=self.advice.threats), figures)

    def _verdict(self, move: Candidate) -> Verdict:
        if move.proven:
            return Verdict(move.outcome, proven=True, plies=move.plies)
        behind = self.top[0].score - move.score
        return Verdict(max(-1, min(1, 1 - 2 * behind / self.match.setup.variant.score_scale)))

    def hint(self) -> Phrase:
        findings = self.ranking.findings
        cell = self.match.grid.name(findings.best)
        return Phrase("coach.hint", cell=cell, reason=reason_for(self.match, findings))

    def threats(self, view: View) -> tuple[Phrase, ...]:
        return tuple(
            Phrase(
                "coach.four" if threat.is_four else "coach.open-three",
                side=status.side_name(view, threat.side),
                start=self.match.grid.name(threat.marks[0]),
                end=self.match.grid.name(threat.marks[-1]),
            )
            for threat in self.advice.threats
        )

    def outlook(self, view: View) -> Phrase | None:
        if not self.ranking.moves:
            return None
        if self.ranking.proven:
            return coaching.outlook(view, self.ranking.findings)
        mover, score = self.match.position.to_move, self.top[0].score
        leader = status.side_name(view, mover if score > 0 else mover.other)
        full = self.match.setup.variant.score_scale
        steps = (PROVEN_BEYOND, "winning"), (full, "clear"), (SLIGHT_EDGE * full, "slight")
        lead = next((name for least, name in steps if abs(score) > least), "level")
        return Phrase(f"coach.estimate.{lead}", side=leader, depth=self.ranking.depth)


def _threats(match: Match) -> tuple[Threat, ...]:
    find = match.setup.variant.threats
    found = resolve_name(find)(match) if find else ()
    return tuple(Threat(made is Shape.FOUR, side, marks) for made, side, marks in found)
