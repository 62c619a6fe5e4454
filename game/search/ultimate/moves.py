"""A position as the search sees it: nine small boards, and the one that must be played in."""

from game.position import Position, Side
from game.rules import ultimate
from game.search.ultimate.small import Small, small

Boards = tuple[Small, ...]
Move = tuple[int, int, Small]
"""Board, spot, and that small board afterwards."""
Scored = tuple[int, Move]
FREE = -1
"""In place of the dictated board."""


def position_of(position: Position) -> tuple[Boards, int, int]:
    """The small boards, the dictated one, and the side to move as 0 or 1."""
    boards = tuple(small(ultimate.small_board(position.cells, at)) for at in range(9))
    dictated = ultimate.dictated_board(position)
    return boards, FREE if dictated is None else dictated, int(position.to_move is Side.SECOND)


def cell_of(move: Move) -> int:
    return ultimate.CELLS_OF[move[0]][move[1]]


def playable(boards: Boards, target: int) -> list[int]:
    return [target] if target != FREE else [at for at in range(9) if boards[at].is_open]


def moves(boards: Boards, target: int, side: int) -> list[Move]:
    return [(at, *move) for at in playable(boards, target) for move in boards[at].moves(side)]


def play(boards: Boards, move: Move) -> tuple[Boards, int]:
    board, spot, after = move
    boards = (*boards[:board], after, *boards[board + 1 :])
    return boards, spot if boards[spot].is_open else FREE
