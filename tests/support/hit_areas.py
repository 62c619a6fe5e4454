"""Finds a cell on the stage as a pointer would: by asking what lies under each point."""

from math import gcd
from statistics import median

from scenes.kit.shapes import HEIGHT, WIDTH

STEP_PX = 3
POINTS = {(x, y) for x in range(0, WIDTH, STEP_PX) for y in range(0, HEIGHT, STEP_PX)}
COARSE_TO_FINE = sorted(POINTS, key=lambda point: (-gcd(*point, 32), point))


def middle_of(cell_at, cell):
    """The middle of the patch where `cell_at` gives this cell, or None if there is none."""
    first = next((point for point in COARSE_TO_FINE if cell_at(*point) == cell), None)
    if first is None:
        return None
    hits, asked = [first], {first}
    for x, y in hits:
        for near in (x - STEP_PX, y), (x + STEP_PX, y), (x, y - STEP_PX), (x, y + STEP_PX):
            if near in POINTS and near not in asked:
                asked.add(near)
                if cell_at(*near) == cell:
                    hits.append(near)
    return median(x for x, _ in hits), median(y for _, y in hits)
