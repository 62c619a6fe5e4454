"""The loop that both games share: play with the network, learn from those games, and again."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from time import perf_counter
from typing import Any, NamedTuple

import numpy as np

from tools.learning.compiled import Array, seed_thread

THREADS = 2
"""Each has a seed of its own, so another number would give another network."""
BATCH = 1024
STEPS_PER_NEW_BATCH = 10
SHARE_REMEMBERED = 0.5
"""Of all the generations so far. The oldest were played too badly to learn from."""
LAST_RATE = 0.05
"""As a share of the first."""
DECAY = 0.02

Tables = Any
"""A named tuple of arrays."""


class Course(NamedTuple):
    play: Callable[[Tables, int], Array]
    """At least so many samples."""
    add_gradient: Callable[[Tables, Tables, Array, Array], Array]
    """To the second tables, for these samples, each in one of the game's symmetries."""
    symmetries: int
    bounds: Sequence[tuple[float, float]]
    """Per table, what its weights must stay within, so that they fit in bytes."""
    generations: int
    samples: int
    """Per generation."""
    rate: float


class Adam:
    def __init__(self, network: Tables, bounds: Sequence[tuple[float, float]]) -> None:
        self._tables = [
            (table, np.zeros_like(table), np.zeros_like(table), bound)
            for table, bound in zip(network, bounds, strict=True)
        ]
        self._steps = 0

    def step(self, slopes: Sequence[Array], rate: float) -> None:
        self._steps += 1
        for (table, mean, square, bound), slope in zip(self._tables, slopes, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope**2 - square)
            spread = np.sqrt(square / (1 - 0.999**self._steps)) + 1e-3
            table -= rate * (mean / spread + DECAY * table)
            np.clip(table, *bound, out=table)


def school(network: Tables, course: Course, seed: int, report: Callable[[str], None]) -> Array:
    """Changes the network in place, and returns the samples that it learned from last."""
    random, adam = np.random.default_rng(seed), Adam(network, course.bounds)
    generations: list[Array] = []
    started = perf_counter()

    def play(seed: int) -> Array:
        seed_thread(seed)
        return course.play(network, course.samples // THREADS)

    with ThreadPoolExecutor(THREADS) as pool:
        for number in range(course.generations):
            fresh = np.concatenate([*pool.map(play, random.integers(1 << 31, size=THREADS))])
            loss = _gradient(network, course, fresh, np.zeros(len(fresh), np.int64))[1] / len(fresh)
            generations = [*generations, fresh][-1 - int(SHARE_REMEMBERED * (number + 1)) :]
            samples = np.concatenate(generations)
            rate = course.rate * max(
                LAST_RATE, min(1, 1.5 * (1 - (number + 1) / course.generations))
            )
            for _ in range(STEPS_PER_NEW_BATCH * len(fresh) // BATCH):
                size = THREADS, BATCH // THREADS
                batches = samples[random.integers(len(samples), size=size)]
                turns = random.integers(course.symmetries, size=size)
                parts = [
                    slope
                    for slope, _ in pool.map(partial(_gradient, network, course), batches, turns)
                ]
                adam.step([np.sum(slopes, axis=0) for slopes in zip(*parts, strict=True)], rate)
            seconds = perf_counter() - started
            report(f"generation {number + 1}, {seconds:.0f} s: loss on new games {loss.round(4)}")
    return samples


def _gradient(
    network: Tables, course: Course, samples: Array, turns: Array
) -> tuple[Tables, Array]:
    slope = type(network)(*map(np.zeros_like, network))
    return slope, course.add_gradient(network, slope, samples, turns)
