"""The engine's parts, set up for one position. Playing and analysing both start from here."""

from collections.abc import Callable

from game.match import Match
from game.position import Side
from game.search import learned
from game.search.lines.alphabeta import AlphaBeta
from game.search.lines.board import Board, Node
from game.search.lines.endgame import Endgame
from game.search.lines.evaluation import Evaluation, Weights
from game.search.lines.glance import from_the_middle
from game.search.lines.network import Network
from game.search.lines.threats import Threats, Win
from game.search.memory import Memory
from game.search.root import Steps, Work

FIRST_THREAT_NODES = 200
SHORTENING_NODES = 30_000
"""For each try at a shorter win."""


class Workbench:
    legal: list[int]
    """From the middle of the board outward."""
    root: Node
    evaluation: Evaluation
    alphabeta: AlphaBeta
    endgame: Endgame

    def __init__(self, match: Match, memory: Memory | None) -> None:
        self._match, self._memory = match, memory or Memory()
        self.work = Work()
        self.board = Board(match.setup, self.work)
        self._wins = self._memory.recall(match)
        self.threats = Threats(self.board, self._wins)
        self._tidiers: list[Callable[[], Steps[None]]] = []

    def set_up(self, weights: Weights | None) -> Steps[Node]:
        """Without `weights`, the game's network judges, if it has one."""
        match, board = self._match, self.board
        legal = set(match.legal())
        self.legal = [cell for cell in from_the_middle(match.grid) if cell in legal]
        side = int(match.position.to_move is Side.SECOND)
        self.root = yield from board.set_up(match.position.cells, side)
        if not weights and (tables := learned.tables_for(match.setup)):
            yield
            self.evaluation = Network(board, tables)
            yield
        else:
            self.evaluation = Evaluation(weights) if weights else Evaluation()
        self.alphabeta = AlphaBeta(board, self.threats, self.evaluation)
        self.endgame = Endgame(match, self.threats, self.root)
        self._tidiers = [part.tidy for part in (self.alphabeta, self.threats, self.endgame)]
        self._tidiers.append(board.tidy)
        return self.root

    def forced_win(self, node: Node, share: float) -> Steps[Win]:
        """Looked for with that share of the nodes so far."""
        return self.threats.by_threes(node, max(FIRST_THREAT_NODES, int(self.work.nodes * share)))

    def shorter_win(self, win: Win) -> Steps[Win]:
        return self.threats.shorter(self.root, win, SHORTENING_NODES)

    def keep_proofs(self) -> None:
        self._memory.keep(self._match, self._wins)

    def tidy(self) -> Steps[None]:
        for tidy in self._tidiers:
            yield from tidy()
