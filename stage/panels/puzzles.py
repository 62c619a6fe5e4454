"""Choosing a puzzle, and the way on from one."""

from functools import lru_cache

from app.text.wording import Wording
from game.puzzles import puzzles_of
from stage.markup import Child, Node, button, choice, row
from stage.panels.page import Page


def puzzle_controls(page: Page) -> Child:
    words, puzzle = page.words, page.view.puzzle
    if puzzle is None:
        return None
    return row(
        button(words("puzzle.next"), "next-puzzle", class_="primary" if puzzle.is_solved else None),
        button(words("puzzle.leave"), "leave-puzzles"),
        even=True,
    )


def puzzles(page: Page) -> list[Child]:
    words, view = page.words, page.view
    present = view.puzzle.number if view.puzzle else None
    return [
        None if present else row(button(words("puzzle.begin"), "next-puzzle")),
        _chooser(view.board.game, view.solved, present, words),
    ]


@lru_cache(maxsize=4)
def _chooser(game: str, solved: frozenset[int], present: int | None, words: Wording) -> Node:
    """Cached, because it is long and a move does not change it."""
    names = {
        str(one.number): words(
            "puzzle.entry.solved" if one.number in solved else "puzzle.entry",
            number=one.number,
            grade=words(f"puzzle.grade.{one.grade}"),
            plies=one.plies,
        )
        for one in puzzles_of(game)
    }
    label = words("puzzle.choose", count=len(solved), total=len(names))
    return choice(label, "puzzle", {"": words("puzzle.none")} | names, str(present or ""))
