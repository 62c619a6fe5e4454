"""Values that move in fixed 16 ms steps, and know when they have come to rest."""

from collections.abc import Callable, Hashable
from math import hypot, log, pi, sqrt
from operator import attrgetter
from typing import Generic, Protocol, TypeVar

TICK_MS = 16
SUB_STEPS = 4
AT_REST = 0.001

_is_resting = attrgetter("resting")


def clamp(value: float, low: float = 0, high: float = 1) -> float:
    return low if value < low else high if value > high else value


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def smooth(share: float) -> float:
    return share * share * (3 - 2 * share)


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def damping_ratio(overshoot: float) -> float:
    """The damping ratio at which a unit step peaks at `overshoot`; critical at 1 or less."""
    if overshoot <= 1:
        return 1
    decay = log(overshoot - 1)
    return -decay / hypot(pi, decay)


class Moving(Protocol):
    @property
    def resting(self) -> bool: ...

    def step(self) -> None: ...

    def settle(self) -> None:
        """Jump to the end state."""


class Tween:
    """Runs from 0 to 1 in a set time. It rests at 1 until started."""

    def __init__(self, duration_ms: float) -> None:
        self.duration_ms = duration_ms
        self.elapsed_ms = duration_ms

    @property
    def value(self) -> float:
        if self.elapsed_ms >= self.duration_ms:
            return 1
        return clamp(self.elapsed_ms / max(self.duration_ms, 1))

    @property
    def resting(self) -> bool:
        return self.elapsed_ms >= self.duration_ms

    def start(self, delay_ms: float = 0) -> None:
        self.elapsed_ms = -delay_ms

    def step(self) -> None:
        self.elapsed_ms = min(self.duration_ms, self.elapsed_ms + TICK_MS)

    def settle(self) -> None:
        self.elapsed_ms = self.duration_ms


class Follow:
    """Closes a fixed share of the gap to its target on every tick."""

    def __init__(self, value: float, rate: float) -> None:
        self.value = self.target = value
        self.rate = rate

    @property
    def resting(self) -> bool:
        return self.value == self.target

    def step(self) -> None:
        self.value += (self.target - self.value) * self.rate
        if abs(self.target - self.value) < AT_REST:
            self.settle()

    def settle(self) -> None:
        self.value = self.target


class Spring:
    """A unit mass on a damped spring. Sub-steps keep a stiff one stable."""

    def __init__(self, value: float, stiffness: float, ratio: float) -> None:
        self.value = self.target = value
        self.velocity = 0.0
        self.stiffness = stiffness
        self.damping = 2 * ratio * sqrt(stiffness)

    @property
    def resting(self) -> bool:
        return self.value == self.target and self.velocity == 0

    def step(self) -> None:
        seconds = TICK_MS / 1000 / SUB_STEPS
        for _ in range(SUB_STEPS):
            pull = -self.stiffness * (self.value - self.target) - self.damping * self.velocity
            self.velocity += pull * seconds
            self.value += self.velocity * seconds
        if hypot(self.value - self.target, self.velocity / sqrt(self.stiffness)) < AT_REST:
            self.settle()

    def settle(self) -> None:
        self.value, self.velocity = self.target, 0.0


Part = TypeVar("Part", bound=Moving)


class Each(dict[Hashable, Part], Generic[Part]):
    """One moving value per key, usually per cell, made when first asked for."""

    def __init__(self, make: Callable[[], Part]) -> None:
        super().__init__()
        self._make = make

    def __missing__(self, key: Hashable) -> Part:
        part = self[key] = self._make()
        return part

    @property
    def resting(self) -> bool:
        return all(map(_is_resting, self.values()))

    def step(self) -> None:
        for part in self.values():
            if not part.resting:
                part.step()

    def settle(self) -> None:
        for part in self.values():
            part.settle()


class Motion:
    """Everything that moves in one scene, so that all of it is stepped and settled together."""

    def __init__(self) -> None:
        self._parts: list[Moving] = []

    def add(self, part: Part) -> Part:
        self._parts.append(part)
        return part

    def each(self, make: Callable[[], Part]) -> Each[Part]:
        return self.add(Each(make))

    @property
    def resting(self) -> bool:
        return all(map(_is_resting, self._parts))

    def step(self) -> None:
        for part in self._parts:
            if not part.resting:
                part.step()

    def settle(self) -> None:
        for part in self._parts:
            part.settle()
