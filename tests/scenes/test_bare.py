"""A board without its gauges, and a board on a transparent ground."""

import re
from dataclasses import replace

import pytest

from app.catalogue import BOARDS
from scenes.kit.shapes import Box, Text
from scenes.kit.theme import DARK
from scenes.kit.view import Hand, View
from stage.environment import Environment
from tests.scenes.sight import placed
from tests.scenes.tour import games, picture, scene_of, tour
from tests.support.boards import STEPPING
from tests.support.drawing import flatten, texts
from tests.support.games import game_of
from tests.support.rig import Rig

CLEAR = replace(DARK, clear=True)
BUT_CHALK = [name for name in BOARDS if name != "chalk"]
"""Its blackboard fills the stage, and is the board."""


def halfway(board, **fields):
    match = games(board)[0]
    return scene_of(board, View(match.rewound(len(match.moves) // 2), **fields))


@pytest.mark.parametrize("board", [name for name in BOARDS if name not in STEPPING])
def test_no_words_or_numbers_stand_beside_a_bare_board(board):
    for scene in tour(board, games(board)[0], gauges=False):
        if scene.view.advice or (board == "gomoku" and scene.magnifier.aim is not None):
            continue
        written = [shape for shape in flatten(picture(scene)) if isinstance(shape, Text)]
        assert [one.text for one in written if scene.cell_at(one.x, one.y) is None] == []
        assert board == "heat" or not written


@pytest.mark.parametrize("board", [name for name in BUT_CHALK if name not in ("nested", *STEPPING)])
def test_a_bare_board_is_centred_and_leaves_the_margins_empty(board):
    scene = scene_of(board, View(games(board)[0].rewound(0), theme=CLEAR, gauges=False))
    scene.still = True
    scene.retarget()
    scene.settle()
    points = [
        one.origin + one.factor * point
        for one in placed(picture(scene))
        for line in one.lines
        for point in line
    ]
    xs, ys = [point.real for point in points], [point.imag for point in points]
    slack = 2 if BOARDS[board].is_game else 7
    assert (min(xs) + max(xs)) / 2 == pytest.approx(240, abs=slack)
    assert (min(ys) + max(ys)) / 2 == pytest.approx(150, abs=slack)
    assert board == "odds" or max(xs) - min(xs) < 300


@pytest.mark.parametrize("board", STEPPING)
@pytest.mark.parametrize("step", [0, 12, 999])
def test_a_bare_tree_keeps_its_values_and_has_no_words(board, step):
    def written(ui):
        return {*texts(Rig(board, Environment(ui=ui), step=step).shapes())}

    assert written("bare") < written("full")
    assert [text for text in written("bare") if re.search("[a-zA-WYZ]", text.strip("XO"))] == []
    assert written("bare") or not step


def test_the_cells_under_nesteds_cards_can_be_hit_once_the_cards_have_gone():
    match = game_of("ultimate", "e5")
    full, bare = (scene_of("nested", View(match, gauges=gauges)) for gauges in (True, False))
    for x in (49, 431):
        assert full.cell_at(x, 150) is None
        assert bare.cell_at(x, 150) is not None
    assert not texts(flatten(picture(bare)))


def test_a_bare_gomoku_board_is_hit_and_magnified_where_it_is_drawn():
    scene = halfway("gomoku", gauges=False)
    cells = range(scene.whole.grid.size)
    assert [scene.cell_at(*scene.whole.centre(cell)) for cell in cells] == list(cells)
    scene.css_scale = 0.7
    scene.point(Hand(None, 0, aiming=True))
    scene.settle()
    assert scene.magnifier.frame == (99.5, 9.5, 281, 281)
    assert scene.cell_at(*scene.magnifier.layout.centre(0)) == 0


@pytest.mark.parametrize("board", BUT_CHALK)
def test_a_clear_theme_paints_no_backdrop_and_no_patch_of_ground(board):
    for scene in tour(board, games(board)[0], theme=CLEAR):
        boxes = [shape for shape in flatten(picture(scene)) if isinstance(shape, Box)]
        tiles = {box.bounds for box in boxes if box.ink.fill and box.ink.fill != CLEAR.ground}
        assert not [box for box in boxes if box.ink.fill and box.bounds[2] >= 480]
        assert {box.bounds for box in boxes if box.ink.fill == CLEAR.ground} <= tiles


def test_on_a_clear_ground_the_magnifier_shows_one_set_of_coordinates():
    scene = halfway("gomoku", theme=CLEAR)
    scene.css_scale = 0.7
    scene.point(Hand(None, 0, aiming=True))
    scene.step()
    assert texts(flatten(picture(scene))).count("c") == 1
