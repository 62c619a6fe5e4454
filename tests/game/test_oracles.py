"""Our rules against independent implementations."""

from collections import Counter

import pyspiel
import pytest
from renju.check_forbid import ForbidChecker

from game.chance import Chance
from game.grid import Grid
from game.position import Position, empty_cells, marked
from game.rules import renju, ultimate
from game.rules.base import Refusal
from tests.support.games import game_of, names, setup_of

RESULTS = {1: "first", -1: "second", 0: "draw"}


@pytest.mark.parametrize(
    ("setup", "name", "games"),
    [
        (setup_of("tic-tac-toe"), "tic_tac_toe", 1000),
        (setup_of("tic-tac-toe", size="6x4", line=4), "mnk(m=6,n=4,k=4)", 1000),
        (setup_of("tic-tac-toe", size=10, line=6), "mnk(m=10,n=10,k=6)", 200),
        (setup_of("gomoku", size=9), "gomoku(size=9)", 1000),
        (setup_of("gomoku"), "gomoku(size=19)", 100),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_lines_agree_with_open_spiel(setup, name, games):
    game, rules, chance = pyspiel.load_game(name), setup.rules, Chance(1)
    for _ in range(games):
        state, position = game.new_initial_state(), rules.start()
        while not position.over:
            legal = rules.legal(position)
            assert legal == state.legal_actions()
            cell = chance.pick(legal)
            state.apply_action(cell)
            position = rules.play(position, cell)
        assert state.is_terminal()
        assert position.result == RESULTS[state.returns()[0]]


def test_ultimate_agrees_with_open_spiel():
    game, rules, chance = (
        pyspiel.load_game("ultimate_tic_tac_toe"),
        ultimate.UltimateRules(),
        Chance(2),
    )
    for _ in range(1000):
        state, position = game.new_initial_state(), rules.start()
        while not position.over:
            legal = rules.legal(position)
            cell = chance.pick(legal)
            board = ultimate.board_of(cell)
            if ultimate.dictated_board(position) is None:
                assert state.legal_actions() == sorted({*map(ultimate.board_of, legal)})
                state.apply_action(board)
            here = [ultimate.spot_of(one) for one in legal if ultimate.board_of(one) == board]
            assert state.legal_actions() == here
            state.apply_action(ultimate.spot_of(cell))
            position = rules.play(position, cell)
        assert state.is_terminal()
        assert position.result == RESULTS[state.returns()[0]]


def test_forbidden_points_agree_with_renju():
    grid, chance, seen = Grid(15, 15), Chance(3), Counter()
    for _ in range(500):
        left, top = chance.pick(range(7)), chance.pick(range(7))
        patch = [grid.cell(left + x, top + y) for x in range(9) for y in range(9)]
        cells = "." * grid.size
        for mark in "X" * chance.pick(range(10, 30)) + "O" * 6:
            cells = marked(cells, chance.pick(patch), mark)
        theirs = [[".XO".index(cells[grid.cell(x, y)]) for y in range(15)] for x in range(15)]
        # Its `get_foul_type` is these two calls, and would read the board anew for every point.
        fouls, checker = renju.fouls(grid, cells), ForbidChecker(theirs, 0, 0)
        for cell in set(patch) & set(empty_cells(cells)):
            assert (cell in fouls) == bool(checker.foulr(*grid.place(cell), 0)), (cells, cell)
        seen.update(fouls.values())
    assert (
        min(seen[why] for why in (Refusal.DOUBLE_THREE, Refusal.DOUBLE_FOUR, Refusal.OVERLINE)) > 50
    )


@pytest.mark.parametrize(
    ("black", "cell", "why"),
    [
        ("g8 i8 h7 h9", "h8", Refusal.DOUBLE_THREE),
        ("e8 f8 g8 h5 h6 h7", "h8", Refusal.DOUBLE_FOUR),
        ("e8 g8 i8 k8", "h8", Refusal.DOUBLE_FOUR),
        ("e8 f8 g8 i8 j8", "h8", Refusal.OVERLINE),
        ("e8 f8 g8 h7 h9", "h8", None),
        ("d8 e8 f8 g8 h7 h9 g7 i9", "h8", None),
    ],
)
def test_fouls_say_why(black, cell, why):
    white = ["a1", "c1", "e1", "g1", "i1", "k1", "m1", "o1"]
    moves = " ".join(f"{b} {w}" for b, w in zip(black.split(), white, strict=False))
    match = game_of("gomoku", moves, size=15, rule="renju")
    assert match.refusal(match.grid.find(cell)) == why


def test_the_second_player_wins_renju_with_an_overline():
    match = game_of("gomoku", "a1 c8 c1 d8 e1 e8 g1 g8 i1 h8 k1 f8", size=15, rule="renju")
    assert match.position.result == "second"
    assert names(match, match.position.line) == ["c8", "d8", "e8", "f8", "g8", "h8"]


def test_only_forbidden_points_left_is_a_draw():
    rows = ["XXX.XXOO.", *(["OOXXOOXXO", "XXOOXXOOX"] * 4)]
    cells = marked("".join(rows), 80, "O")
    rules = setup_of("gomoku", size=9, rule="renju").rules
    before = Position(cells)
    assert before.to_move == "O"
    after = rules.play(before, 8)
    assert (after.cells.count("."), after.result) == (1, "draw")
