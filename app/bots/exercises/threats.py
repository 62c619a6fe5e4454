"""`choose(board)` at Gomoku: make five, block a four, make an open four, or stop an open three."""

from app.bots.asking import Interview, Question, Trouble, move_from
from app.bots.exercises.fours import duty_of
from app.bots.exercises.shapes import positions
from app.bots.exercises.verdict import Verdict, all_right, stopped
from game.phrase import Phrase


def check() -> Interview[Verdict]:
    asked = 0
    for match in positions():
        move, grid = move_from((yield Question(match)), match), match.grid
        if isinstance(move, Trouble):
            return stopped(match, move)
        duty, right = duty_of(grid, match.position.cells, match.position.to_move)
        if move not in right:
            cells = ", ".join(sorted(map(grid.name, right)))
            said = Phrase(
                "exercise.threats.wrong",
                move=grid.name(move),
                why=Phrase(f"exercise.threats.duty.{duty}"),
                count=len(right),
                cells=cells,
            )
            return Verdict(False, said, match, min(right))
        asked += 1
    return all_right(asked)
