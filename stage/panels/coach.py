"""The coach's and the puzzles' controls."""

from app import status
from app.lessons import LENSES, CoachedPlay
from app.wording import Wording
from game.puzzles import puzzles_of
from game.review import Mistake, Review
from game.setup import CLASSIC
from stage.markup import Child, button, checkbox, choice, node, row, section
from stage.panels.chart import standings_chart
from stage.panels.sliders import sliders


class CoachControls:
    def __init__(self, play: CoachedPlay, words: Wording) -> None:
        self.play = play
        self.coach = play.coach
        self.words = words
        self._puzzle_names: tuple[set[int], dict[str, str]] | None = None

    def in_sight(self) -> Child:
        """The way on, or the way back, while a puzzle or a lens is showing."""
        words, play = self.words, self.play
        if play.shown_on is not play.board:
            way_back = row(button(words("coach.lens.leave"), "lens", class_="primary"))
            return node("div", sliders(play, words), way_back, class_="field")
        if play.attempt:
            solved = play.attempt.is_solved(play.table.view)
            return row(
                button(words("puzzle.next"), "next-puzzle", class_="primary" if solved else None),
                button(words("puzzle.leave"), "leave-puzzles"),
                even=True,
            )
        return None

    def sections(self) -> list[Child]:
        return [
            section(self.words("coach.title"), self._coach()),
            section(self.words("puzzle.title"), self._puzzles()),
        ]

    def _coach(self) -> list[Child]:
        words, play, coach = self.words, self.play, self.coach
        match = play.table.match
        summary = " ".join(map(words.say, coach.summary(play.view)))
        lenses = [button(words(f"{name}.title"), f"lens:{name}") for name in LENSES]
        return [
            row(
                button(words("coach.ask"), "hint", enabled=not match.position.over),
                button(
                    words("review.cancel" if coach.reviewing else "review.start"),
                    "review",
                    enabled=bool(play.table.record.moves) or coach.reviewing,
                ),
                even=True,
            ),
            checkbox(words("coach.analyse"), "analyse", coach.analysing),
            node("p", f"{words('coach.legend')} {summary}", class_="hint analysis")
            if coach.analysing
            else None,
            node("div", *self._review(coach.review), class_="folded") if coach.review else None,
            node(
                "div",
                node("p", words("coach.lens"), class_="hint"),
                row(*lenses, even=True),
                class_="field",
            )
            if match.setup == CLASSIC
            else None,
        ]

    def _review(self, review: Review) -> list[Child]:
        words, view = self.words, self.play.view._replace(match=review.match)
        if self.coach.reviewing:
            return [
                node("progress", max=1, value=review.progress, aria_label=words("review.running"))
            ]
        mistakes = [
            node(
                "li",
                node("p", words.say(status.mistake(view, mistake))),
                row(
                    button(words("review.show"), f"show-mistake:{at}"),
                    button(words("review.try-again"), f"try-again:{at}"),
                ),
            )
            for at, mistake in enumerate(review.mistakes)
        ]
        return [
            standings_chart(review, view, words),
            node("ul", *mistakes) if mistakes else node("p", words("review.clean")),
        ]

    def _puzzles(self) -> list[Child]:
        words, play = self.words, self.play
        puzzles, solved = puzzles_of(play.board.game), play.progress.solved()
        if self._puzzle_names is None or self._puzzle_names[0] != solved:
            names = {
                str(one.number): words(
                    "puzzle.entry.solved" if one.number in solved else "puzzle.entry",
                    number=one.number,
                    grade=words(f"puzzle.grade.{one.grade}"),
                    plies=one.plies,
                )
                for one in puzzles
            }
            self._puzzle_names = solved, {"": words("puzzle.none")} | names
        chosen = str(play.attempt.puzzle.number) if play.attempt else ""
        label = words("puzzle.choose", count=len(solved), total=len(puzzles))
        return [
            None if play.attempt else row(button(words("puzzle.begin"), "next-puzzle")),
            choice(label, "puzzle", self._puzzle_names[1], chosen),
        ]

    def _mistake(self, at: str) -> Mistake:
        return (self.coach.review.mistakes if self.coach.review else [])[int(at)]

    def do_hint(self, _: str) -> None:
        self.coach.ask_for_hint()

    def do_analyse(self, on: str) -> None:
        self.coach.analysing = bool(on)

    def do_review(self, _: str) -> None:
        if self.coach.reviewing:
            self.coach.close_review()
        else:
            self.coach.start_review()

    def do_show_mistake(self, _: str, at: str) -> None:
        self.play.show_mistake(self._mistake(at))

    def do_try_again(self, _: str, at: str) -> None:
        self.play.try_again(self._mistake(at))

    def do_lens(self, _: str, name: str | None = None) -> None:
        self.play.look_through(name)

    def do_puzzle(self, number: str) -> None:
        if number:
            self.play.start_puzzle(int(number))
        else:
            self.play.leave_puzzles()

    def do_next_puzzle(self, _: str) -> None:
        self.play.start_puzzle(self.play.next_unsolved())

    def do_leave_puzzles(self, _: str) -> None:
        self.play.leave_puzzles()
