"""Runs people's bots: in the lab's worker, in a process of their own, or in the caller's."""
