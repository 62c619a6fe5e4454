"""Running a search against the clock."""

from time import perf_counter

from game.search.findings import Findings, Search


def think_until(search: Search, deadline: float, *, stop_if_forced: bool = False) -> Findings:
    """`deadline` is on `perf_counter`'s clock. One ply is always searched, so no five is missed."""
    findings = next(search)
    while findings.depth == 0 or perf_counter() < deadline:
        deeper = next(search, None)
        if deeper is None:
            break
        findings = deeper
        if stop_if_forced and findings.depth > 2 and len(findings.scores) == 1:
            break
    return findings
