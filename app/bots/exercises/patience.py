"""A check asks hundreds of questions, so a limit on each would still let it take very long."""

from collections.abc import Callable

from app.bots.asking import Interview
from app.bots.exercises.verdict import Verdict
from game.phrase import Phrase

SECONDS = 120
"""Of the pupil's code's own thinking, over a whole check."""

Check = Callable[[], Interview[Verdict]]


def in_time(check: Check) -> Check:
    def timed() -> Interview[Verdict]:
        interview, asked, ms = check(), 0, 0.0
        question = next(interview)
        while ms <= 1000 * SECONDS:
            match, answer = question.match, (yield question)
            asked, ms = asked + 1, ms + answer.ms
            try:
                question = interview.send(answer)
            except StopIteration as end:
                verdict: Verdict = end.value
                return verdict
        return Verdict(False, Phrase("exercise.too-long", seconds=SECONDS, asked=asked), match)

    return timed
