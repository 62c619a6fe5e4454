"""Trains the engines' networks from nothing, on their own games. See docs/engines.md.

Self-play needs about thirty times the speed of Python, so this package alone uses NumPy and Numba.
"""
