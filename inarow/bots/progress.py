"""Shows how far a match has come, and passes on what its bots print."""

import sys
from math import inf
from time import perf_counter
from typing import Any

from app.bots.contest import Contest, score_of

BAR_WIDTH = 20
REDRAW_S = 0.1


class Progress:
    """This one has no bar."""

    def __init__(self, contest: Contest) -> None:
        self._contest = contest
        self._drawn_at = -inf

    def advance(self, move: int) -> None:
        if perf_counter() - self._drawn_at >= REDRAW_S:
            self._drawn_at = perf_counter()
            self._draw(f"{self._standing()}  move {move}")

    def pass_on(self, output: str) -> None:
        print(output.removesuffix("\n"), file=sys.stderr, flush=True)

    def close(self) -> None:
        self._draw(self._standing())

    def _standing(self) -> str:
        played = self._contest.played
        return "{}/{} games  +{} ={} -{}".format(
            len(played), self._contest.games, *score_of(played)
        )

    def _draw(self, words: str) -> None:
        pass


class TerminalBar(Progress):
    _width = 0

    def pass_on(self, output: str) -> None:
        self._overwrite("", end="\r")
        super().pass_on(output)
        self._drawn_at = -inf

    def close(self) -> None:
        super().close()
        print(file=sys.stderr)

    def _draw(self, words: str) -> None:
        done = BAR_WIDTH * len(self._contest.played) // self._contest.games
        self._overwrite(f"[{'#' * done:.<{BAR_WIDTH}}] {words}")

    def _overwrite(self, line: str, end: str = "") -> None:
        print(f"\r{line:<{self._width}}", end=end, file=sys.stderr, flush=True)
        self._width = len(line)


class NotebookBar(Progress):
    _shown: Any = None

    def _draw(self, words: str) -> None:
        bar = f'<progress value="{len(self._contest.played)}" max="{self._contest.games}">'
        forms = {"text/plain": words, "text/html": f"{bar}</progress> {words}"}
        if self._shown:
            self._shown.update(forms, raw=True)
        else:
            self._shown = sys.modules["IPython.display"].display(forms, raw=True, display_id=True)


def progress_of(contest: Contest, wanted: bool | None) -> Progress:
    """Unless told, there is a bar where a person is watching."""
    # A notebook has imported IPython already, and nothing else should have to.
    shell = sys.modules["IPython"].get_ipython() if "IPython.display" in sys.modules else None
    in_notebook = hasattr(shell, "kernel")
    if wanted is None:
        wanted = in_notebook or bool(sys.stderr and sys.stderr.isatty())
    return (NotebookBar if in_notebook else TerminalBar)(contest) if wanted else Progress(contest)
