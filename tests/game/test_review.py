import pytest

from game import solver
from game.position import Side
from game.review import Review
from game.search import opponent
from game.search.findings import finish
from game.search.root import without_pauses
from game.setup import CLASSIC
from game.tactics import threats
from tests.support.games import game_of, names, random_game


def reviewed(match):
    review = Review(match)
    without_pauses(review.steps())
    return review


def outcomes(match):
    """Per move, by the exact solver: 1 if it wins for its player, 0 if it draws, else -1."""
    sign = 1 if match.position.to_move is Side.FIRST else -1
    scores = solver.move_scores(match.position.cells)
    return {cell: sign * ((score > 0) - (score < 0)) for cell, score in scores.items()}


def test_on_three_by_three_the_mistakes_are_exactly_the_solvers():
    for seed in range(200):
        game = random_game(CLASSIC, seed)
        found = {mistake.number: mistake for mistake in reviewed(game).mistakes}
        for number, played in enumerate(game.moves, 1):
            values = outcomes(game.rewound(number - 1))
            best = max(values.values())
            assert (number in found) == (values[played] < best)
            if mistake := found.get(number):
                assert (mistake.played, values[mistake.better]) == (played, best)
                assert mistake.threw_away_a_win == (best == 1)


def test_gomoku_an_unblocked_three_and_a_missed_five():
    game = game_of("gomoku", "h8 h9 i8 a1 j8 a3 k8 g8 o1 l8", size=15)
    found = {one.number: one for one in reviewed(game).mistakes}
    assert (game.grid.name(found[9].better), found[9].threw_away_a_win) == ("l8", True)
    assert {4, 6} & set(found)
    assert 8 not in found


def test_a_better_move_is_not_one_that_a_hint_refutes():
    game = game_of(
        "ultimate",
        "e5 e4 e1 f2 g5 a5 c5 i5 g4 a1 c1 i1 g3 b7 e3 e9 d9 b9 d8 a6 b8 d4 c2 "
        "h6 d7 c3 g7 a3 c8 i4 g1 a2 b4 d2 a4 g2 c4 i2 g6 a9 a8 h2 f6 h8 f4 e2",
    )
    review = Review(game, since=34)
    without_pauses(review.steps())
    [mistake] = review.mistakes
    instead = game.rewound(mistake.number - 1).play(mistake.better)
    assert finish(opponent.rank(instead, 1, 25_000)).moves[0].outcome <= 0


@pytest.mark.parametrize("game", ["tic-tac-toe", "ultimate"])
def test_the_chart_ends_with_the_result(game):
    match = random_game(game_of(game).setup, 3)
    review = reviewed(match)
    assert (len(review.standings), review.progress) == (len(match.moves) + 1, 1)
    assert review.standings[-1] == {Side.FIRST: 1, Side.SECOND: -1, None: 0}[match.position.winner]


@pytest.mark.parametrize(
    ("moves", "rule", "expected"),
    [
        ("h8 a1 i8 a3 j8", "freestyle", [("OPEN_THREE", "h8 i8 j8")]),
        ("h8 a1 i8 a3 k8", "freestyle", [("OPEN_THREE", "h8 i8 k8")]),
        ("h8 g8 i8 a3 j8", "freestyle", []),
        ("h8 g8 i8 a3 j8 a5 l8", "freestyle", [("FOUR", "h8 i8 j8 l8")]),
        ("h8 g8 i8 a3 j8 a5 l8 a7 m8", "standard", []),
    ],
)
def test_fours_and_open_threes(moves, rule, expected):
    game = game_of("gomoku", moves, size=15, rule=rule)
    seen = [(shape.name, " ".join(names(game, marks))) for shape, _, marks in threats(game)]
    assert seen == expected
