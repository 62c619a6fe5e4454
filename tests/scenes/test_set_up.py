"""Matches that start from a set-up position, where no count says whose turn it is."""

from collections import Counter

import pytest

from app.catalogue import BOARDS
from game import counting
from game.match import Match
from game.position import Position, Side
from game.setup import CLASSIC
from scenes.kit.painter import Painter
from scenes.kit.shapes import Layer, Path
from scenes.kit.view import Hand, Look, View
from tests.scenes.tour import LOOKS, games, picture, scene_of, tour
from tests.support.drawing import flatten, texts
from tests.support.games import game_of

SWAP = str.maketrans("XO", "OX")
OPENINGS = ["", "b2 b1", "a1 b2 c3 a3"]


def swapped(match, set_up):
    """The same game with O as the side that began, and that many of its moves set up."""
    was = match.positions[set_up]
    start = Position(was.cells.translate(SWAP), was.last, to_move=was.to_move.other)
    return Match.of(match.setup, match.moves[set_up:], start)


def contents(scene):
    """What is drawn, in whatever order and however its strokes are grouped into shapes."""
    parts = Counter()
    for shape in flatten(picture(scene)):
        if isinstance(shape, Path):
            parts.update((shape.ink, tuple(stroke)) for stroke in shape.strokes)
        else:
            parts[shape] += 1
    return parts


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("played", [0, 1, 2, None], ids=["0", "1", "2", "all"])
def test_marks_that_were_set_up_are_drawn_like_marks_that_were_played(board, played):
    whole = games(board)[0]
    match = Match.of(whole.setup, whole.moves[3:][:played], start=whole.positions[3])
    assert match.positions[0].to_move is Side.SECOND
    usual = whole.rewound(3 + len(match.moves))
    assert contents(scene_of(board, View(match))) == contents(scene_of(board, View(usual)))


@pytest.mark.parametrize("board", BOARDS)
def test_a_game_that_o_goes_on_with_from_level_marks_is_drawn_and_described(board):
    whole = games(board)[0]
    match = swapped(whole, 2)
    for scene in tour(board, match, look=LOOKS[1]):
        if scene.resting and scene.hand == Hand():
            assert picture(scene)
            scene.caption()
            for cell in range(match.grid.size):
                scene.describe(cell)
    # However the position came about, its picture is the same.
    for length in (1, 2):
        moved, set_up = match.rewound(length), swapped(whole, 2 + length).rewound(0)
        assert contents(scene_of(board, View(moved))) == contents(scene_of(board, View(set_up)))


@pytest.mark.parametrize("board", ["tic-tac-toe", "ultimate", "gomoku"])
def test_only_moves_are_numbered(board):
    match = swapped(games(board)[0], 2).rewound(2)
    plain, numbered = (
        Counter(texts(flatten(picture(scene_of(board, View(match, look=look))))))
        for look in (Look(), Look(move_numbers=True))
    )
    assert numbered - plain == {"1": 1, "2": 1}


def mirrored_scenes(board, moves):
    """A position with X to move, and its twin with the colours swapped."""
    match = game_of("tic-tac-toe", moves)
    twin = swapped(match, len(match.moves))
    assert twin.position.to_move is Side.SECOND
    return scene_of(board, View(match)), scene_of(board, View(twin))


@pytest.mark.parametrize("moves", OPENINGS)
def test_heat_scores_the_moves_of_the_side_to_move(moves):
    usual, twin = (scene.survey for scene in mirrored_scenes("heat", moves))
    assert twin == usual._replace(scores={cell: -score for cell, score in usual.scores.items()})


@pytest.mark.parametrize("moves", OPENINGS)
def test_odds_counts_from_the_side_to_move(moves):
    usual, twin = mirrored_scenes("odds", moves)
    assert twin.suggestion == usual.suggestion
    for move, tally in usual.tallies.items():
        assert twin.tallies[move] == tally._replace(endings=tally.endings[::-1])
    words = usual.caption().values
    assert twin.caption().values == words | {"first": words["second"], "second": words["first"]}


@pytest.mark.parametrize("moves", OPENINGS)
def test_the_tree_grows_from_the_side_to_move(moves):
    usual, twin = mirrored_scenes("tree", moves)
    assert (twin.suggestion, twin.caption()) == (usual.suggestion, usual.caption())
    for cell, branch in usual.branches.items():
        assert twin.branches[cell] == branch._replace(
            cells=branch.cells.translate(SWAP),
            score=-branch.score,
            replies=[-score for score in branch.replies],
        )


@pytest.mark.parametrize("moves", OPENINGS)
def test_counts_that_are_cut_short_start_with_the_side_to_move(moves):
    cells = game_of("tic-tac-toe", moves).position.cells
    twin = cells.translate(SWAP)
    for depth in range(1, 10):
        within = counting.positions_within(cells, depth)
        assert counting.positions_within(twin, depth, Side.SECOND) == within
    capped = counting.tally(cells, 40)
    assert counting.tally(twin, 40, Side.SECOND) == capped._replace(endings=capped.endings[::-1])


def kept_layers_are_true(board, earlier, later):
    """Whether each layer that the browser is told to keep would be drawn the same afresh."""
    scene, baked = scene_of(board, View(earlier)), {}

    def layers(baked):
        painter = Painter(baked)
        scene.draw(painter)
        return {one.name: one.shapes for one in painter.shapes if isinstance(one, Layer)}

    before = layers(baked)
    scene.show(View(later))
    scene.settle()
    afresh = layers({})
    return all(before[name] == afresh[name] for name, new in layers(baked).items() if new is None)


@pytest.mark.parametrize("board", ["heat", "tree"])
def test_a_change_of_turn_alone_redraws_what_was_counted(board):
    starts = (Position("XO..X...O", to_move=side) for side in Side)
    assert kept_layers_are_true(board, *(Match.of(CLASSIC, start=start) for start in starts))


def test_other_stones_on_the_same_points_are_redrawn():
    whole = games("gomoku")[0]
    earlier = Match.of(whole.setup, start=whole.positions[14])
    assert kept_layers_are_true("gomoku", earlier, swapped(whole, 14).rewound(0))
