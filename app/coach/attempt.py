"""One try at a puzzle."""

from typing import NamedTuple

from app import status
from game.phrase import Phrase
from game.puzzles import Puzzle
from game.search.findings import PROVEN_BEYOND, Findings
from scenes.kit.view import View


class Attempt(NamedTuple):
    """No move is ever refused, so any that wins is accepted: winning the game solves the puzzle."""

    puzzle: Puzzle
    start: int
    """The length of the game when the puzzle begins."""

    def is_solved(self, view: View) -> bool:
        match = view.match
        return match.position.winner is match.positions[self.start].to_move

    def remark(self, view: View, defence: Findings | None) -> Phrase:
        """`defence` is what the computer found when it last moved."""
        match, plies = view.match, self.puzzle.plies
        played = len(match.moves) - self.start
        if self.is_solved(view):
            return Phrase(
                "puzzle.solved" if played <= plies else "puzzle.solved-slowly", count=plies
            )
        if match.position.over:
            return Phrase("puzzle.missed")
        if defence and defence.score > -PROVEN_BEYOND:
            return Phrase("puzzle.missed" if defence.proven else "puzzle.doubtful")
        side = status.side_name(view, match.positions[self.start].to_move)
        return Phrase(
            "puzzle.task", number=self.puzzle.number, side=side, plies=plies, count=(plies + 1) // 2
        )
