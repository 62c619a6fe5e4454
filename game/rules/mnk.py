"""m,n,k games: the first to make k in a row on an m by n board wins. Tic-tac-toe is 3,3,3."""

from game.grid import Grid, lines_through
from game.position import EMPTY, Position, Side, marked
from game.rules.base import Rules


class MnkRules(Rules):
    def __init__(self, grid: Grid, line: int) -> None:
        self.grid = grid
        self.line = line

    def wins(self, side: Side, length: int) -> bool:
        """Whether an unbroken run of that length wins for that side."""
        return length >= self.line

    def play(self, position: Position, cell: int) -> Position:
        side = position.to_move
        cells = marked(position.cells, cell, side)
        for line in lines_through(self.grid, cell):
            start, stop = run_around(cells[line.start : line.stop : line.step], line.index(cell))
            if self.wins(side, stop - start):
                return Position(
                    cells, cell, over=True, line=tuple(line[start:stop]), to_move=side.other
                )
        return Position(cells, cell, over=EMPTY not in cells, to_move=side.other)


def run_around(marks: str, index: int) -> tuple[int, int]:
    """The bounds of the unbroken run of like marks that includes `index`."""
    mark = marks[index]
    return len(marks[:index].rstrip(mark)), len(marks) - len(marks[index:].lstrip(mark))
