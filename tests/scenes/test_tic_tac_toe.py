from scenes.kit.marks import WIN_LINE_COLOUR
from scenes.kit.palette import LIT_TILE, TILE
from scenes.kit.shapes import Box
from stage.environment import Environment
from tests.support.drawing import points, stroked
from tests.support.rig import Rig


def tiles(rig, fill):
    return [
        shape.bounds for shape in rig.shapes() if isinstance(shape, Box) and shape.ink.fill == fill
    ]


def test_the_cell_under_the_pointer_lights_up_and_presses_in():
    rig = Rig("tic-tac-toe")
    rig.hover("b2")
    rig.rest()
    [lit] = tiles(rig, LIT_TILE)
    rig.send("press", *rig.where("b2"), False)
    rig.rest()
    [pressed] = tiles(rig, LIT_TILE)
    assert pressed[2] < lit[2]
    assert rig.scene.cell_at(*lit[:2]) == 4


def test_a_filled_cell_does_not_light_up():
    rig = Rig("tic-tac-toe", moves="b2 a1")
    rig.hover("b2")
    rig.rest()
    assert not tiles(rig, LIT_TILE)


def test_the_line_runs_through_the_winning_cells():
    rig = Rig("tic-tac-toe", moves="a1 a2 b2 b1 c3")
    [line] = stroked(rig.shapes(), WIN_LINE_COLOUR)
    assert {rig.scene.cell_at(*end) for end in points(line.strokes[0])} == {2, 6}


def test_wide_boards_stay_within_the_central_square():
    for size, count in (("10x3", 30), ("3x10", 30), ("10", 100)):
        boxes = tiles(Rig("tic-tac-toe", size=size), TILE)
        assert len(boxes) == count
        assert all(90 < x < x + side < 390 and 0 < y < y + side < 300 for x, y, side, _ in boxes)


def test_tiny_cells_take_two_touches():
    rig = Rig("tic-tac-toe", Environment(css_width=300), size=10)
    rig.touch("e5")
    assert (rig.moves, rig.status) == ("", "X to move. Tap e5 again to play it.")
    rig.touch("f5", "f5")
    assert rig.moves == "f5"
