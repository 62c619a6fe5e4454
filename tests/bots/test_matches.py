"""`play_match`, and the command round it."""

import io
import json
import random
import shlex
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest

import inarow
from app.bots.asking import LONGEST_MS, LONGEST_SOURCE
from inarow.cli import main

play = partial(inarow.play_match, ms=LONGEST_MS)


def first_cell(board):
    return board.legal[0]


def any_cell(board):
    return random.choice(board.legal)


def endless(board):
    while True: pass  # noqa: E701 - one line, wherever it is stopped  # fmt: skip


def test_the_result_is_from_the_side_of_a():
    result = play(first_cell, first_cell, games=5)
    assert (result.won, result.drawn, result.lost, result.score) == (3, 0, 2, 0.6)
    assert [(game.side, game.result) for game in result.games[:2]] == [
        ("first", "won"),
        ("second", "lost"),
    ]
    assert result.games[0].board == inarow.Board(moves="a3 b3 c3 a2 b2 c2 a1")
    assert str(result).splitlines() == [
        "first_cell (A) against first_cell (B): 3 won, 0 drawn, 2 lost",
        "Score 60%, with a 95% interval of 23% to 88%",
        "Only 2 of the 5 games differ. Unless a player uses chance, the interval claims too much: "
        "open with random moves.",
    ]


def test_a_seed_gives_a_function_and_its_file_the_same_games(bot):
    file = Path(bot("return random.choice(board.legal)", after="import random"))
    before = random.getstate()
    games = [play(one, "easy", games=6, seed=7).games for one in (any_cell, file)]
    assert games[0] == games[1] != play(any_cell, "easy", games=6, seed=8).games
    assert random.getstate() == before


def test_the_games_options_and_opening_reach_the_bots():
    result = play(first_cell, first_cell, "gomoku", size=9, rule="renju", moves="e5", games=1)
    board = result.games[0].board
    assert (board.size, board.rule, board.moves[:2]) == ((9, 9), "renju", ("e5", "a9"))


@pytest.mark.parametrize("in_a_thread", [False, True])
def test_a_slow_function_is_stopped(in_a_thread):
    match = partial(inarow.play_match, "easy", endless, games=1, ms=300)
    with ThreadPoolExecutor() as pool:
        result = pool.submit(match).result() if in_a_thread else match()
    forfeit = result.games[0].forfeit
    assert (result.won, forfeit.by, forfeit.fault) == (1, "b", "time")
    assert forfeit.line == endless.__code__.co_firstlineno + 1


def test_ctrl_c_in_a_function_ends_the_match():
    def interrupted(board):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        play(interrupted, "easy")


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("stream", "progress", "shown"),
    [(Terminal, None, True), (Terminal, False, False), (io.StringIO, None, False)],
)
def test_a_bar_is_drawn_where_someone_is_watching(monkeypatch, stream, progress, shown):
    monkeypatch.setattr(sys, "stderr", stream())
    play(first_cell, first_cell, games=3, progress=progress)
    drawn = [line.strip() for line in sys.stderr.getvalue().split("\r")[1:]]
    ends = [f"[{'.' * 20}] 0/3 games  +0 =0 -0  move 1", f"[{'#' * 20}] 3/3 games  +2 =0 -1"]
    assert drawn[:1] + drawn[-1:] == (ends if shown else [])


@pytest.mark.parametrize(
    ("options", "kind", "words"),
    [
        ({"a": "esy"}, inarow.OptionError, "“esy” is neither a level"),
        ({"b": 3}, TypeError, "b must be a level's name, a function or the path"),
        ({"a": "absent.py"}, FileNotFoundError, "absent.py"),
        ({"games": 0}, inarow.OptionError, "games “0”"),
        ({"games": 2.5}, TypeError, "games must be a whole number"),
        ({"ms": float("nan")}, inarow.OptionError, "ms “nan”"),
        ({"random_moves": 21}, inarow.OptionError, "random_moves “21”"),
        ({"moves": "a1 a2 b1 b2 c1"}, inarow.GameOverError, "nothing to play"),
    ],
)
def test_a_bad_argument_is_named(options, kind, words):
    with pytest.raises(kind, match=words):
        inarow.play_match(**{"a": "easy", "b": "easy"} | options)


def test_the_json_is_alone_on_standard_output(bot, capsys):
    file = bot("print('hello')\nreturn 'b2'")
    assert main(["match", "best", file, "--games", "2", "--ms", "60000", "--json"]) == 0
    out, err = capsys.readouterr()
    report = json.loads(out)
    assert [report[key] for key in ("won", "drawn", "lost", "ms")] == [2, 0, 0, 60_000]
    assert set(err.split()) == {"hello"}
    assert report["games"][1]["moves"][0] == "b2"
    assert report["games"][1]["forfeit"] == {
        "by": "b",
        "fault": "illegal",
        "reason": "bot.py made an illegal move, b2: it is taken (line 3).",
        "line": 3,
        "traceback": "",
    }


def test_the_report_shows_a_traceback_once_and_a_command_that_reviews_the_loss(bot, capsys):
    file = bot("return board.legal[0] if len(board.moves) < 2 else {}['best']")
    assert main(["match", file, "easy", "--games", "2", "--size", "4x3", "--seed", "5"]) == 0
    out = capsys.readouterr().out
    assert "2 forfeits: bot.py raised KeyError: 'best' (line 2).\nTraceback" in out
    assert (out.count("Traceback"), out.splitlines()[-1]) == (1, "This was --seed 5.")
    review = next(shlex.split(line)[2:] for line in out.splitlines() if "--review" in line)
    assert main([*review, "--ms", "0", "--json"]) == 0
    reviewed = json.loads(capsys.readouterr().out)
    assert (reviewed["moves"][0], len(reviewed["legal"])) == ("a3", 10)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("absent.py easy", "absent.py: No such file"),
        (". easy", "This is a folder"),
        ("long.py easy", "long.py is too long for a bot"),
        ("easy easy --games many", "--games “many”"),
        ("easy easy --ms 0", "--ms “0”"),
        ("easy easy --game go", "--game “go”"),
    ],
)
def test_bad_input_gets_one_line(bot, capsys, words, said):
    bot("pass", "long.py", after="#" * LONGEST_SOURCE)
    assert main(["match", *words.split()]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n"), said in err) == ("", 1, True)
