"""What a compact or a bare board offers, in each state that it can be in."""

import json

import pytest

from app.catalogue import BOARDS
from game.puzzles import puzzles_of
from stage.environment import Environment
from tests.support.rig import Rig, text_of

WON = "a1 b1 a2 b2 a3"
ROW = ["Hint", "Undo", "Restart"]
each_ui = pytest.mark.parametrize("ui", ["compact", "bare"])


def slim(ui, board="tic-tac-toe", **options):
    return Rig(board, Environment(ui=ui, controls=True), **options)


def buttons(rig):
    return [text_of(one) for one in rig.shown("button")]


@pytest.mark.parametrize("board", BOARDS)
def test_compact_has_one_row_and_bare_has_none(board):
    compact, bare = slim("compact", board), slim("bare", board)
    own = ["Step back", "Step forward"] if BOARDS[board].steps else ["Back"]
    assert buttons(compact) == (ROW if BOARDS[board].is_game else [*own, "Reset"])
    assert buttons(bare) == []
    for rig in compact, bare:
        assert (rig.page["scoreboard"], rig.page["button"]) == ([], ("pause", "Pause"))


@pytest.mark.parametrize(("ui", "ticks"), [("full", True), ("compact", False), ("bare", False)])
def test_only_a_clock_that_shows_wakes_the_board(ui, ticks):
    rig = slim(ui, opponent="none")
    rig.click("b2")
    rig.wait(3000)
    assert (rig.update.wake_in_ms is not None) == ticks


@each_ui
def test_another_game_can_be_started_during_a_game_and_after_it(ui):
    rig = slim(ui, opponent="none")
    rig.click("a1", "b1")
    assert rig.press("Restart").moves == ""
    assert rig.notices == ""
    rig.click(*WON.split())
    assert buttons(rig) == ["Play again", *ROW * (ui == "compact")]
    assert rig.press("Play again").moves == ""


def test_a_bare_showcase_board_can_be_reset_once_it_is_played():
    rig = slim("bare", "heat", opponent="none")
    rig.click("b2")
    assert rig.press("Reset").moves == ""
    assert buttons(rig) == []


@each_ui
def test_a_move_is_sent_by_link_even_if_the_browser_will_not_copy(ui):
    rig = slim(ui, opponent="link")
    rig.click("b2")
    rig.press("Send your move")
    copied = rig.effects[-1][1]
    assert "moves=b2" in copied
    rig.act("handed-over", "refused")
    assert [one[1]["value"] for one in rig.shown("input")] == [copied]


@each_ui
def test_a_solved_puzzle_leads_to_the_next(ui):
    puzzle = puzzles_of("tic-tac-toe")[0]
    rig = slim(ui, puzzle=puzzle.number)
    for _ in range(rig.view.puzzle.moves_to_win):
        rig.act("hint")
        rig.until(lambda: rig.scene.view.advice and rig.scene.view.advice.hint is not None)
        rig.click(rig.table.match.grid.name(rig.scene.view.advice.hint))
        rig.wait(3000)
    assert rig.press("Next puzzle").view.puzzle.number != puzzle.number


@each_ui
def test_a_game_left_on_the_computers_turn_can_go_on(ui):
    rig = slim("full", moves="b2 a1")
    rig.act("step:-1")
    rig.send("look", json.dumps({"ui": ui}))
    rig.press("Play on from here").wait(3000)
    assert len(rig.table.match.moves) == 2


@each_ui
@pytest.mark.parametrize(
    ("board", "action"), [("tic-tac-toe", "lens:heat"), ("ultimate", "practise")]
)
def test_a_lens_or_a_practice_can_be_left(ui, board, action):
    rig = slim("full", board)
    rig.act(action)
    rig.send("look", json.dumps({"ui": ui}))
    assert "My game" not in buttons(rig.press("My game"))


@each_ui
def test_a_bad_option_is_still_told(ui):
    assert "99" in slim(ui, "gomoku", size=99).notices


def test_recoloured_stones_are_not_called_red_and_blue():
    rig = Rig("gomoku", Environment(colours={"first": "#00aa00"}), moves="h8 i9")
    assert (rig.status, rig.cell_name("i9")[:8]) == ("Solid to move.", "i9, Ring")
    rig.send("look", json.dumps({"colours": {}}))
    assert rig.status == "Red to move."
