"""What the rules say about a position, as data. Nothing else in `scenes` may ask them.

Each answer is worked out when a view is first asked for it, and kept for that position.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

from game.position import EMPTY, Position, marked
from game.rules import ultimate
from game.rules.base import Refusal
from game.rules.three import completed_line
from game.setup import Setup


@dataclass(frozen=True)
class Facts:
    _setup: Setup
    _position: Position

    @cached_property
    def legal(self) -> frozenset[int]:
        return frozenset(self._setup.rules.legal(self._position))

    @cached_property
    def barred(self) -> Mapping[int, Refusal]:
        """The empty cells that the side to move may not take, and why."""
        return self._setup.rules.barred(self._position)

    @property
    def has_stones(self) -> bool:
        """If not, the game is played with X and O."""
        return self._setup.variant.side_names != "mark"

    # For a game on nine small boards.

    @cached_property
    def owners(self) -> str:
        """Per board, `X` or `O` if won, `=` if drawn, `.` while open."""
        return ultimate.owners(self._position.cells)

    @cached_property
    def playable_boards(self) -> tuple[int, ...]:
        return tuple(ultimate.playable_boards(self._position))

    @cached_property
    def dictated_board(self) -> int | None:
        return ultimate.dictated_board(self._position)

    @cached_property
    def sends(self) -> Mapping[int, list[int]]:
        """Per legal cell, the boards in which the other side could answer: none, after the end."""
        return {cell: self._boards_after(cell) for cell in self.legal}

    def _boards_after(self, cell: int) -> list[int]:
        position, named = self._position, ultimate.spot_of(cell)
        home = ultimate.small_board(position.cells, ultimate.board_of(cell))
        home = marked(home, named, position.to_move)
        # Every legal cell is described on every move, and few of them need to be played out.
        if EMPTY in home and not completed_line(home) and self.owners[named] == EMPTY:
            return [named]
        return ultimate.playable_boards(self._setup.rules.play(position, cell))


facts_of = lru_cache(maxsize=32)(Facts)
