from math import pi, tau

import pytest

from scenes.kit.motion import TICK_MS, Spring, damping_ratio
from scenes.kit.palette import MINT, PINK, TILE
from scenes.kit.shapes import Arc, Box, Path
from scenes.spring import step_response
from tests.support.drawing import stroked
from tests.support.rig import Rig


@pytest.mark.parametrize(
    ("overshoot", "ratio", "peak", "peak_ms", "settled_ms"),
    [(1.1, 0.591, 1.093, 240, 368), (1.6, 0.160, 1.598, 192, 1424)],
)
def test_unit_step(overshoot, ratio, peak, peak_ms, settled_ms):
    assert damping_ratio(overshoot) == pytest.approx(ratio, abs=5e-4)
    sizes = step_response(Rig("spring", overshoot=overshoot).scene.cell_spring(), 200)
    assert max(sizes) == pytest.approx(peak, abs=5e-4)
    assert sizes.index(max(sizes)) * TICK_MS == pytest.approx(peak_ms, abs=TICK_MS)
    last_outside = max(tick for tick, size in enumerate(sizes) if abs(size - 1) > 0.02)
    assert (last_outside + 1) * TICK_MS == pytest.approx(settled_ms, abs=TICK_MS)


def test_no_overshoot_is_critically_damped():
    assert max(step_response(Spring(1, 600, damping_ratio(1)), 200)) == 1


def test_x_is_penned_one_diagonal_at_a_time():
    rig = Rig("spring", opponent="none", mark_ms=1200)
    rig.click("b2")
    strokes = []
    while not rig.scene.resting:
        rig.tick()
        strokes += [len(cross.strokes) for cross in stroked(rig.shapes(), MINT, Path)]
    assert strokes == sorted(strokes)
    assert set(strokes) == {1, 2}


def test_o_runs_clockwise_from_the_top():
    rig = Rig("spring", opponent="none", moves="b2", stroke_w=5)
    rig.click("a1")
    rig.tick(3)
    [early] = stroked(rig.shapes(), PINK, Arc)
    rig.rest()
    [whole] = stroked(rig.shapes(), PINK, Arc)
    assert early.start == -pi / 2
    assert 0 < early.sweep < whole.sweep == tau
    assert whole.ink.width == pytest.approx(5)


def test_the_cell_dips_overshoots_and_returns():
    def tile_widths():
        return [s.bounds[2] for s in rig.shapes() if isinstance(s, Box) and s.ink.fill == TILE]

    rig = Rig("spring", opponent="none", overshoot=1.6)
    rest = tile_widths()[0]
    rig.send("activate", 0)
    widths = []
    while not rig.scene.resting:
        widths.append(tile_widths()[0])
        rig.tick()
    assert widths[0] < 0.7 * rest
    assert max(widths) > 1.2 * rest
    assert tile_widths() == [rest] * 9
