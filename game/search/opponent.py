"""The one way in to every game's search. An engine is imported when it is first needed.

An engine is a module with `search(match, level, chance)`, `Engine(match, effort, chance)` and
`Analyst(match, top)`. Whoever asks about one game move after move should pass one `Memory`.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from importlib import import_module
from math import inf
from typing import Any

from game.chance import Chance
from game.match import Match
from game.search import classic
from game.search.findings import Level, Search
from game.search.memory import Memory as Memory
from game.search.ranking import Candidate, Ranker, Ranking
from game.search.root import Effort

LONGEST_ANALYSIS = 3_000_000
"""In nodes, which in Gomoku fill about 200 MB."""


def search(match: Match, level: Level, chance: Chance, memory: Memory | None = None) -> Search:
    """Look for a move, in a game that is not over, as a player of that level would."""
    if match.setup.is_solved:
        return classic.search(match, level, chance)
    found: Search = _engines("search", match, memory)(level, chance)
    return found


def analyse(
    match: Match,
    chance: Chance,
    nodes: int = LONGEST_ANALYSIS,
    margin: int = 0,
    memory: Memory | None = None,
) -> Search:
    """Judge a position at full strength. Moves within `margin` of the best are scored exactly."""
    if match.setup.is_solved:
        return classic.search(match, Level.BEST, chance)
    effort = Effort(nodes, margin=margin, scores_forced_moves=True)
    found: Search = _engines("Engine", match, memory)(effort, chance).search()
    return found


def rank(
    match: Match,
    top: int,
    nodes: float = inf,
    known: Sequence[Candidate] = (),
    memory: Memory | None = None,
) -> Iterator[Ranking]:
    """The best moves of a game that is not over. However long it thinks, its memory is bounded."""
    if match.setup.is_solved:
        return iter([classic.ranking(match)])
    return Ranker(match, _engines("Analyst", match, memory)(top), top, known).search(nodes)


def _engines(name: str, match: Match, memory: Memory | None) -> Callable[..., Any]:
    variant = match.setup.variant
    kept = {"memory": memory} if variant.keeps_proofs else {}
    return partial(getattr(import_module(variant.engine), name), match, **kept)
