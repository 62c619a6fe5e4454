"""The coach at one table. It is silent until asked, and thinks only when the computer does not."""

from app.coach.analysis import Analysis
from app.table import Table
from game.match import Match
from game.phrase import Phrase
from game.review import Review
from game.search.root import Steps
from scenes.kit.view import Advice, View


class Coach:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.analysing = False
        self.review: Review | None = None
        self._reviewing: Steps[None] | None = None
        self._analysis: Analysis | None = None
        self._hint: Analysis | None = None
        self._pointed: tuple[Match, int, Phrase] | None = None

    def follow(self) -> None:
        """Drop whatever was about another position."""
        match = self._table.match
        if self._hint and self._hint.match != match:
            self._hint = None
        if self._pointed and self._pointed[0] != match:
            self._pointed = None
        if not self.analysing or (self._analysis and self._analysis.match != match):
            self._analysis = None

    def ask_for_hint(self) -> None:
        """A finished analysis has looked deeper than a hint would, so the two then agree."""
        finished = self._analysis if not self._analysis_is_due else None
        if not self._table.match.position.over:
            self._hint, self._pointed = finished or Analysis(self._table.match, deep=False), None

    def point_at(self, cell: int, why: Phrase) -> None:
        self._hint, self._pointed = None, (self._table.match, cell, why)

    def start_review(self) -> None:
        self.review = Review(self._table.record)
        self._reviewing = self.review.steps()

    def close_review(self) -> None:
        self.review = self._reviewing = None

    @property
    def reviewing(self) -> bool:
        return self._reviewing is not None

    @property
    def thinking(self) -> bool:
        return self.has_errand or self._analysis_is_due

    @property
    def has_errand(self) -> bool:
        return bool(self._hint or self._reviewing)

    @property
    def _analysis_is_due(self) -> bool:
        wanted = self.analysing and not self._table.match.position.over
        return wanted and (self._analysis is None or self._analysis.thinking)

    def think(self) -> None:
        if hint := self._hint:
            hint.think()
            if not hint.thinking and hint.findings and (why := hint.hint()):
                self.point_at(hint.findings.best, why)
        elif self._reviewing:
            if next(self._reviewing, "finished"):
                self._reviewing = None
        elif self._analysis:
            self._analysis.think()
        elif self._analysis_is_due:
            self._analysis = Analysis(self._table.match, deep=True)

    @property
    def advice(self) -> Advice | None:
        advice = self._analysis.advice if self._analysis else None
        return (advice or Advice())._replace(hint=self._pointed[1]) if self._pointed else advice

    @property
    def state(self) -> object:
        """Differs whenever the coach has something else to say."""
        progress = self.review and (round(self.review.progress * 25), self.reviewing)
        return self._hint is None, self._pointed, self._analysis_is_due, progress

    def remarks(self, view: View) -> tuple[list[Phrase], list[Phrase]]:
        """For the status line: what is settled, and what is still changing."""
        if self._hint:
            return [], [Phrase("coach.thinking")]
        if self._pointed:
            return [self._pointed[2]], []
        outlook = self.summary(view)[:1]
        return ([], outlook) if self._analysis_is_due else (outlook, [])

    def summary(self, view: View) -> list[Phrase]:
        return self._analysis.summary(view) if self._analysis else []
