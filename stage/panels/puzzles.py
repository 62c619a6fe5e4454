"""Choosing a puzzle, and the way on from one."""

from functools import lru_cache

from app.text.wording import Wording
from game.puzzles import puzzles_of
from stage.markup import Child, button, choice, row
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
    names = _names(view.board.game, view.solved, words)
    label = words("puzzle.choose", count=len(view.solved), total=len(names) - 1)
    return [
        None if view.puzzle else row(button(words("puzzle.begin"), "next-puzzle")),
        choice(label, "puzzle", names, str(view.puzzle.number) if view.puzzle else ""),
    ]


@lru_cache(maxsize=4)
def _names(game: str, solved: frozenset[int], words: Wording) -> dict[str, str]:
    return {"": words("puzzle.none")} | {
        str(one.number): words(
            "puzzle.entry.solved" if one.number in solved else "puzzle.entry",
            number=one.number,
            grade=words(f"puzzle.grade.{one.grade}"),
            plies=one.plies,
        )
        for one in puzzles_of(game)
    }
