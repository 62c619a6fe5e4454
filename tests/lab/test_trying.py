"""Playing a bot, stepping it, matches and exercises."""

import pytest

from app.bots.exercises import EXERCISES
from app.lab.programs import GAMES
from app.lab.transcript import MOST_CHARACTERS
from game.score import Score
from tests.bots.sitting import SOLUTIONS, source_in
from tests.lab.rig import LIBRARY, LabRig

FIRST_CELL = "def choose(board):\n    return board.legal[0]\n"
BROKEN = (
    "def helper():\n    return 1 / 0\n\ndef choose(board):\n    print('hm')\n    return helper()\n"
)
COUNTING = (
    "n = 0\ndef choose(board):\n    global n\n    n += 1\n    print(f'call {n}')\n"
    "    return board.legal[0]\n"
)


def lab_with(source):
    return LabRig().type(source)


def test_a_game_against_the_bot_from_either_side():
    lab = lab_with(FIRST_CELL).click("b2")
    assert lab.moves == "b2 a3"
    assert "my_bot.py chose a3" in lab.report
    assert lab.click("b1", "c1").moves == "b2 a3 b1 b3 c1 c3"
    assert "my_bot.py wins." in lab.report
    assert lab.click("a1").press("Undo").moves == "b2 a3 b1 b3"
    assert lab.act("set:side", "second").moves == "a3"
    assert "aria-disabled" in lab.buttons()["Undo"]
    assert lab.click("b3").press("New game").moves == "a3"


@pytest.mark.parametrize("game", GAMES)
def test_the_bot_is_handed_the_game_that_was_chosen(game):
    source = "def choose(b):\n    print(b.game, b.size, b.rule)\n    return b.legal[-1]\n"
    lab, setup = lab_with(source).act("set:game", game).act("mode:step"), GAMES[game]
    lab.act("run")
    assert (lab.match.setup, len(lab.match.moves)) == (setup, 1)
    assert f"{setup.game} {tuple(setup.grid)} {setup.rule}" in lab.text("log")
    assert lab.reloaded().match.setup == setup


def test_nobody_moves_for_a_bot_that_is_thinking():
    lab = lab_with(FIRST_CELL)
    lab.answers_at_once = False
    lab.click("b2", "a1").send("key", "ArrowLeft").send("key", "Enter").send("activate", 8)
    assert (lab.moves, lab.report) == ("b2", "my_bot.py is thinking…")
    lab.act("run").act("new-game").answer(2)
    assert (lab.moves, lab.call) == ("b2 a3", None)


def test_an_error_shows_its_line_until_the_code_changes_and_the_game_can_go_on():
    lab = lab_with(BROKEN).click("b2")
    assert "raised ZeroDivisionError: division by zero (line 2). That forfeits" in lab.report
    assert 'hm Traceback (most recent call last):\n  File "my_bot.py", line 6' in lab.text("log")
    assert lab.press("Go to line 2").effects[-1] == ["goToLine", 2]
    assert (lab.line_at_fault, lab.click("a1").moves) == (2, "b2")
    lab.type(FIRST_CELL)
    assert (lab.line_at_fault, "Go to line 2" in lab.buttons()) == (None, False)
    assert lab.press("Ask the bot").moves == "b2 a3"


def test_play_runs_the_file_at_once_even_when_the_person_starts():
    lab = lab_with("def choose(board)\n").press("Play the bot")
    assert ("SyntaxError" in lab.report, "forfeits" in lab.report) == (True, False)
    lab.type("print('loading')\n" + FIRST_CELL).press("Play the bot")
    assert lab.report.startswith("my_bot.py is ready. Your move")
    assert (lab.click("b2").moves, lab.text("log").count("loading")) == ("b2 a3", 1)


def test_after_a_forfeit_the_main_button_asks_the_mended_code_and_the_old_error_goes():
    lab = lab_with(BROKEN).click("b2").type(FIRST_CELL).act("run")
    assert (lab.moves, "ZeroDivisionError" in lab.text("log")) == ("b2 a3", False)
    assert lab.type(BROKEN).click("b1").press("New game").moves == ""


@pytest.mark.parametrize("end", [("action", "stop", ""), ("gave-up", "time")])
def test_what_a_hanging_bot_has_printed_shows_and_is_kept(end):
    lab = lab_with(FIRST_CELL)
    lab.answers_at_once = False
    lab.click("b2").answer()
    assert "my_bot.py, after b2 so far" in lab.send("printed", "so far\n").text("log")
    assert lab.send(*end).text("log").count("so far") == 1


def test_an_example_opponent_plays_the_game_and_within_the_limit():
    lab = lab_with(FIRST_CELL).act("mode:match").act("set:opponent", "example:minimax")
    bench = lab.act("set:game", "ultimate").act("set:ms", 500).lab.bench
    assert (bench.terms.opponent, "example:minimax" in bench.opponents()) == ("easy", False)
    for name in ("alpha-beta", "monte-carlo"):
        names = {}
        exec(bench.opponents()[f"example:{name}"][1].source, names)
        assert names["SECONDS"] == 0.25


def test_an_opponent_from_a_link_is_marked_until_it_has_been_run():
    lab = LabRig(lab_with(FIRST_CELL).link()).press("New", "Random").act("mode:match")
    assert "my_bot.py (from a link, not run yet)" in lab.text("match-terms")


def test_an_illegal_move_points_at_its_return():
    lab = lab_with("def choose(board):\n    return 'b2'\n").click("b2")
    assert ("illegal move" in lab.report, lab.line_at_fault) == (True, 2)


def test_a_bot_keeps_its_variables_until_it_changes_or_a_game_starts():
    lab = lab_with(COUNTING).click("b2", "b1")
    assert "call 2" in lab.text("log")
    assert "call 2" not in lab.press("New game").click("b2").text("log")
    assert "call 2" not in lab.type(COUNTING + "\n").click("b1").text("log")


def test_stop_ends_the_worker_and_the_next_run_loads_the_bot_again():
    lab = lab_with(FIRST_CELL)
    lab.answers_at_once = False
    lab.click("b2").answer()
    lab.press("Stop").act("stop")
    assert (lab.restarts, lab.call, lab.report, lab.code) == (2, None, "Stopped.", FIRST_CELL)
    lab.answers_at_once = True
    assert lab.press("Ask the bot").moves == "b2 a3"


@pytest.mark.parametrize(
    "change", [("take-back", ""), ("set:game", "ultimate"), ("file:blank", "")]
)
def test_a_move_that_was_asked_for_never_lands_on_another_position(change):
    lab = lab_with(FIRST_CELL)
    lab.answers_at_once = False
    lab.click("b2").act(*change)
    assert (lab.moves, lab.call, "Stop" in lab.buttons()) == ("", None, False)


@pytest.mark.parametrize(
    ("event", "said"),
    [
        (("gave-up", "time"), "took more than its 500 ms"),
        (("gave-up", "recursion"), "recursed too deep"),
        (("reply", "[" * 100_000), "brought its Python to a halt"),
        (("reply", '["b2", "", "", NaN, 0, null, null]'), "brought its Python to a halt"),
        (("no-python", "unreachable", "worker.bin"), "worker.bin could not be downloaded"),
        (("no-python", "blocked", ""), "blocks its worker"),
    ],
    ids=["time", "recursion", "nested", "nan", "unreachable", "blocked"],
)
def test_a_worker_that_gives_no_answer(event, said):
    lab = lab_with(FIRST_CELL).act("set:ms", 500).act("mode:step")
    lab.answers_at_once = False
    lab.act("run").answer()
    lab.call, lab.answers_at_once = None, True
    assert said in lab.send(*event).report
    assert lab.act("run").moves == "a3"


def test_stepping_a_position_that_is_tapped_or_typed():
    lab = lab_with(LIBRARY.examples["win-or-block"]).act("mode:step").click("a1", "b2", "b1")
    assert lab.calls == 0
    assert lab.act("run").moves == "a1 b2 b1 c1"
    assert "after trying 6 moves" in lab.report
    assert lab.act("moves", "A3, b2 b2").moves == "a1 b2 b1 c1"
    assert "b2" in lab.text("refusal")
    assert lab.act("moves", "A3, b2").press("Undo").moves == "a3"
    assert lab.act("mode:play").moves == ""
    assert lab.act("mode:step").press("Clear").moves == ""


def test_output_is_text_and_only_the_latest_is_kept():
    source = "def choose(b):\n    print('<b>{x}' * 3000, len(b.moves))\n    return b.legal[0]\n"
    log = lab_with(source).act("mode:step").act("run").act("run").act("run").text("log")
    assert ("<b>{x} 2" in log, "<b>{x} 0" in log, "dropped" in log) == (True, False, True)
    assert len(log) < MOST_CHARACTERS


def test_a_match_has_a_score_and_a_lost_game_is_one_press_from_its_review():
    lab = lab_with(FIRST_CELL).act("mode:match").act("set:opponent", "example:minimax")
    lab.act("set:games", 10).press("Run the match")
    low, high = Score(0, 0, 10).interval
    assert f"0% Won 0, drawn 0, lost 10. The 95% interval is {low:.0%} to {high:.0%}" in lab.report
    lab.press("Review game 2")
    assert "my_bot.py played O, and lost to Minimax." in lab.text("review")
    assert (lab.match.position.winner, "Better was" in lab.text("mistakes")) == ("X", True)
    whole = lab.moves
    assert lab.press("Earlier").click("c1", "b1").moves == whole[:-3]
    before = lab.press("Show").moves
    assert lab.press("Try again from here").moves == before
    assert len(lab.act("run").moves) == len(before) + 3
    assert lab.act("mode:match").moves == whole
    lab.press("Back to the match", "Review game 2", "Step from this position")
    assert (lab.moves, lab.match.position.to_move) == (whole[:-6], "O")
    lab.act("mode:match")
    assert "Review game 10" in lab.press("Back to the match").buttons()


def test_a_match_between_two_own_bots_names_who_forfeits_and_warns_of_repeats():
    lab = lab_with(BROKEN).act("file:blank").type(FIRST_CELL).act("mode:match")
    lab.act("set:games", 10).act("set:opponent", f"own:{lab.bots['my_bot.py']}").press(
        "Run the match"
    )
    assert "Won 10, drawn 0, lost 0" in lab.report
    assert "Only 2 of the games differ" in lab.report
    assert "10 forfeits: my_bot.py raised ZeroDivisionError" in lab.text("refusal")
    assert (lab.text("log").count("Traceback"), lab.line_at_fault) == (1, None)
    assert "differ" not in lab.act("set:random-moves", 4).press("Run the match").report
    lab.open("my_bot.py").press("Delete", "Run the match")
    assert "my_bot_2.py against Easy" in lab.text("progress")


def test_a_match_shows_its_progress_outlasts_edits_and_other_tabs_and_can_be_stopped():
    lab = lab_with(FIRST_CELL).act("mode:match")
    lab.answers_at_once = False
    lab.press("Run the match").type(BROKEN).answer(30)
    assert "0 of 20 games" in lab.text("progress"), "replies come too fast to show each"
    assert lab.update.wake_in_ms is not None
    played = len(lab.lab.bench.fixture.contest.played)
    assert f"{played} of 20 games" in lab.wait(250).text("progress")
    assert "still running under “Match”" in lab.act("mode:play").click("b2").report
    assert lab.press("Stop").moves == ""
    assert lab.act("mode:match").report.count("Stopped.") == 1
    assert (played > 2, lab.text("refusal")) == (True, "")


@pytest.mark.parametrize("name", EXERCISES)
def test_an_exercise_opens_from_a_link_and_its_starter_fails_on_the_board(name):
    lab = LabRig({"exercise": name})
    assert (lab.code, lab.calls) == (LIBRARY.starters[name], 0)
    if name == "never-lose":
        lab.type(FIRST_CELL)  # The starter's fault is that it is slow.
    lab.press("Check")
    verdict = lab.lab.bench.trial.verdict
    assert (verdict.passed, lab.match) == (False, verdict.match)
    assert "`" not in lab.report


def test_a_wrong_move_is_starred_and_can_be_stepped():
    lab = LabRig({"exercise": "never-lose"}).type(FIRST_CELL).press("Check")
    assert (lab.moves, lab.page["status"].live) == ("a3", "O to move. A right move is b2.")
    assert lab.press("Step from this position").act("run").moves == "a3 b3"
    assert "right move" not in lab.page["status"].live


def test_a_pass_and_the_work_on_an_exercise_are_kept():
    solution = source_in(SOLUTIONS, "minimax")
    lab = LabRig({"exercise": "minimax"}).type(solution).press("Check")
    assert lab.report.startswith("Passed Right in all")
    assert lab.press("1. Count the games").report == ""
    again = lab.other_tab({"exercise": "minimax"})
    assert (again.code, len(again.bots)) == (solution, 2)
    assert "2. Minimax Passed" in again.buttons()
    assert again.press("Delete").reloaded({"exercise": "minimax"}).code != solution


@pytest.mark.parametrize("name", EXERCISES)
def test_work_that_is_handed_in_can_be_checked_and_leaves_the_teachers_own_alone(name):
    pupil = LabRig({"exercise": name})
    pupil.type("# Ada\n" + pupil.code)
    linked = LabRig(pupil.link())
    teacher = LabRig({"exercise": name}).send("file", "open", "ada.py", pupil.code.encode())
    for lab in (linked, teacher):
        assert ("Check" in lab.buttons(), lab.code, lab.calls) == (True, pupil.code, 0)
        assert lab.match.setup == EXERCISES[name].setup
        assert lab.lab.shelf.current.exercise == name
        assert lab.reloaded({"exercise": name}).code == LIBRARY.starters[name]


def test_any_file_can_be_checked_and_a_pass_is_shown_only_beside_the_file_that_earned_it():
    lab = lab_with(source_in(SOLUTIONS, "minimax")).act("mode:exercise")
    assert "2. Minimax Passed" in lab.act("set:exercise", "minimax").press("Check").buttons()
    lab.press("Start again in a new file", "Start again in a new file")
    assert (list(lab.bots), lab.code) == (
        ["my_bot.py", "my_minimax.py"],
        LIBRARY.starters["minimax"],
    )
    assert "2. Minimax" in lab.buttons()
    assert "2. Minimax Passed" in lab.open("my_bot.py").buttons()
    assert "2. Minimax" in lab.type(BROKEN).press("Check").buttons()


def test_the_language_and_the_look_outlast_a_change_of_board():
    lab = LabRig().send("language", "ko").send("look", '{"theme": "light", "ui": "bare"}')
    view = lab.act("set:game", "gomoku").lab.director.scene.view
    assert (lab.page["language"], "대국" in lab.buttons()) == ("ko", True)
    assert (lab.lab.easel.stage.page.environment.theme, view.gauges) == ("light", True)
    assert "대국" in LabRig({"lang": "ko"}).buttons()
