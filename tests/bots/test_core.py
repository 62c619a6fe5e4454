"""Questions, answers and contests, with the runner in this process as it is in the lab's worker."""

import json
import sys
from contextlib import nullcontext
from traceback import StackSummary

import pytest

from app.bots.asking import LOADING_MS, LONGEST_MS, Answer, Bot, Fault, Question, move_from
from app.bots.caller import GRACE_MS, Caller
from app.bots.contest import Contest, different_games, score_of
from app.text.wording import Wording
from game.match import Match
from game.score import Score
from game.search.findings import Level
from game.setup import CLASSIC, Setup
from game.side import Side
from inarow.bots import guard
from inarow.bots.runner import Runner

EMPTY = Match.of(CLASSIC)
COUNTS = """\
asked = 0
print("loaded")
def choose(board):
    global asked
    asked += 1
    return asked / (2 - len(board.moves))
"""


@pytest.fixture
def seat(monkeypatch):
    """Gives a function that puts a question to these contestants."""
    monkeypatch.setattr(sys, "stdin", sys.stdin)
    depth, runner = sys.getrecursionlimit(), Runner(lambda _: nullcontext())

    def seat(*players):
        seats = [one if isinstance(one, Level) else Bot("bot.py", one) for one in players]
        caller = Caller(seats, LONGEST_MS)
        return lambda *asked: caller.hear(runner.reply(caller.call(Question(*asked)).request))

    yield seat
    runner.close()
    sys.setrecursionlimit(depth)


def said(trouble, language="en"):
    return Wording(language).say(trouble.of("Ada"))


def test_a_bot_keeps_its_variables_until_it_fails(seat):
    ask, one = seat(COUNTS), EMPTY.play(0)
    answers = [ask(match) for match in (one, one, one.play(1), one)]
    assert [answer.value for answer in answers] == [1, 2, None, 1]
    assert [answer.output for answer in answers] == ["loaded\n", "", "", "loaded\n"]
    assert said(answers[2].trouble) == "Ada raised ZeroDivisionError: division by zero (line 6)."


def test_two_seats_share_no_variable(seat):
    ask = seat(COUNTS, COUNTS)
    assert [ask(EMPTY.play(0), number).value for number in (0, 0, 1)] == [1, 2, 1]


def test_the_board_is_the_questions_and_plays_are_counted(seat):
    ask = seat("def look(board):\n return repr([board.play(c) for c in board.legal[:3]][0].undo())")
    setup = Setup.of("gomoku").with_options({"size": "9", "rule": "renju"})
    answer = ask(Match.of(setup).after((0, 1)), 0, "look")
    assert answer.value == "Board('gomoku', size=9, rule='renju', moves='a9 b9')"
    assert answer.plays == 3


def test_a_level_answers_through_the_runner(seat):
    assert seat(Level.BEST)(EMPTY.after((0, 3, 1, 4))).value == "c3"


def test_a_traceback_holds_only_the_bots_own_lines(seat):
    source = "def choose(board):\n    return look(board)\ndef look(board):\n    board.play('z9')"
    trouble = seat(source)(EMPTY).trouble
    places = [line for line in trouble.traceback.splitlines() if "File" in line]
    assert places == ['  File "bot.py", line 2, in choose', '  File "bot.py", line 4, in look']
    assert (trouble.line, "board.play('z9')" in trouble.traceback) == (4, True)


@pytest.mark.parametrize(
    ("source", "lines", "shown"),
    [
        ("def choose(board):\n    choose(board)", {2}, "Previous line repeated"),
        ("def choose(board):\n    b(board)\ndef b(board):\n    choose(board)", {2, 4}, "4, in b"),
    ],
    ids=["itself", "each-other"],
)
def test_a_runaway_recursion_is_reported_with_one_look_at_each_line(
    seat, monkeypatch, source, lines, shown
):
    formatted, format_one = [], StackSummary.format_frame_summary

    def counted(stack, frame, **options):
        formatted.append(frame.lineno)
        return format_one(stack, frame, **options)

    monkeypatch.setattr(StackSummary, "format_frame_summary", counted)
    assert shown in seat(source)(EMPTY).trouble.traceback
    assert sorted(formatted) == sorted(lines)


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("return 'a3'", "made an illegal move, a3: it is taken"),
        ("return 'd1'", "returned 'd1', which is not a cell from board.legal"),
        ("return 'None'", "returned 'None', which is not a cell from board.legal"),
        ("return board", "returned a whole board, which is not a cell from board.legal"),
        ("return 4", "returned 4, which is not a cell from board.legal"),
        ("return ['b2']", "returned ['b2'], which is not a cell from board.legal"),
        ("board.legal[0]", "returned None instead of a cell, so a return may be missing"),
        ("raise SystemExit", "called exit() instead of returning a cell"),
        ("return input()", "asked for input(), but nobody can type to a bot"),
        ("raise EOFError('short')", "raised EOFError: short"),
        ("return (", "raised SyntaxError: '(' was never closed"),
        ("return choose(board)", "recursed too deep: the limit is 1,000 calls"),
        ("print('x' * 20_000)", "printed more than 20,000 characters in one move"),
    ],
)
def test_each_mistake_is_a_sentence_with_its_line(seat, body, reason):
    match = EMPTY.play(0)
    answer = seat(f"def choose(board):\n    pass\n    {body}")(match)
    assert said(move_from(answer, match)) == f"Ada {reason} (line 3)."


def test_catching_what_stops_a_flood_does_not_help(seat):
    source = "def choose(board):\n try: print('x' * 10**6)\n except: pass\n return 'b2'"
    answer = seat(source)(EMPTY)
    assert (answer.trouble.fault, answer.output) == (Fault.OUTPUT, "x" * 20_000)


def test_a_bot_stopped_on_the_very_tick_of_a_coarse_clock_ran_out_of_time(monkeypatch):
    def stopped():
        raise KeyboardInterrupt

    def fault_from(start_ms):
        ticks = iter((start_ms / 1000, (start_ms + 2000) / 1000))
        monkeypatch.setattr(guard, "perf_counter", lambda: next(ticks))
        return guard.attempt(stopped, "bot.py", 2000, lambda _: nullcontext()).trouble.fault

    assert set(map(fault_from, range(14_000, 15_000, 7))) == {Fault.TIME}


def test_a_cell_may_be_in_capitals_and_among_spaces():
    assert move_from(Answer(" B2\n", "' B2\\n'"), EMPTY) == 4


@pytest.mark.parametrize(
    ("fault", "figure"),
    [(Fault.TIME, "1,234"), (Fault.MEMORY, "256"), (Fault.RECURSION, "1,000")],
)
@pytest.mark.parametrize("language", ["en", "ko"])
def test_giving_up_names_the_limit(fault, figure, language):
    assert figure in said(Caller([], 1234).gave_up(fault).trouble, language)


def test_loading_has_its_own_time_and_is_repeated_after_giving_up():
    caller, question = Caller([Bot("bot.py", "")], 100), Question(EMPTY)
    assert caller.call(question).patience_ms == 100 + GRACE_MS + LOADING_MS
    assert caller.call(question).patience_ms == 100 + GRACE_MS
    assert caller.loading(question) is None
    assert caller.gave_up(Fault.TIME).trouble.fault is Fault.TIME
    assert "bot" in json.loads(caller.loading(question).request)
    assert caller.gave_up(Fault.TIME).trouble[:2] == (Fault.LOADING, "10,000")


@pytest.mark.parametrize(
    "reply",
    ["", "7", "[]", "[" * 10**5, '[0, "", "", 0, 0, ["new", "", "", 1], 1]'],
    ids=lambda reply: reply[:20],
)
def test_a_garbled_reply_is_a_crash(reply):
    assert Caller([], 100).hear(reply).trouble.fault is Fault.CRASH


def played(contest, choose):
    interview, answer = contest.interview(), None
    while True:
        try:
            question = interview.send(answer)
        except StopIteration:
            return contest.played
        cell = choose(question)
        answer = Answer(cell, repr(cell))


def first_cell(question):
    return question.match.grid.name(question.match.legal()[0])


def test_the_seats_take_turns_to_start():
    games = played(Contest(EMPTY, 3, seed=1), first_cell)
    assert [game.side for game in games] == [Side.FIRST, Side.SECOND, Side.FIRST]
    assert (score_of(games), different_games(games)) == ((2, 0, 1), 2)


@pytest.mark.parametrize(("failing", "score"), [(0, (0, 0, 2)), (1, (2, 0, 0))])
def test_a_forfeit_counts_against_whoever_failed(failing, score):
    games = played(Contest(EMPTY, 2, 1), lambda one: None if one.seat == failing else "b2")
    assert score_of(games) == score


def test_each_random_opening_is_played_from_both_sides():
    contest = Contest(Match.of(Setup.of("gomoku")), 6, seed=1, random_moves=4)
    openings = [game.match.moves for game in played(contest, lambda _: None)]
    assert openings[::2] == openings[1::2]
    assert (len(set(openings)), set(map(len, openings))) == (3, {4})
    assert all(7 <= at <= 11 for moves in openings for cell in moves for at in divmod(cell, 19))


def test_a_random_opening_never_ends_the_game():
    games = played(Contest(EMPTY, 40, seed=1, random_moves=20), lambda _: None)
    assert not any(game.match.position.over for game in games)


@pytest.mark.parametrize(
    ("score", "interval"),
    [
        (Score(81, 0, 182), (0.2553, 0.3662)),
        (Score(0, 0, 20), (0, 0.1611)),
        (Score(3, 4, 1), (0.3057, 0.8632)),
    ],
)
def test_the_interval_is_wilsons(score, interval):
    """The values are SciPy's, from `binomtest(points, games).proportion_ci(method="wilson")`."""
    assert score.interval == pytest.approx(interval, abs=1e-4)
