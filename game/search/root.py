"""Iterative deepening at the root of a search, shared by the engines."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from game.chance import Chance
from game.search.findings import PROVEN_BEYOND, WIN, Findings, Search

Value = TypeVar("Value")
Steps = Generator[None, None, Value]
"""Work that pauses now and then, and returns its result at the end."""

NODES_PER_PAUSE = 50
ANY_DEPTH = 100


class Work:
    """Counts nodes. A level is a budget of them, so it plays the same on any machine."""

    def __init__(self) -> None:
        self.nodes = 0
        self.pause_at = NODES_PER_PAUSE

    def pause(self) -> Steps[None]:
        self.pause_at = self.nodes + NODES_PER_PAUSE
        yield


def without_pauses(steps: Steps[Value]) -> Value:
    while True:
        try:
            next(steps)
        except StopIteration as finished:
            result: Value = finished.value
            return result


def at_most(nodes: float, steps: Steps[Value], work: Work) -> Steps[Value | None]:
    """Gives up, with None, at the first pause after that many nodes."""
    stop_at = work.nodes + nodes
    while work.nodes < stop_at:
        try:
            next(steps)
        except StopIteration as finished:
            result: Value = finished.value
            return result
        yield
    return None


class Effort(NamedTuple):
    """How hard an engine is to try."""

    nodes: float
    depth: int = ANY_DEPTH
    whim: int = 0
    """How many points a move may fall short of the best and still be chosen."""
    margin: int = 0
    """How many points a move may fall short and still be scored exactly."""
    scores_forced_moves: bool = False
    """Search on even when there is only one move to make."""
    reads_threats: bool = True

    @property
    def is_full_strength(self) -> bool:
        """Then an engine uses its network and solves endgames."""
        return self.depth >= ANY_DEPTH


ScoreMove = Callable[[int, int, int], Steps[int]]
"""Given a move, its rank at the root and a score to beat: its score, or an upper bound."""


class Root:
    def __init__(self, moves: Sequence[int], chance: Chance, whim: int, margin: int = 0) -> None:
        """`moves` is best guess first. Each gets a bonus of up to `whim`, so that play varies.

        Moves within `margin` of the best get true scores, which costs time. The rest get bounds.
        """
        self._margin = margin
        self.moves = list(moves)
        self.findings = Findings(moves[0], 0, False, (moves[0],), {}, 0)
        self._bonus = {move: int(chance.fraction() * (whim + 1)) for move in moves}

    def deepen(
        self, depth: int, score_move: ScoreMove, line_of: Callable[[int], tuple[int, ...]]
    ) -> Steps[None]:
        """One more pass. The last best move goes first, so even half a pass can only improve."""
        scores = dict(self.findings.scores)
        best = -2 * WIN
        for rank, move in enumerate(list(self.moves)):
            bonus = self._bonus[move] if abs(best) < PROVEN_BEYOND else 0
            score = scores[move] = yield from score_move(move, rank, best - bonus - self._margin)
            liked = score + self._bonus[move] if abs(score) < PROVEN_BEYOND else score
            if score + bonus > best and liked > best:
                best = liked
                self.moves.insert(0, self.moves.pop(rank))
                self.findings = Findings(move, score, False, line_of(move), dict(scores), depth)
        self.findings = self.findings._replace(scores=scores)

    def vouch_for(self, moves: Iterable[int]) -> None:
        """The engine has proven these moves' scores."""
        certain = frozenset(moves)
        self.findings = self.findings._replace(
            certain=certain,
            proven=certain >= set(self.moves)
            or (self.findings.best in certain and self.findings.score > 0),
        )

    def prove(self, score: int, line: tuple[int, ...]) -> None:
        """The engine has proven the position's score, and that line's first move reaches it."""
        move, depth = line[0], max(len(line), self.findings.depth)
        self.findings = Findings(move, score, True, line, {move: score}, depth, frozenset([move]))

    @property
    def decided(self) -> bool:
        return abs(self.findings.score) > PROVEN_BEYOND


def within_budget(
    steps: Iterator[None], work: Work, budget: float, findings: Callable[[], Findings]
) -> Search:
    """Turn an engine's steps into a search that ends when its budget of nodes is spent."""
    yield findings()
    for _ in steps:
        # A move that has just been found to lose is worth some extra time to replace.
        in_trouble = findings().score < -PROVEN_BEYOND or findings().depth == 0
        if work.nodes >= (2 * budget if in_trouble else budget):
            break
        yield findings()
    yield findings()
