"""A game's page shows only the central square of the stage."""

import pytest

from app.catalogue import GAMES
from scenes.kit.painter import Painter
from scenes.kit.shapes import Box, Text
from scenes.kit.theme import DARK
from scenes.kit.view import View
from tests.scenes.sight import placed
from tests.scenes.tour import LOOKS, games, picture, scene_of, tour
from tests.support.drawing import flatten
from tests.support.games import game_of

every_game = pytest.mark.parametrize("game", [board.name for board in GAMES])


def outside(scene):
    for one in placed(picture(scene)):
        ink = getattr(one.shape, "ink", None)
        left, top, width, height = one.clip
        clipped = 90 <= left <= 390 - width and 0 <= top <= 300 - height
        if ink != DARK.ground_ink and not clipped:
            reach = abs(one.factor) * (ink.width / 2 if ink and ink.stroke else 0)
            rise = reach if ink else one.shape.size * 0.35
            for at in (one.origin + one.factor * point for line in one.lines for point in line):
                if abs(at.real - 240) + reach > 150 or abs(at.imag - 150) + rise > 150:
                    yield one.shape


@every_game
def test_everything_lies_inside_it(game):
    for match, look in zip(games(game), LOOKS * 2, strict=False):
        for scene in tour(game, match, look=look):
            assert list(outside(scene)) == []


@pytest.mark.parametrize(
    ("game", "options"),
    [
        *(("tic-tac-toe", {"size": size}) for size in (3, 4, 10, "3x10")),
        ("ultimate", {}),
        *(("gomoku", {"size": size}) for size in (9, 20)),
    ],
)
def test_the_board_is_at_least_270_px_tall(game, options):
    scene = scene_of(game, View(game_of(game, "", **options)))
    fills = DARK.tile, DARK.playable_tile
    tiles = [
        s.bounds for s in flatten(picture(scene)) if isinstance(s, Box) and s.ink.fill in fills
    ]
    assert max(top + side for _, top, _, side in tiles) - min(tile[1] for tile in tiles) >= 270
    assert list(outside(scene)) == []


@every_game
def test_coordinates_are_small_print_on_any_screen_and_follow_a_resize(game):
    scene, baked = scene_of(game, View(game_of(game, ""))), {}
    for square_px in (320, 836, 500):
        scene.css_scale = square_px / 300
        scene.draw(painter := Painter(baked))
        sent = flatten([s for s in painter.shapes if getattr(s, "shapes", None)])
        [size] = {s.size for s in sent if isinstance(s, Text)}
        assert 10 <= size * scene.css_scale <= 14
