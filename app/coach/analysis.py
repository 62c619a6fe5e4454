"""A search of the position on the board, turned into things to draw and to say."""

from app import status
from game.chance import Chance
from game.match import Match
from game.phrase import Phrase
from game.position import Side
from game.reasons import reason_for
from game.search import opponent
from game.search.findings import PROVEN_BEYOND, WIN, Findings, Search
from game.search.lines.patterns import Shape
from game.setup import Game
from game.tactics import threats
from scenes.kit.view import Advice, Threat, Verdict, View

HINT_NODES, ANALYSIS_NODES = 25_000, 250_000
HEAT_RANGE = {Game.GOMOKU: 200, Game.TIC_TAC_TOE: 200, Game.ULTIMATE: 80}
"""In each engine's points: a move this far behind the best is drawn as bad as an estimate gets."""
LONGEST_LINE = 7
SLIGHT_EDGE = 0.25
"""As a share of the heat range."""


class Analysis:
    def __init__(self, match: Match, deep: bool) -> None:
        """A deep analysis scores the other moves too. A hint needs only the best."""
        self.match = match
        self.findings: Findings | None = None
        self.advice = Advice(threats=_threats(match) if deep else ())
        self._deep = deep
        self._latest: Findings | None = None
        nodes, margin = (
            (ANALYSIS_NODES, match.setup.variant.score_scale) if deep else (HINT_NODES, 0)
        )
        self._search: Search | None = opponent.analyse(match, Chance(0), nodes, margin)

    @property
    def thinking(self) -> bool:
        return self._search is not None

    def think(self) -> None:
        """The picture changes once per depth: each is worth seeing, and redrawing is not free."""
        latest = next(self._search, None) if self._search else None
        finished = self._latest
        if latest is None:
            self._search = None
        else:
            self._latest = latest
        if finished and finished.depth and (latest is None or latest.depth > finished.depth):
            self.findings = finished
            if self._deep:
                self.advice = self.advice._replace(
                    heat=self._heat(finished), line=self._line(finished)
                )

    def hint(self) -> Phrase | None:
        if self.findings is None:
            return None
        cell = self.match.grid.name(self.findings.best)
        return Phrase("coach.hint", cell=cell, reason=reason_for(self.match, self.findings))

    def summary(self, view: View) -> list[Phrase]:
        """Everything that the picture shows, in words."""
        said = [
            Phrase(
                "coach.four" if threat.is_four else "coach.open-three",
                side=status.side_name(view, threat.side),
                start=self.match.grid.name(threat.marks[0]),
                end=self.match.grid.name(threat.marks[-1]),
            )
            for threat in self.advice.threats
        ]
        if self.findings:
            moves = " ".join(self.match.grid.name(cell) for cell, _ in self.advice.line)
            said = [self.outlook(view, self.findings), Phrase("coach.expected", moves=moves), *said]
        return said

    def outlook(self, view: View, findings: Findings) -> Phrase:
        if findings.proven:
            return status.outlook(view, findings)
        mover, size = self.match.position.to_move, abs(findings.score)
        leader = status.side_name(view, mover if findings.score > 0 else mover.other)
        full = self.match.setup.variant.score_scale
        steps = (PROVEN_BEYOND, "winning"), (full, "clear"), (SLIGHT_EDGE * full, "slight")
        lead = next((name for least, name in steps if size > least), "level")
        return Phrase(f"coach.estimate.{lead}", side=leader, depth=findings.depth)

    def _heat(self, findings: Findings) -> dict[int, Verdict]:
        full, best = self.match.setup.variant.score_scale, findings.score
        heat = {}
        for cell, score in findings.scores.items():
            if cell in findings.certain:
                plies = WIN - abs(score) if score else 0
                heat[cell] = Verdict((score > 0) - (score < 0), proven=True, plies=plies)
            elif score > -PROVEN_BEYOND or cell == findings.best or len(findings.scores) < 20:
                heat[cell] = Verdict(max(-1, min(1, 1 - 2 * (best - score) / full)))
        return heat

    def _line(self, findings: Findings) -> tuple[tuple[int, Side], ...]:
        played = len(self.match.moves)
        return tuple(
            (cell, Side.after(played + ply))
            for ply, cell in enumerate(findings.line[:LONGEST_LINE])
        )


def _threats(match: Match) -> tuple[Threat, ...]:
    if match.setup.game is not Game.GOMOKU:
        return ()
    return tuple(Threat(made is Shape.FOUR, side, marks) for made, side, marks in threats(match))
