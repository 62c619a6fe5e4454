"""The lab's exercises. A check asks a pupil's function about one position after another.

Each has a starter in `inarow/bots/starters/`, and the messages `exercise.NAME.title`, `.task` and
`.hint`. In those, and in what a verdict says, `backticks` mark code.
"""

from collections.abc import Callable
from typing import NamedTuple

from app.bots.asking import Interview
from app.bots.exercises import (
    alpha_beta,
    count_games,
    evaluate,
    minimax,
    monte_carlo,
    never_lose,
    shapes,
    threats,
)
from app.bots.exercises.patience import in_time
from app.bots.exercises.verdict import Verdict as Verdict
from game.setup import CLASSIC, Setup


class Exercise(NamedTuple):
    name: str
    setup: Setup
    function: str
    """The one that the pupil writes."""
    check: Callable[[], Interview[Verdict]]


EXERCISES: dict[str, Exercise] = {
    exercise.name: exercise._replace(check=in_time(exercise.check))
    for exercise in (
        Exercise("count-games", CLASSIC, "count", count_games.check),
        Exercise("minimax", CLASSIC, "value", minimax.check),
        Exercise("evaluate", CLASSIC, "evaluate", evaluate.check),
        Exercise("alpha-beta", CLASSIC, "value", alpha_beta.check),
        Exercise("never-lose", CLASSIC, "choose", never_lose.check),
        Exercise("monte-carlo", CLASSIC, "estimate", monte_carlo.check),
        Exercise("threats", shapes.SETUP, "choose", threats.check),
    )
}
"""In the course's order."""
