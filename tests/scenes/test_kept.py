"""What the browser keeps between frames: it is never stale, and it spares most of the drawing."""

from statistics import quantiles

import pytest

from app.catalogue import BOARDS
from scenes.kit.painter import Painter
from scenes.kit.shapes import Group, Layer
from scenes.kit.view import View
from tests.scenes.tour import games, picture, scene_of, tour
from tests.support.drawing import flatten
from tests.support.games import game_of
from tests.support.rig import Rig

MOST_SHAPES = {
    "spring": 19,
    "tilt": 68,
    "heat": 56,
    "odds": 49,
    "win-line": 41,
    "nested": 45,
    "symmetry": 50,
    "tree": 94,
    "chalk": 30,
}
"""That cross to the browser in a frame, at the 95th percentile."""


def as_replayed(shapes, kept):
    whole = []
    for shape in shapes:
        if isinstance(shape, Group):
            shape = shape._replace(shapes=as_replayed(shape.shapes, kept))
        elif isinstance(shape, Layer):
            if shape.shapes is not None:
                kept[shape.name] = shape.shapes
            shape = shape._replace(shapes=kept[shape.name])
        whole.append(shape)
    return whole


def count(shapes):
    return sum(1 + count(getattr(shape, "shapes", None) or ()) for shape in shapes)


# Chalk adds strokes to its layers one by one, and draws them afresh by colour.
@pytest.mark.parametrize("board", [name for name in BOARDS if name != "chalk"])
def test_kept_layers_and_stamps_show_what_would_be_drawn_afresh(board):
    baked, kept = {}, {}
    for scene in tour(board, games(board)[0]):
        scene.draw(painter := Painter(baked))
        assert flatten(as_replayed(painter.shapes, kept)) == flatten(picture(scene))


@pytest.mark.parametrize("board", MOST_SHAPES)
def test_a_board_that_plays_itself_sends_few_shapes_a_frame(board):
    rig, counts = Rig(board), []
    for _ in range(500):
        rig.tick()
        if rig.update.shapes:
            counts.append(count(rig.update.shapes))
    assert quantiles(counts, n=20)[-1] <= MOST_SHAPES[board]


def test_a_move_on_a_large_board_draws_only_its_own_cell_again():
    match = game_of("tic-tac-toe", "a1 b2 c3", size=10)
    scene, baked = scene_of("tic-tac-toe", View(match.rewound(2))), {}
    scene.show(View(match))
    scene.draw(Painter(baked))
    scene.step()
    scene.draw(painter := Painter(baked))
    assert [shape.name for shape in painter.shapes if shape.shapes] == [f"cell {match.moves[-1]}"]
