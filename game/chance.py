"""Seeded chance that gives the same numbers under CPython and Pyodide."""

from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")

MODULUS = 2**32


class Chance:
    """A linear congruential generator. Only its high bits are used: the low ones repeat."""

    def __init__(self, seed: int) -> None:
        # Unscrambled, neighbouring seeds would give almost the same first number.
        mixed = (seed + 1) * 0x9E3779B1 % MODULUS
        self._state = (mixed ^ mixed >> 15) * 0x85EBCA6B % MODULUS

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        self._state = (self._state * 1664525 + 1013904223) % MODULUS
        return self._state / MODULUS

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.fraction()

    def happens(self, probability: float) -> bool:
        return self.fraction() < probability

    def pick(self, items: Sequence[Item]) -> Item:
        return items[int(self.fraction() * len(items))]
