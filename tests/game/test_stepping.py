"""The searches that the boards step through, against known counts and OpenSpiel's rules."""

import sys
from collections import Counter
from functools import cache
from itertools import pairwise
from math import inf

import pyspiel
import pytest

import inarow
from game.chance import Chance
from game.position import EMPTY
from game.stepping import listings
from game.stepping.folding import folder_for
from game.stepping.listing import watched
from game.stepping.monte_carlo import MonteCarlo, Phase, most_visited
from game.stepping.small_board import NAMES, small_board
from game.stepping.tree_search import Event, State, alpha_beta, minimax, minimax_positions

LISTINGS = listings.MINIMAX, listings.LIMITED, listings.ALPHA_BETA, listings.MONTE_CARLO
ORDERS = range(9), (4, 0, 2, 6, 8, 1, 3, 5, 7), (7, 5, 3, 1, 8, 6, 2, 0, 4)
LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]


def board_after(moves):
    board = small_board(EMPTY * 9, "first")
    for move in moves.split():
        board = board.play(move)
    return board


def state_after(moves):
    state = pyspiel.load_game("tic_tac_toe").new_initial_state()
    for move in moves.split():
        state.apply_action(NAMES.index(move))
    return state


def random_lines(count, shortest):
    """Some of them end the game."""
    chance = Chance(3)
    for number in range(count):
        board, moves = board_after(""), []
        while board.legal and len(moves) < shortest + number % (10 - shortest):
            moves.append(chance.pick(board.legal))
            board = board.play(moves[-1])
        yield " ".join(moves)


def oracle(moves, order=ORDERS[0], prunes=False, depth=None):
    """The value for X and the positions visited, by a negamax with no memory."""
    visited = 0

    def negamax(state, sign, low, high, left):
        nonlocal visited
        visited += 1
        if state.is_terminal():
            return sign * state.returns()[0] * (1 if depth is None else 10)
        if left == 0:
            marks = str(state).replace("\n", "")
            lines = [[marks[int(cell)] for cell in line] for line in LINES]
            return sign * sum(("o" not in line) - ("x" not in line) for line in lines)
        best, legal = -inf, state.legal_actions()
        for cell in (cell for cell in order if cell in legal):
            best = max(best, -negamax(state.child(cell), -sign, -high, -max(low, best), left - 1))
            if prunes and best >= high:
                break
        return best

    sign = (-1) ** len(moves.split())
    return sign * negamax(state_after(moves), sign, -inf, inf, depth or 9), visited


def outcome(search):
    end = search.finish()[-1]
    return end.root.value, end.positions


def test_minimax_visits_the_whole_tree():
    assert outcome(minimax(board_after(""))) == (0, 549_946)
    assert minimax_positions(board_after("")) == 549_946
    first_moves = minimax(board_after("")).finish()[-1].root.children
    assert Counter(one.positions for one in first_moves) == {59_705: 4, 63_905: 4, 55_505: 1}


@pytest.mark.parametrize(("order", "positions"), [(0, 18_297), (1, 7_275), (2, 42_094)])
def test_alpha_beta_from_the_empty_board(order, positions):
    found = outcome(alpha_beta(board_after(""), order))
    assert found == oracle("", ORDERS[order], prunes=True) == (0, positions)


def test_values_and_counts_agree_with_the_oracle():
    lines = ["a3 b2 c3 b3 b1 a2 c2 c1 a1", *random_lines(42, shortest=3)]
    assert {board_after(moves).result for moves in lines} == {None, "first", "second", "draw"}
    for moves in lines:
        board = board_after(moves)
        assert outcome(minimax(board)) == oracle(moves), moves
        for order, cells in enumerate(ORDERS):
            assert outcome(alpha_beta(board, order)) == oracle(moves, cells, True), moves


@pytest.mark.parametrize("depth", [1, 2, 3, 4])
def test_a_search_that_stops_short_counts_open_lines(depth):
    for moves in ("", *random_lines(9, shortest=1)):
        assert outcome(minimax(board_after(moves), depth)) == oracle(moves, depth=depth), moves


@pytest.mark.parametrize("order", range(3))
def test_every_value_that_is_shown_is_true_or_a_true_bound(order):
    names, bounds = listings.MINIMAX.run(), set()
    plain = names["minimax"] = cache(names["minimax"])
    for moves in ("", *random_lines(18, shortest=1)):
        for moment in alpha_beta(board_after(moves), order).finish():
            node = moment.nodes[-1]
            if node.state is State.DONE:
                true = plain(node.board)
                assert (true > node.value) - (true < node.value) in (0, node.bound), moves
                bounds.add(node.bound)
    assert bounds == {-1, 0, 1}


def test_a_cut_comes_when_the_window_shuts_and_what_is_cut_is_never_visited():
    moments = alpha_beta(board_after("")).finish()
    cuts = [moment for moment in moments if moment.event is Event.CUT]
    assert len(cuts) > 8
    for cut in cuts:
        (alpha, beta), children = cut.nodes[-1].window, cut.nodes[-1].children
        left_out = {(*cut.path, at) for at, one in enumerate(children) if one.state is State.CUT}
        assert (alpha >= beta, bool(left_out)) == (True, True)
        assert not left_out & {moment.path for moment in moments}


def test_a_small_tree_is_followed_node_by_node():
    moments = minimax(board_after("a3 b2 c3 b3 b1")).finish()
    events = Counter(moment.event for moment in moments)
    assert (events[Event.FOLD], events[Event.BACK_UP]) == (0, oracle("a3 b2 c3 b3 b1")[1] - 1)
    assert {after.positions - before.positions for before, after in pairwise(moments)} == {0, 1, 2}


def test_a_large_tree_is_worked_out_in_many_slices_and_folds_to_few_steps():
    folder_for.cache_clear()
    search, slices = minimax(board_after(""), 7), 0
    while not search.done:
        search.work()
        slices += 1
    assert (slices > 50, len(search.moments) < 120) == (True, True)


@pytest.mark.parametrize("listing", LISTINGS, ids=lambda listing: listing.function)
def test_a_listing_fits_a_phone(listing):
    lines = listing.text.splitlines()
    assert (max(map(len, lines)) <= 42, len(lines) <= 20) == (True, True)


def test_the_listings_run_as_they_are_on_the_librarys_board():
    for moves in random_lines(12, shortest=4):
        board = inarow.Board("tic-tac-toe", moves=moves)
        search = listings.ALPHA_BETA.run(ORDER=listings.ORDERS[1])["search"]
        assert listings.MINIMAX.run()["minimax"](board) == oracle(moves)[0]
        assert search(board, -inf, inf) == oracle(moves)[0]
        assert listings.LIMITED.run()["minimax"](board, 2) == oracle(moves, depth=2)[0]


def test_monte_carlo_shows_what_its_listing_does_unwatched_on_the_librarys_board():
    names = listings.MONTE_CARLO.run(EXPLORE=0.7, pick=Chance(5).pick)
    root = names["Node"](inarow.Board("tic-tac-toe", moves="b2"))
    for _ in range(250):
        names["one_round"](root)
    shown = MonteCarlo(board_after("b2"), 0.7, 250, 5).finish()[-1].root
    assert {one[1:5] for one in shown.children} == {
        (one.move, True, one.visits, one.wins) for one in root.children
    }


def test_a_followed_round_has_its_four_phases_and_counts_one_game():
    moments = MonteCarlo(board_after(""), 1.4, 1000, 1).finish()
    followed = {moment.round for moment in moments if moment.phase}
    assert followed == {1, 2, 10, 40, 200, 1000}
    for number in followed:
        phases = [one for one in moments if one.round == number and one.phase]
        assert [one.phase for one in phases] == list(Phase)
        assert [one.root.visits for one in phases] == [number - 1] * 3 + [number]
        before, after = phases[2:]
        line = " ".join(one.move for one in (*after.nodes[1:], *after.rollout))
        for_x = (state_after(line).returns()[0] + 1) / 2
        assert state_after(line).is_terminal()
        for depth, (was, now) in enumerate(zip(before.nodes, after.nodes, strict=True)):
            gain = for_x if depth % 2 else 1 - for_x
            assert (now.visits - was.visits, now.wins - was.wins) == (1, gain)


@pytest.mark.parametrize(
    ("moves", "best"),
    [("a3 b2 b3", {"c3"}), ("a3", {"b2"}), ("a3 b2 c1", {"b3", "a2", "c2", "b1"})],
)
def test_the_visits_converge_on_a_move_that_does_not_lose(moves, best):
    board = board_after(moves)
    assert {move for move in board.legal if oracle(f"{moves} {move}", prunes=True)[0] < 1} == best
    for seed in range(3):
        root = MonteCarlo(board, 1.4, 3000, seed).finish()[-1].root
        assert most_visited(root).move in best
        assert sum(one.visits for one in root.children) == 3000


def test_exploring_spreads_the_visits():
    def leaders_visits(explore):
        return most_visited(MonteCarlo(board_after(""), explore, 500, 1).finish()[-1].root).visits

    assert leaders_visits(0) > 400 > leaders_visits(1.4) > leaders_visits(4)


def test_watching_leaves_a_debuggers_tracer_in_place():
    before = sys.gettrace()
    with pytest.raises(ZeroDivisionError):
        watched(lambda: 1 / 0, lambda *_: None)
    assert sys.gettrace() is before
