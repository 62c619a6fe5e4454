"""A layer is kept as a picture no larger than its shapes, and must lose none of them."""

import json

from app.catalogue import BOARDS
from scenes.kit.painter import Painter
from scenes.kit.shapes import Ink, Layer
from tests.browser.replaying import replay_module
from tests.scenes.tour import games, picture, stills

DIFFERENCES = """async ([source, cases]) => {
  const { Screen } = await import(source);
  const pixels = (frames) => {
    const canvas = document.createElement("canvas");
    const screen = new Screen(canvas);
    screen.resize(611, 1);
    for (const shapes of frames) screen.show(shapes);
    return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
  };
  return JSON.parse(cases).map((pair) => {
    const [one, other] = pair.map(pixels);
    let count = 0;
    for (let at = 3; at < one.length; at += 4) count += Math.abs(one[at] - other[at]) > 90;
    return count;
  });
}"""


def awkward_shapes():
    painter = Painter()
    painter.line(100, 100, 140, 90, Ink("#ffffff", 30, glow=30))
    painter.text("WWWW", 200, 100, 40, align="left", bold=True)
    painter.text("다섯 개", 200, 100, 40, align="right")
    painter.text("far too long to fit", 200, 100, 40, align="left", max_width=90)
    painter.circle(-5, 298, 20, Ink("#ffffff", 9))
    painter.circle(900, 900, 20, Ink("#ffffff", 9))
    with painter.group(300, 150, scale=3, turn=0.8), painter.group(10, -5, scale=0.7, turn=1):
        painter.box((-20, -10, 40, 20), 0, Ink("#ffffff", 8))
    return painter.shapes


def test_layers_and_their_additions_paint_what_their_shapes_do(visitor):
    shapes = awkward_shapes()
    lists = [[], *([shape] for shape in shapes)]
    for board in BOARDS:
        shown = picture(next(stills(board, games(board)[0])))
        lists += [shape.shapes for shape in shown[1:] if isinstance(shape, Layer)]
    cases = [([[Layer("layer", one, "kept")]], [one]) for one in lists]
    grown = [[Layer("layer", [], "kept")], *([Layer("addition", [s], "kept")] for s in shapes)]
    cases += [(grown, [shapes]), ([[Layer("layer", [s], "kept")] for s in shapes], [shapes[-1:]])]
    unlike = ([[Layer("layer", shapes[:1], "kept")]], [[]])
    *same, different = visitor.new_page().evaluate(
        DIFFERENCES, [replay_module(), json.dumps([*cases, unlike])]
    )
    assert same == [0] * len(cases)
    assert different > 1000
