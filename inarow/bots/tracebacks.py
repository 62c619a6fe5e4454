"""The part of a traceback that a bot's author wrote."""

import os
from collections.abc import Iterable
from traceback import FrameSummary, StackSummary
from typing import Any

FRAMES_SHOWN = 12


class _Stack(StackSummary):
    """Formats each place once. A runaway recursion's thousand would outlast the caller's wait."""

    def __init__(self, frames: Iterable[FrameSummary]) -> None:
        super().__init__(frames)
        self._formatted: dict[object, str] = {}

    def format_frame_summary(self, frame_summary: FrameSummary, **options: Any) -> str:
        one = frame_summary
        place = one.filename, one.name, one.lineno, one.colno, one.end_lineno, one.end_colno
        if place not in self._formatted:
            self._formatted[place] = super().format_frame_summary(one, **options)
        return self._formatted[place]


def own_lines(stack: StackSummary, file: str) -> tuple[str, int | None]:
    """As a traceback lists them, and the number of the innermost in `file`."""
    folder = os.path.split(os.path.realpath(file))[0]
    frames = [
        frame
        for frame in stack
        if frame.filename == file or os.path.split(frame.filename)[0] == folder
    ]
    lines = _Stack(frames).format()[-FRAMES_SHOWN:]
    line = next((frame.lineno for frame in reversed(frames) if frame.filename == file), None)
    return "".join(["Traceback (most recent call last):\n", *lines]) if lines else "", line
