"""A search may be stopped at any moment, so every word of it is a sound move, and comes soon."""

from itertools import islice, pairwise

import pytest

from game.chance import Chance
from game.search import opponent
from game.search.findings import Level
from game.search.lines.player import EFFORTS, Engine
from game.search.lines.threats import Threats
from game.search.lines.workbench import Workbench
from game.search.root import without_pauses
from tests.game.test_search import (
    WITH_LARGE_BOARDS,
    avoidable_losses,
    does_win,
    has_a_win,
    won_games,
)
from tests.support import claims
from tests.support.games import game_of, setup_of
from tools.crowded import crowded_game

ENGINES = {name: setup for name, setup in WITH_LARGE_BOARDS.items() if not setup.is_solved}


def early_words(match, level):
    """Easy overlooks things on purpose, once it has looked."""
    search = opponent.search(match, level, Chance(0))
    return {found.best for found in islice(search, 1 if level is Level.EASY else 150)}


@pytest.mark.parametrize("setup", ENGINES.values(), ids=ENGINES)
@pytest.mark.parametrize("level", Level)
def test_every_word_takes_a_win_and_blocks_a_loss(setup, level):
    if level is Level.EASY and setup.game == "ultimate":
        level = Level.MEDIUM
    for game in won_games(setup):
        match = game.rewound(len(game.moves) - 1)
        assert all(does_win(match, cell) for cell in early_words(match, level))
    assert avoidable_losses(setup)
    for match, threat in avoidable_losses(setup):
        assert not any(has_a_win(match.play(cell), threat) for cell in early_words(match, level))


@pytest.mark.parametrize(
    ("moves", "sound"),
    [
        ("b2 o1 c3 o3 d4", {"a1", "e5"}),
        ("m2 a1 l3 a3 j5", {"k4"}),
        ("b9 c1 b10 d1 b11 e1", {"b8", "b12"}),
        # Three that only the wrapping of rows would join.
        ("n9 a1 o9 a3 a8", {"h8"}),
    ],
)
def test_the_first_word_makes_an_open_four_or_prevents_one(moves, sound):
    match = game_of("gomoku", moves, size=15)
    assert match.grid.name(next(opponent.search(match, Level.BEST, Chance(0))).best) in sound


def test_the_first_word_knows_that_six_do_not_win():
    match = game_of("gomoku", "a1 h8 b1 i8 c1 j8 e1 k8 f1 o15 g8 o13", size=15, rule="standard")
    assert claims.wins(match, match.position.to_move) == set()
    assert match.grid.name(next(opponent.search(match, Level.BEST, Chance(0))).best) == "l8"


@pytest.mark.parametrize("rule", ["freestyle", "renju"])
def test_no_step_is_long_where_fours_abound(rule):
    game = crowded_game(setup_of("gomoku", size=13, rule=rule))
    for ply in range(40, len(game.moves), 9):
        engine = Engine(game.rewound(ply), EFFORTS[Level.BEST], Chance(0))
        nodes = [engine.work.nodes for _ in islice(engine.search(), 200)]
        assert max(later - earlier for earlier, later in pairwise(nodes)) < 250


def test_a_search_for_threats_keeps_to_its_nodes():
    game = crowded_game(setup_of("gomoku", size=13))
    for ply in range(20, len(game.moves)):
        bench = Workbench(game.rewound(ply), None)
        node = without_pauses(bench.set_up(None))
        without_pauses(Threats(bench.board).by_threes(node, 100))
        assert bench.work.nodes < 300
