import random
import runpy
from itertools import count

import pytest

from app.bots.contest import Contest, score_of
from app.bots.exercises import EXERCISES, never_lose
from game.match import Match
from game.setup import CLASSIC, Setup
from inarow import Board
from tests.bots.sitting import EXAMPLES, STARTERS, sit, source_in

SEARCHING = ["alpha_beta", "monte_carlo"]
FOR_ANY_GAME = ["random_move", "win_or_block", *SEARCHING]


def example(name, looks=1):
    """Its clock runs out when it has been looked at that many times, on any machine."""
    clock = f"perf_counter = __import__('itertools').count(0, 0.5 / {looks}).__next__"
    changes = {"from time import perf_counter": clock} if name in SEARCHING else {}
    return source_in(EXAMPLES, name, changes)


def chooser(source):
    random.seed(1)
    exec(source, names := {})
    return names["choose"]


def played(setup, games, *sources):
    contest = Contest(Match.of(setup), games, seed=1)
    sit(contest.interview(), *sources)
    assert [game.forfeit for game in contest.played] == [None] * games
    return score_of(contest.played)


@pytest.mark.parametrize("folder", [EXAMPLES, STARTERS], ids=lambda folder: folder.name)
def test_lines_fit_a_narrow_editor(folder):
    lines = [line for file in folder.glob("*.py") for line in file.read_text("utf-8").splitlines()]
    assert 60 < max(map(len, lines)) <= 72


@pytest.mark.parametrize("name", FOR_ANY_GAME)
@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("tic-tac-toe", {}),
        ("tic-tac-toe", {"size": "10x3", "line": "6"}),
        ("ultimate", {}),
        ("gomoku", {"size": "9", "rule": "renju"}),
        ("gomoku", {"size": "10", "rule": "standard"}),
    ],
)
def test_an_example_plays_any_game_to_its_end_with_no_time_to_think(name, game, options):
    played(Setup.of(game).with_options(options), 2, example(name), example("win_or_block"))


@pytest.mark.parametrize("name", SEARCHING)
def test_a_search_looks_at_the_clock_after_every_move_that_it_tries(name, monkeypatch):
    choose, ticks, tried = runpy.run_path(EXAMPLES / f"{name}.py")["choose"], count(), []
    board, play = Board("gomoku", rule="renju", moves="j10 k11 i9 h8"), Board.play
    monkeypatch.setitem(choose.__globals__, "perf_counter", lambda: next(ticks) / 100)
    monkeypatch.setattr(Board, "play", lambda *args: tried.append(args) or play(*args))
    assert choose(board) in board.legal
    assert 40 < len(tried) < len(board.legal) + 60


@pytest.mark.parametrize("name", ["win_or_block", *SEARCHING])
@pytest.mark.parametrize(
    ("board", "right"),
    [
        (Board(moves="a1 b1 a2 b2"), "a3"),
        (Board(moves="a1 b2 a2"), "a3"),
        (Board("gomoku", moves="h8 g8 i8 a1 j8 a3 k8"), "l8"),
        (Board("gomoku", moves="a1 s1 b2 s2 d4 s3 e5 s4"), "c3"),
    ],
    ids=repr,
)
def test_an_example_wins_or_else_blocks(name, board, right):
    assert chooser(example(name, looks=3000 if name == "monte_carlo" else 200))(board) == right


@pytest.mark.parametrize(
    ("stronger", "weaker", "game", "looks"),
    [
        ("win_or_block", "random_move", "gomoku", 1),
        ("alpha_beta", "win_or_block", "gomoku", 20),
        ("alpha_beta", "random_move", "ultimate", 20),
    ],
)
def test_which_example_is_stronger(stronger, weaker, game, looks):
    setup = Setup.of(game).with_option("size", "9")
    assert played(setup, 6, example(stronger, looks), example(weaker)).share > 0.8


@pytest.mark.parametrize("name", ["minimax", "alpha_beta"])
def test_a_search_to_the_end_never_loses(name, monkeypatch):
    monkeypatch.setattr(never_lose, "MOST_REPEATS", 100)
    verdict, asked = sit(EXERCISES["never-lose"].check(), example(name, looks=10**9))
    assert verdict.passed
    assert max(answer.plays for _, answer in asked) < 20_000


@pytest.mark.parametrize("board", [Board(size="4x3"), Board("ultimate"), Board("gomoku")], ids=repr)
def test_minimax_says_that_a_board_is_too_large(board):
    with pytest.raises(ValueError, match="Minimax can only finish a 3x3 board"):
        chooser(example("minimax"))(board)


@pytest.mark.parametrize("name", [name for name in EXERCISES if name != "never-lose"])
def test_a_starter_can_be_played(name):
    played(EXERCISES[name].setup, 2, source_in(STARTERS, name), example("win_or_block"))


def test_the_slow_starter_can_be_played_from_a_later_position():
    contest = Contest(Match.of(CLASSIC, [4, 0, 8]), 2, seed=1)
    sit(contest.interview(), source_in(STARTERS, "never-lose"), example("minimax"))
    assert score_of(contest.played) == (0, 2, 0)
