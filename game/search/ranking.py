"""The best few moves of a position, each with a true score and a line, for as long as is wanted.

An engine that only plays cuts a move off as soon as it is worse than the best. Here the bar is the
last of the `top` moves, so all of those are scored in full. A game's `Analyst` does the searching.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from math import inf
from typing import Any, NamedTuple, Protocol, TypeVar

from game.grid import PASS
from game.match import Match
from game.position import EMPTY
from game.search.findings import PROVEN_BEYOND, WIN, Findings
from game.search.root import Steps, Work

Key = TypeVar("Key")
Entry = TypeVar("Entry")

ENTRIES_PER_PAUSE = 1000


class Candidate(NamedTuple):
    """A move, from the view of the side that plays it."""

    line: tuple[int, ...]
    """The move, and the play that is expected to follow."""
    score: int
    proven: bool = False
    """If not, even the score of a win is only expected. A proven win may come sooner."""

    @property
    def cell(self) -> int:
        return self.line[0]

    @property
    def outcome(self) -> int:
        """1 for a win and -1 for a loss, whether proven or expected. Else 0."""
        return (self.score > PROVEN_BEYOND) - (self.score < -PROVEN_BEYOND)

    @property
    def plies(self) -> int:
        """To a proven win or loss. Else 0."""
        return WIN - abs(self.score) if self.proven and self.outcome else 0

    @property
    def worth(self) -> tuple[int, int]:
        """To sort by. What is only expected stays short of every proof."""
        capped = max(-PROVEN_BEYOND, min(self.score, PROVEN_BEYOND))
        return self.score if self.proven else capped, self.score


class Ranking(NamedTuple):
    moves: tuple[Candidate, ...] = ()
    """All that were weighed, best first. Past the top ones, an estimate is only a ceiling."""
    depth: int = 0
    nodes: int = 0
    proven: bool = False
    """The first move's score is that of the position."""

    @property
    def findings(self) -> Findings:
        best, scores = self.moves[0], {one.cell: one.score for one in self.moves}
        certain = frozenset(one.cell for one in self.moves if one.proven)
        return Findings(best.cell, best.score, self.proven, best.line, scores, self.depth, certain)


class Analyst(Protocol):
    """An engine's module has a class of this name, which is made from a match and `top`."""

    work: Work

    def promising(self) -> Steps[Sequence[int]]:
        """The legal moves that are worth a look, best guess first."""

    def shortcut(self) -> Steps[Candidate | None]:
        """Between passes: a proven win, if the engine has a quicker way to one.

        It is asked again for as long as it finds a shorter one.
        """

    def weigh(self, cell: int, depth: int, rank: int, floor: int) -> Steps[Candidate | None]:
        """A move that does not end the game. None if it is too far down the list for this depth.

        For one that does not beat `floor`, a ceiling will do.
        """

    def tidy(self) -> Steps[None]:
        """Forget enough to keep every table within its bound. The search may be at any pause."""


class Ranker:
    def __init__(
        self, match: Match, analyst: Analyst, top: int, known: Sequence[Candidate] = ()
    ) -> None:
        """What is `known` of some moves is taken on trust."""
        self._match, self._analyst, self._top = match, analyst, top
        self._legal = match.legal() + [PASS] * (match.refusal(PASS) is None)
        self._known = {one.cell: one for one in known if one.cell in self._legal}
        self._ranking = Ranking()

    def search(self, nodes: float = inf) -> Iterator[Ranking]:
        """Ends when nothing is left to learn, or else at that many nodes. The last word counts."""
        work = self._analyst.work
        yield self._ranking
        for _ in self._think():
            ranking = self._ranking._replace(nodes=work.nodes)
            # A move that has just been found to lose is worth some extra time to replace.
            if ranking.depth and work.nodes >= nodes * (2 if ranking.moves[0].outcome < 0 else 1):
                break
            yield ranking
            for _ in self._analyst.tidy():
                yield ranking
        yield self._ranking._replace(nodes=work.nodes)

    def _think(self) -> Steps[None]:
        promising = [*(yield from self._analyst.promising())]
        if PASS in self._legal and self._match.play(PASS).position.over:
            promising.append(PASS)
        # Engines search late moves less deeply, so only twice the cells left is sure to be all.
        for depth in range(1, 2 * self._match.position.cells.count(EMPTY) + 2):
            yield from self._take_shortcuts(depth if self._top == 1 else depth - 1)
            if self._top == 1 and self._ranking.proven:
                return
            yield from self._deepen(depth, promising)
            if all(one.proven for one in self._ranking.moves[: self._top]) and self._ranking.proven:
                yield from self._take_shortcuts(depth)
                return

    def _take_shortcuts(self, depth: int) -> Steps[None]:
        while (win := (yield from self._analyst.shortcut())) and self._learn(win):
            if depth:
                self._publish({one.cell: one for one in self._ranking.moves}, depth)

    def _deepen(self, depth: int, promising: list[int]) -> Steps[None]:
        earlier = [one.cell for one in self._ranking.moves]
        weighed = dict.fromkeys([*self._known, *earlier, *promising])
        found: dict[int, Candidate] = {}
        floor, alive, hopeful = -WIN, 0, False
        for cell in weighed | dict.fromkeys(self._legal):
            # A position is lost or drawn only if no move wins, however idle.
            if hopeful and cell not in weighed:
                break
            move = self._known.get(cell) or (yield from self._weigh(cell, depth, alive, floor))
            if move is None:
                continue
            found[cell], alive = move, alive + (move.outcome >= 0)
            hopeful |= move.outcome > 0 or not (move.outcome or move.proven)
            is_news = move.proven and cell not in self._known
            if move.proven:
                self._learn(move)
            if move.score > floor and alive >= self._top:
                last = sorted(one.score for one in found.values())[-self._top]
                floor = min(last, PROVEN_BEYOND)
                # The last pass's best moves went first, so even half a pass can only improve.
                if depth > 1 and found.keys() >= set(earlier[: self._top]):
                    self._publish(found, depth)
            elif is_news and cell in earlier[: self._top]:
                self._publish({one.cell: one for one in self._ranking.moves}, self._ranking.depth)
            yield
        self._publish(found, depth)

    def _weigh(self, cell: int, depth: int, rank: int, floor: int) -> Steps[Candidate | None]:
        if (after := self._match.play(cell).position).over:
            return Candidate((cell,), WIN - 1 if after.winner else 0, proven=True)
        return (yield from self._analyst.weigh(cell, depth, rank, floor))

    def _learn(self, proof: Candidate) -> bool:
        """Whether it is news."""
        had = self._known.get(proof.cell)
        if is_news := not had or proof.worth > had.worth:
            self._known[proof.cell] = proof
        return is_news

    def _publish(self, found: Mapping[int, Candidate], depth: int) -> None:
        # The sort is stable, so moves that tie keep their places.
        moves = sorted({**found, **self._known}.values(), key=lambda one: one.worth, reverse=True)
        all_proven = len(moves) == len(self._legal) and all(one.proven for one in moves)
        proven = all_proven or (moves[0].proven and moves[0].outcome > 0)
        moves[: self._top] = map(self._playable, moves[: self._top])
        self._ranking = Ranking(tuple(moves), depth, self._analyst.work.nodes, proven)

    def _playable(self, move: Candidate) -> Candidate:
        """Past its first move, a search knows nothing of the cells that an opening bars."""
        if not self._match.position.clearance:
            return move
        played = self._match.replayed(move.line).moves[len(self._match.moves) :]
        return move._replace(line=played)


def thin(table: dict[Key, Entry], most: int, worth: Callable[[Entry], Any]) -> Steps[None]:
    """Halve a table that has outgrown its bound, a little at a time. The worthier half stays."""
    if len(table) > most:
        keys = list(table)
        for start in range(0, len(keys), ENTRIES_PER_PAUSE):
            some = sorted(keys[start : start + ENTRIES_PER_PAUSE], key=lambda at: worth(table[at]))
            for key in some[: len(some) // 2]:
                del table[key]
            yield
