"""The coach. It is silent until asked, and thinks only when the computer does not."""

from typing import NamedTuple

from app.coach import requests
from app.coach.analysis import Analysis
from app.coach.asks import Ask, CoachCommand, PreviewLine, StepPreview
from app.coach.preview import Preview
from app.table.state import TableView
from app.text import coaching
from app.thinking.job import Job
from game.grid import PASS
from game.history import Ending
from game.match import Match
from game.phrase import Phrase
from game.position import Position
from game.review import Mistake, Review
from game.search.memory import Memory
from game.search.ranking import Candidate, Ranking
from game.setup import Setup
from scenes.kit.counsel import Advice, Counsel
from scenes.kit.view import View

PROGRESS_STEPS = 25
POSITIONS_REMEMBERED = 200


class AnalysisView(NamedTuple):
    top: tuple[Candidate, ...] = ()
    depth: int = 0
    nodes: int = 0
    threats: tuple[Phrase, ...] = ()
    held: bool = False
    finished: bool = False
    """Nothing is left to learn."""
    preview: Preview | None = None
    """Of one of its lines, or of a review's."""


class CoachView(NamedTuple):
    analysing: bool
    analysis: AnalysisView
    progress: float | None
    """Of a review that is under way."""
    review: Review | None
    """Once it is finished."""


class Coach:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._analysing = self._held = False
        self._review: Job[Review] | None = None
        self._analysis: Analysis | None = None
        self._hint: Analysis | None = None
        self._pointed: tuple[int, Phrase] | None = None
        self._hint_may_change = False
        self._preview: Preview | None = None
        self._found: dict[tuple[Setup, Position], Ranking] = {}
        self._memory = Memory()

    def follow(self, match: Match) -> None:
        """Drop whatever was about another position. An analysis that is stopped stays so."""
        if match == self._match:
            return
        if (left := self._analysis) and left.ranking.moves:
            self._found[left.match.setup, left.match.position] = left.ranking
            if len(self._found) > POSITIONS_REMEMBERED:
                del self._found[next(iter(self._found))]
        self._match = match
        self._analysis = self._hint = self._pointed = self._preview = None
        if self._held and not match.position.over:
            self._analysis = self._new_analysis()

    def _new_analysis(self) -> Analysis:
        earlier = self._found.get((self._match.setup, self._match.position))
        return Analysis(self._match, deep=True, earlier=earlier, memory=self._memory)

    def takes_step(self, moves: int) -> bool:
        """Whether a step is its line's. From the line's start, a step back is the game's."""
        return self._preview is not None and (
            moves > 0 or self._preview.shown > self._preview.fewest
        )

    def close_review(self) -> None:
        self._review = None
        if self._preview and self._preview.mistake:
            self.stop_pointing()

    def handle(
        self, command: CoachCommand, table: TableView, recorded: Ending | None = None
    ) -> None:
        """`recorded` is how a study's game ended."""
        line, analysis, ending = (
            table.history.line,
            self._analysis,
            table.history.ending or recorded,
        )
        if ending and ending.path == line.moves and not line.position.over:
            line = line.ended(ending.outcome)
        match command:
            case Ask.HINT if not self._match.position.over:
                self.stop_pointing()
                self._hint = Analysis(self._match, deep=False, memory=self._memory)
                if analysis and analysis.outdoes_a_hint:
                    self._give_hint(analysis)
            case Ask.START_REVIEW if len(line.moves) > table.earliest:
                self.close_review()
                self._review = requests.a_review(line, table.earliest)
            case Ask.CANCEL_REVIEW:
                self.close_review()
            case Ask.START_ANALYSIS | Ask.STOP_ANALYSIS:
                self._analysing, self._held = command is Ask.START_ANALYSIS, False
                self._analysis = None
                if self._preview and not self._preview.mistake:
                    self._preview = None
            case Ask.HOLD_ANALYSIS | Ask.RESUME_ANALYSIS if analysis:
                self._held = command is Ask.HOLD_ANALYSIS
                analysis.catch_up()
            case PreviewLine(cell) if analysis:
                self._preview_line(cell, analysis)
            case StepPreview(moves, from_start) if preview := self._preview:
                self._preview = preview.showing(moves if from_start else preview.shown + moves)
            case Ask.CLOSE_PREVIEW if self._preview:
                self.stop_pointing()

    def _preview_line(self, cell: int, analysis: Analysis) -> None:
        # Any move that was weighed will do: its row may have left the list as the finger fell.
        for move in analysis.ranking.moves:
            if move.cell == cell:
                self._hint = self._pointed = None
                self._preview = Preview.of(move.line, self._match.position.to_move)

    def mistake(self, number: int) -> tuple[Match, Mistake] | None:
        """With the game that was reviewed."""
        review = self._finished_review
        found = [one for one in review.mistakes if one.number == number] if review else []
        return (review.match, found[0]) if review and found else None

    def show(self, mistake: Mistake, reviewed: View) -> None:
        """The position before that mistake is now on the board."""
        if review := self._finished_review:
            self.point_at(mistake.better, coaching.mistake(reviewed, review, mistake))
            line = review.lessons[mistake.number].better.line
            better = Preview.of(line, self._match.position.to_move)
            self._preview = better._replace(shown=0, mistake=mistake.number)

    def point_at(self, cell: int, why: Phrase) -> None:
        self._hint, self._pointed, self._preview = None, (cell, why), None
        self._hint_may_change = False

    def _give_hint(self, analysis: Analysis) -> None:
        self.point_at(analysis.top[0].cell, analysis.hint())
        self._hint_may_change = not analysis.ranking.proven

    def stop_pointing(self) -> None:
        self._pointed = self._preview = None

    @property
    def has_errand(self) -> bool:
        """A hint or a review, which was asked for, and so goes on even under a pause."""
        return bool(self._hint or (self._review and self._review.running))

    @property
    def thinking(self) -> bool:
        return self.has_errand or self.analysis_is_due

    def think(self) -> bool:
        """Whether it now has something else to say."""
        if hint := self._hint:
            hint.think()
            if not hint.thinking:
                self._give_hint(hint)
            return self._hint is None
        if self._review and self._review.running:
            before = self._progress
            self._review.step()
            return self._progress != before
        if analysis := self._analysis:
            is_news = analysis.think()
            if is_news and self._pointed and self._hint_may_change and analysis.outdoes_a_hint:
                self._give_hint(analysis)
            return is_news
        self._analysis = self._new_analysis()
        return True

    @property
    def advice(self) -> Advice | None:
        preview, review = self._preview, self._finished_review
        star = self._pointed[0] if self._pointed and self._pointed[0] != PASS else None
        if preview:
            played = review.match.moves[preview.mistake - 1] if review and preview.mistake else PASS
            line = Advice(line=preview.moves, hint=None if preview.shown else star)
            return Counsel.of(line, played=None if played == PASS else played)
        advice = self._analysis.advice if self._analysis else None
        return advice if star is None else Counsel.of(advice or Advice()).pointing_at(star)

    def view(self, scene: View) -> CoachView:
        found = AnalysisView()
        if one := self._analysis:
            depth, threats = one.ranking.depth, one.threats(scene)
            found = AnalysisView(one.top, depth, one.nodes, threats, self._held, not one.thinking)
        found = found._replace(preview=self._preview)
        return CoachView(self._analysing, found, self._progress, self._finished_review)

    def remarks(self, scene: View) -> tuple[tuple[Phrase, ...], tuple[Phrase, ...]]:
        """For the status line: what is settled, and what is still changing."""
        if self._hint:
            return (), (Phrase("coach.thinking"),)
        if self._preview and self._preview.shown:
            return (coaching.line_so_far(scene, self._preview.moves),), ()
        if self._pointed:
            return (self._pointed[1],), ()
        if not (self._analysis and (outlook := self._analysis.outlook(scene))):
            return (), ()
        changing = self.analysis_is_due and not self._analysis.ranking.proven
        return ((), (outlook,)) if changing else ((outlook,), ())

    @property
    def analysis_is_due(self) -> bool:
        wanted = self._analysing and not (self._held or self._match.position.over)
        return wanted and (self._analysis is None or self._analysis.thinking)

    @property
    def _progress(self) -> float | None:
        if self._review and self._review.running:
            return round(self._review.found.progress * PROGRESS_STEPS) / PROGRESS_STEPS
        return None

    @property
    def _finished_review(self) -> Review | None:
        return self._review.found if self._review and not self._review.running else None
