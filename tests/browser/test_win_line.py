"""The glow, measured in pixels.

The brightest frame lasts one tick, so it is taken from the scene here and handed to the page's own
replay code. Alone on a clear canvas, a pixel's alpha is how much the line lights it.
"""

import json
from base64 import b64decode
from io import BytesIO
from math import dist

import pytest
from PIL import Image

from scenes.kit.shapes import WIDTH
from tests.browser.replaying import replay_module
from tests.scenes.test_win_line import just_won, length, strikes
from tests.support.drawing import points

FAINTEST_LIT = 8
"""Out of 255. A glow has no edge, so the area ratio moves by up to 0.1 with each step of this."""

PAINT = """async ([source, shapes, cssWidth]) => {
  const { Screen } = await import(source);
  const canvas = document.createElement("canvas");
  const screen = new Screen(canvas);
  screen.resize(cssWidth);
  screen.show(JSON.parse(shapes));
  return canvas.toDataURL().split(",")[1];
}"""


def brightest_strike(blur):
    rig = just_won(glow_blur=blur)
    frames = []
    while not rig.scene.resting:
        rig.tick()
        frames += strikes(rig)
    return max(frames, key=lambda strike: strike.ink.glow)


def measure(page, blur, ratio):
    """How far from its centre line the strike lights the canvas, and what area, in logical px."""
    strike = brightest_strike(blur)
    assert length(strike) == pytest.approx(280, abs=0.5)
    arguments = [replay_module(), json.dumps([strike]), WIDTH]
    canvas = Image.open(BytesIO(b64decode(page.evaluate(PAINT, arguments))))
    assert canvas.width == WIDTH * ratio
    light = canvas.getchannel("A").tobytes()
    lit = [divmod(at, canvas.width) for at, alpha in enumerate(light) if alpha >= FAINTEST_LIT]
    places = [((column + 0.5) / ratio, (row + 0.5) / ratio) for row, column in lit]
    (x1, y1), (x2, y2) = ends = points(strike.strokes[0])
    reach = max(abs((x - x1) * (y2 - y1) - (y - y1) * (x2 - x1)) for x, y in places) / dist(*ends)
    return reach, len(lit) / ratio**2


@pytest.mark.parametrize("ratio", [1, 2])
def test_the_glow_reaches_as_far_at_any_pixel_ratio(visitor, ratio):
    page = visitor.new_page(device_scale_factor=ratio)
    (near, small_area), (far, large_area) = (measure(page, blur, ratio) for blur in (6, 20))
    assert near == pytest.approx(10, abs=1)
    assert far == pytest.approx(22, abs=1)
    assert large_area / small_area == pytest.approx(2.3, abs=0.1)
