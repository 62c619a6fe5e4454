"""Searches of 3x3 that are watched as they run, and kept as moments to step through."""
