"""Choosing moves. Every search is a generator of `Findings`, so callers decide when it runs."""
