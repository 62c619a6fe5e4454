"""The networks as the engines run them."""

import sys
from pathlib import Path

import pytest

from game.chance import Chance
from game.match import Match
from game.search import learned, opponent
from game.search.findings import WIN, Level, finish
from game.search.lanes import Lanes
from game.search.lines.workbench import Workbench
from game.search.root import without_pauses
from game.search.ultimate.moves import cell_of, position_of
from game.search.ultimate.network import Network
from game.symmetry import permutations
from tests.support.games import game_of, random_game, setup_of

RULES = ("freestyle", "standard", "renju")


def set_up(match):
    bench = Workbench(match, None)
    without_pauses(bench.set_up(None))
    return bench


def opinion(bench, node):
    choices = bench.evaluation.choices(node, bench.board.empty_cells(node))
    return bench.evaluation.score(node), dict(choices)


def test_the_learned_tables_stay_within_their_budget():
    modules = list(Path(learned.__file__).parent.glob("[!_]*.py"))
    assert len(modules) == 3
    assert sum(module.stat().st_size for module in modules) <= 150_000


def test_lanes_add_and_rectify_as_vectors_do():
    lanes, numbers = Lanes(4, 16), (-300, 0, 32_000, -1)
    vector = sum(number << 16 * lane for lane, number in enumerate(numbers))
    assert lanes.to_bytes(lanes.rectified(vector + 2 * lanes.ones + lanes.lift)) == b"".join(
        number.to_bytes(2, "little") for number in (0, 2, 32_002, 1)
    )


@pytest.mark.parametrize("rule", RULES)
def test_a_reading_kept_up_move_by_move_is_that_of_the_position(rule):
    game = random_game(setup_of("gomoku", size=13, rule=rule), 3, 60)
    bench = set_up(game.rewound(0))
    node = bench.root
    for ply, cell in enumerate(game.moves, 1):
        node = bench.board.play(node, cell)
        if ply % 7 == 0:
            fresh = set_up(game.rewound(ply))
            assert opinion(bench, node) == opinion(fresh, fresh.root)


@pytest.mark.parametrize("rule", RULES)
def test_a_turned_board_gets_the_same_opinion(rule):
    game = random_game(setup_of("gomoku", size=9, rule=rule), 5, 14)
    score, bits = opinion(bench := set_up(game), bench.root)
    assert max(bits.values()) > 5
    for turn in permutations(game.grid):
        turned = set_up(Match.of(game.setup, [turn[cell] for cell in game.moves]))
        assert opinion(turned, turned.root) == (score, {turn[cell]: bits[cell] for cell in bits})


@pytest.mark.parametrize("rule", RULES)
def test_it_has_learned_that_close_stones_beat_scattered_ones(rule):
    match = game_of("gomoku", "h8 a1 i9 o1 h9 a15", size=15, rule=rule)
    score, bits = opinion(bench := set_up(match), bench.root)
    assert score > 200
    assert match.grid.ring(min(bits, key=bits.get)) <= 3


def test_ultimates_has_learned_to_open_in_the_centre():
    match = game_of("ultimate")
    scored = Network(learned.tables_for(match.setup)).scored_moves(
        *position_of(match.position), WIN
    )
    scores = {match.grid.name(cell_of(move)): score for score, move in scored}
    worst, *_, second, best = sorted(scores, key=scores.get)
    assert best == "e5"
    assert scores[best] > scores[second] > 0 > scores[worst]


@pytest.mark.parametrize("match", [game_of("gomoku", "h8 i9 j7"), game_of("ultimate", "e5")])
def test_only_full_strength_needs_the_network_and_can_do_without(monkeypatch, match):
    def scores():
        searches = {level: opponent.search(match, level, Chance(1)) for level in list(Level)[:3]}
        searches["full"] = opponent.analyse(match, Chance(1), 600)
        return {name: finish(search) for name, search in searches.items()}

    with_it = scores()
    monkeypatch.setitem(sys.modules, match.setup.network, None)
    without = scores()
    assert [name for name in with_it if with_it[name] != without[name]] == ["full"]
    assert without["full"].depth > 2


@pytest.mark.parametrize("rule", ["freestyle", "renju"])
@pytest.mark.parametrize(("size", "moves"), [(9, ""), (10, ""), (15, "h1"), (15, "a8")])
def test_with_nothing_worth_answering_it_goes_to_the_middle(rule, size, moves):
    match = game_of("gomoku", moves, size=size, rule=rule)
    played = finish(opponent.search(match, Level.BEST, Chance(1))).best
    advised = finish(opponent.rank(match, 1, 5000)).moves[0].cell
    for cell in (played, advised):
        assert all(3 <= at < size - 3 for at in match.grid.place(cell))
