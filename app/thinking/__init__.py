"""Searches as jobs, which run a little at a time."""
