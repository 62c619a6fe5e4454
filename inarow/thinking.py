"""Running a search against the clock."""

import gc
from time import perf_counter

from game.search.findings import Findings, Search

FADING = 0.9
"""A step that was slow long ago, such as one that loaded a network, says little of the next."""


def think_until(search: Search, deadline: float, *, stop_if_forced: bool = False) -> Findings:
    """`deadline` is on `perf_counter`'s clock. Even a search's first word is a sound move.

    It begins no step that might end late, and the garbage collector, which takes longest, waits.
    """
    was_collecting, now, longest_step = gc.isenabled(), perf_counter(), 0.0
    gc.disable()
    try:
        for findings in search:
            before, now = now, perf_counter()
            longest_step = max(FADING * longest_step, now - before)
            is_forced = findings.depth > 2 and len(findings.scores) == 1 and not findings.proven
            if now + longest_step >= deadline or (stop_if_forced and is_forced):
                break
    finally:
        if was_collecting:
            gc.enable()
    return findings
