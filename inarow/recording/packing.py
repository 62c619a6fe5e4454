"""Frames as bytes. Each record is written as a change to the one that it follows from.

The page also draws what lies between the two, so a record must follow from the same shape.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain, repeat
from operator import add, sub

from inarow.recording.records import Frame, Record

SAME, CHANGED, NEW, SKIP, SLIDE = range(5)
CANDIDATES = 4
FURTHEST = 50
"""On average, in steps. Two records that differ by more are of different shapes."""
LONGEST_SLIDE = 6
"""Strokes that may have left the front of a path, as specks of dust do."""


class Packer:
    def __init__(self, moving: bool) -> None:
        """If `moving`, each number is expected to go on changing as it last did."""
        self.frames: list[bytes] = []
        self.last: Frame = ()
        self._guesses: list[Record] = []
        self._moving = moving

    def add(self, frame: Frame) -> None:
        numbers, expected, guesses = [len(frame)], 0, [*frame]
        for at, place in enumerate(_sources(frame, self.last)):
            record = frame[at]
            if place is None:
                numbers += NEW, record.template, len(record.values)
                numbers += _changes(record, (), ())
                continue
            if place != expected:
                numbers += SKIP, place - expected
            old, guess, expected = self.last[place], self._guesses[place], place + 1
            if record == old:
                numbers.append(SAME)
                continue
            if slide := _slide(record, old):
                numbers += SLIDE, slide
            numbers.append(CHANGED)
            numbers += _changes(record, guess.values, guess.strokes[slide:])
            if self._moving:
                strokes = map(_onward, record.strokes, chain(old.strokes[slide:], repeat(())))
                guesses[at] = Record(0, _onward(record.values, old.values), tuple(strokes))
        self.frames.append(b"".join(map(_bytes, numbers)))
        self.last, self._guesses = frame, guesses


def _onward(now: tuple[int, ...], was: tuple[int, ...]) -> tuple[int, ...]:
    return (*map(add, now, map(sub, now, was)), *now[len(was) :])


def _changes(record: Record, values: Sequence[int], strokes: Iterable[Sequence[int]]) -> list[int]:
    numbers = [*map(sub, record.values, chain(values, repeat(0))), len(record.strokes)]
    for stroke, old in zip(record.strokes, chain(strokes, repeat(())), strict=False):
        numbers.append(len(stroke) - len(old))
        numbers += map(sub, stroke, chain(old, repeat(0)))
    return numbers


def _sources(frame: Frame, before: Frame) -> Sequence[int | None]:
    if [one.template for one in frame] == [one.template for one in before]:
        return range(len(frame))
    places = defaultdict(list)
    for place, old in enumerate(before):
        places[old].append(place)
    sources = [places[record].pop(0) if places.get(record) else None for record in frame]
    free = defaultdict(list)
    for place in sorted(chain.from_iterable(places.values())):
        free[before[place].template].append(place)
    for at, record in enumerate(frame):
        if sources[at] is None and (alike := free[record.template]):
            distance, place = min(
                (_distance(record, before[one]), one) for one in alike[:CANDIDATES]
            )
            if distance <= FURTHEST:
                sources[at] = place
                alike.remove(place)
    return sources


def _distance(record: Record, old: Record, slide: int = 0) -> float:
    pairs = zip((record.values, *record.strokes), (old.values, *old.strokes[slide:]), strict=False)
    gaps = [*chain.from_iterable(map(sub, new, was) for new, was in pairs)]
    return sum(map(abs, gaps)) / len(gaps)


def _slide(record: Record, old: Record) -> int:
    if len(old.strokes) <= LONGEST_SLIDE:
        return 0
    return min(range(LONGEST_SLIDE + 1), key=lambda slide: _distance(record, old, slide))


@cache
def _bytes(number: int) -> bytes:
    """Seven bits to a byte, lowest first, with the sign in the lowest bit of all."""
    written, rest = bytearray(), number * 2 if number >= 0 else -number * 2 - 1
    while rest > 127:
        written.append(rest & 127 | 128)
        rest >>= 7
    return bytes([*written, rest])
