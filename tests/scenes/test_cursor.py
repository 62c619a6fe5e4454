"""On nine boards, the keyboard's cursor follows the play."""

import pytest

from game.rules.ultimate import board_of
from tests.support.rig import Rig
from tests.support.ultimate_games import DRAW, first

both = pytest.mark.parametrize("board", ["nested", "ultimate"])
GAME = (
    "f5 i6 g9 c8 h6 e8 e5 f4 i3 h7 e1 f2 i4 i1 g1 c2 g5 "
    "c6 g7 c3 h9 d7 a2 c4 h2 f6 g8 b5 d5 c5 g6 b9 f8 i5 g4"
)


def focused(board, **options):
    rig = Rig(board, **{"opponent": "none", "autoplay": "off"} | options)
    rig.send("focus", True)
    return rig


def cursor(rig):
    return rig.table.match.grid.name(rig.page["cursor"])


def walk_to(rig, name):
    """The arrow presses that it took."""
    grid = rig.table.match.grid
    (column, row), (to_column, to_row) = map(grid.place, (rig.page["cursor"], grid.find(name)))
    across = ["ArrowRight"] * (to_column - column) + ["ArrowLeft"] * (column - to_column)
    down = ["ArrowDown"] * (to_row - row) + ["ArrowUp"] * (row - to_row)
    rig.keys(*across, *down)
    return len(across + down)


@both
def test_a_move_in_a_dictated_board_is_two_presses_away_at_most(board):
    rig, total = focused(board), 0
    for name in GAME.split():
        dictated = rig.scene.view.facts.dictated_board is not None
        presses = walk_to(rig, name)
        assert presses <= 2 or not dictated
        total += presses
        rig.keys("Enter")
    assert (rig.moves, total) == (GAME, 46)


@both
def test_it_goes_to_the_board_in_play_on_loading_on_focus_and_after_an_undo(board):
    rig = focused(board, moves="d6 a7")
    assert cursor(rig) == "b2"
    walk_to(rig, "i9")
    rig.send("blur")
    rig.send("focus", True)
    assert cursor(rig) == "b2"
    rig.act("undo" if board == "ultimate" else "back")
    assert cursor(rig) == "b8"


@both
def test_arrows_still_reach_every_cell(board):
    rig = focused(board, moves="d6")
    for name in map(rig.table.match.grid.name, range(81)):
        walk_to(rig, name)
        rig.tick()
        assert cursor(rig) == name


@both
def test_on_a_free_choice_it_leaves_a_closed_board_for_an_open_one(board):
    rig = focused(board, moves=first(33, DRAW))
    walk_to(rig, "a9")
    rig.keys("Enter")
    assert board_of(rig.page["cursor"]) in rig.scene.view.facts.playable_boards
    assert cursor(rig) == "e8"


@both
def test_it_waits_for_the_computer_so_a_second_press_plays_nothing(board):
    rig = Rig(board, autoplay="off", seed=1)
    rig.send("focus", True)
    rig.keys("ArrowLeft", "Enter", "Enter")
    assert cursor(rig) == "d5"
    rig.until(lambda: rig.scene.view.computer_moved)
    rig.wait(1000)
    assert len(rig.table.match.moves) == 2
    assert board_of(rig.page["cursor"]) == rig.scene.view.facts.dictated_board


@pytest.mark.parametrize("board", ["tic-tac-toe", "gomoku"])
def test_on_one_board_it_stays_where_it_played(board):
    rig = focused(board)
    rig.keys("ArrowUp", "Enter")
    assert cursor(rig) == rig.moves
