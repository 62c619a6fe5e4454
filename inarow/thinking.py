"""Running a search against the clock."""

from time import perf_counter

from game.search.findings import Findings, Search


def think_until(search: Search, deadline: float, *, stop_if_forced: bool = False) -> Findings:
    """`deadline` is on `perf_counter`'s clock. Even a search's first word is a sound move."""
    for findings in search:
        is_forced = findings.depth > 2 and len(findings.scores) == 1 and not findings.proven
        if perf_counter() >= deadline or (stop_if_forced and is_forced):
            break
    return findings
