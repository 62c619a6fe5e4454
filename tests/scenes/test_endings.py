"""The winner's line, and the flourish that the three games add to it."""

from functools import cache
from itertools import count
from math import dist

import pytest

from app.catalogue import BOARDS, GAMES
from game.position import Side
from game.setup import DEFAULT_SETUPS
from scenes.chalk.strokes import chalk_colour
from scenes.kit.flourish import CENTRAL_SQUARE
from scenes.kit.motion import TICK_MS
from scenes.kit.shapes import Group, Path
from scenes.kit.stones import theme_for
from scenes.kit.theme import THEMES
from scenes.kit.view import View
from tests.scenes.tour import LOOKS, games, picture, scene_of
from tests.support.drawing import flatten
from tests.support.games import random_game

every_game = pytest.mark.parametrize("game", [board.name for board in GAMES])


@cache
def won_by(game, side):
    matches = (random_game(DEFAULT_SETUPS[game], seed) for seed in count())
    return next(match for match in matches if match.position.winner is side)


def line_colour(board, view, side):
    if board == "gomoku":
        return theme_for(view.look, view.theme).stones[side].colour
    return chalk_colour(side, view.theme) if board == "chalk" else view.theme.wins[side]


def strokes_over(length, shapes, colour):
    paths = [s for s in flatten(shapes) if isinstance(s, Path) and s.ink.stroke == colour]
    return [one for path in paths for one in path.strokes if dist(one[:2], one[-2:]) > length]


def ending(game, match):
    scene = scene_of(game, View(match.rewound(len(match.moves) - 1)))
    scene.show(View(match))
    return scene


def flourishes(shapes):
    return [at for at, s in enumerate(shapes) if isinstance(s, Group) and s.clip == CENTRAL_SQUARE]


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("winner", Side)
@pytest.mark.parametrize("theme", THEMES)
def test_the_line_is_in_the_winners_colour(board, winner, theme):
    for look in LOOKS:
        view = View(won_by(BOARDS[board].game, winner), look=look, theme=THEMES[theme])
        shapes = picture(scene_of(board, view))
        least = 100 if board == "chalk" else 50
        drawn = [
            side for side in Side if strokes_over(least, shapes, line_colour(board, view, side))
        ]
        assert drawn == [winner]


@every_game
def test_a_win_has_a_short_flourish_under_its_line_that_leaves_the_still_picture(game):
    match = won_by(game, Side.SECOND)
    scene, twin, ticks, flourishing = ending(game, match), ending(game, match), 0, 0
    colour = line_colour(game, scene.view, Side.SECOND)
    while not scene.resting:
        scene.step()
        twin.step()
        ticks, shapes = ticks + 1, picture(scene)
        assert shapes == picture(twin)
        for at in flourishes(shapes):
            flourishing += bool(shapes[at].shapes)
            assert not strokes_over(50, shapes[:at], colour)
    assert 700 < flourishing * TICK_MS < 1000
    assert ticks * TICK_MS <= scene.ending_ms
    assert not flourishes(shapes)
    assert shapes == picture(scene_of(game, View(match)))


@every_game
def test_an_undo_ends_the_flourish(game):
    match = won_by(game, Side.FIRST)
    scene = ending(game, match)
    for _ in range(50):
        scene.step()
    assert flourishes(picture(scene))
    scene.show(View(match.rewound(2)))
    assert scene.flourish.resting


@every_game
def test_a_draw_has_no_flourish(game):
    scene = ending(game, games(game)[1])
    assert scene.position.result == "draw"
    while not scene.resting:
        scene.step()
        assert not flourishes(picture(scene))
