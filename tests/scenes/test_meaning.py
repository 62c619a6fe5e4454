"""One colour means one thing on every board."""

from itertools import combinations
from math import dist

import pytest

from app.catalogue import GAMES
from game import solver
from game.position import Side
from scenes.heat import glow_of
from scenes.kit.counsel import Counsel
from scenes.kit.emblem import discs, side_colour
from scenes.kit.palette import channels
from scenes.kit.shapes import Arc, Box, Path, Text
from scenes.kit.theme import THEMES
from scenes.kit.view import Advice, Look, Verdict, View
from tests.scenes.tour import LOOKS, games, picture, scene_of, told_apart
from tests.support.drawing import contrast, flatten, stroked
from tests.support.games import game_of

pytestmark = pytest.mark.parametrize("theme", [*map(told_apart, THEMES.values())], ids=[*THEMES])
every_game = pytest.mark.parametrize("game", [board.name for board in GAMES])
SURFACES = {"#1f1d47": "#17163a", "#fffdf8": "#fffdf8"}
"""The page's colour behind a player's card, by the theme's ground."""


def every_outcome(board, theme):
    """X is to move, and can win, draw or lose."""
    match = game_of("tic-tac-toe", "a3 a2 b3 b2")
    scores = solver.move_scores(match.position.cells)
    signs = {cell: (score > 0) - (score < 0) for cell, score in scores.items()}
    assert set(signs.values()) == {1, 0, -1}
    scene = scene_of(board, View(match, theme=theme))
    return scene, flatten(picture(scene)), signs


def test_no_two_meanings_look_alike(theme):
    meanings = theme.first, theme.second, theme.draw, theme.accent, theme.warning, theme.advice
    assert min(dist(*map(channels, pair)) for pair in combinations(meanings, 2)) > 70


def test_tree_colours_a_branch_for_its_winner_and_has_no_use_for_the_accent(theme):
    scene, shapes, signs = every_outcome("tree", theme)
    limbs = [s for s in shapes if isinstance(s, Path) and s.strokes[0][:2] == (240, 150)]
    colours = {scene.cell_at(*limb.strokes[0][2:]): limb.ink.stroke for limb in limbs}
    key = {1: theme.first, 0: theme.draw, -1: theme.second}
    assert colours == {cell: key[sign] for cell, sign in signs.items()}
    assert theme.accent not in repr(shapes)


def test_heat_colours_a_cell_for_its_winner_and_keeps_the_accent_for_its_gauge(theme):
    scene, shapes, signs = every_outcome("heat", theme)
    key = {glow_of(theme.first_wash): 1, glow_of(theme.second_wash): -1}
    boxes = [s for s in shapes if isinstance(s, Box)]
    shown = {scene.cell_at(*b.bounds[:2]): key[b.ink.fill] for b in boxes if b.ink.fill in key}
    noughts = [s for s in shapes if isinstance(s, Text) and s.colour == theme.draw]
    assert shown | {scene.cell_at(s.x, s.y): int(s.text) for s in noughts} == signs
    accented = [s for s in shapes if theme.accent in repr(s)]
    assert {scene.cell_at(*dot[:2]) for path in accented for dot in path.strokes} == {None}


def test_odds_has_the_same_three_colours(theme):
    scene = scene_of("odds", View(game_of("tic-tac-toe", "b2"), theme=theme))
    shapes = flatten(picture(scene))
    ring = [s.ink.stroke for s in shapes if isinstance(s, Arc) and s.sweep < 6]
    assert ring == [theme.first, theme.draw, theme.second]
    assert theme.accent not in repr(shapes)


@every_game
@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("moves", [0, 1])
def test_the_coach_colours_a_proof_for_the_side_that_wins(theme, game, look, moves):
    match = games(game)[0].rewound(moves)
    win, draw, loss = match.legal()[:3]
    heat = {win: Verdict(1, True, 3), draw: Verdict(0, True), loss: Verdict(-1, True, 2)}
    view, mover = View(match, look=look, advice=Advice(heat), theme=theme), match.position.to_move
    [layer] = [s for s in picture(scene_of(game, view)) if getattr(s, "name", "") == "advice"]
    squares = [s.ink.stroke for s in layer.shapes if isinstance(s, Box)]
    assert squares == [side_colour(view, mover), theme.draw, side_colour(view, mover.other)]


@every_game
def test_a_hint_leaves_the_figure_on_its_cell_legible(theme, game):
    match = game_of(game, "")
    cell = match.legal()[0]
    advice = Counsel.of(Advice({cell: Verdict(1)}, hint=cell), {cell: "+34"})
    view = View(match, advice=advice, theme=theme)
    [layer] = [s for s in picture(scene_of(game, view)) if getattr(s, "name", "") == "advice"]
    _, figure, star = layer.shapes
    assert figure.text == "+34"
    assert min(star.strokes[0][1::2]) > figure.y


@every_game
@pytest.mark.parametrize("look", LOOKS)
def test_each_side_has_its_own_colour_that_reads_on_the_page(theme, game, look):
    view = View(games(game)[0], look=look, theme=theme)
    colours = {side_colour(view, side) for side in Side}
    assert len(colours) == 2
    assert min(contrast(colour, SURFACES[theme.ground]) for colour in colours) >= 3


@pytest.mark.parametrize("look", [Look(), Look(black_and_white=True)])
def test_an_emblem_is_what_the_board_draws(theme, look):
    stones = View(game_of("gomoku", "h8 i9"), look=look, theme=theme)
    shapes = flatten(picture(scene_of("gomoku", stones)))
    for side in Side:
        assert len(discs(stones, side)) >= 2
        assert all(stroked(shapes, disc.colour) for disc in discs(stones, side))
    marks = View(game_of("ultimate", "e5"), look=look, theme=theme)
    assert (discs(marks, Side.FIRST), side_colour(marks, Side.FIRST)) == ((), theme.first)
