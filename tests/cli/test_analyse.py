import json

import pytest

from inarow.cli import main


def analyse(capsys, *words):
    assert main(["analyse", "--json", *words]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_position_in_play(capsys):
    report = analyse(capsys, "--moves", "A3, B2, C1")
    assert report["moves"] == ["a3", "b2", "c1"]
    assert sorted(report["legal"]) == ["a1", "a2", "b1", "b3", "c2", "c3"]
    assert report["best"] in ("a2", "b1", "b3", "c2")
    assert (report["result"], report["to_move"], report["proven"]) == (None, "second", "draw")


def test_a_review(capsys):
    moves = "b2 b3 b1 a1 c3 a3 a2 c2 c1"
    report = analyse(capsys, "--review", "--moves", moves)
    first, second = report["mistakes"]
    assert (first["number"], first["played"], first["lost"]) == (2, "b3", "draw")
    assert first["better"] in ("a1", "a3", "c1", "c3")
    assert (second["number"], second["played"], second["lost"]) == (3, "b1", "win")
    assert report["standings"] == [0, 0, 1, 0, 0, 0, 0, 0, 0, 0]
    assert "mistakes" not in analyse(capsys, "--moves", moves)
    assert main(["analyse", "--review", "--moves", moves]) == 0
    assert "Move 3: X’s b1 threw away the win." in capsys.readouterr().out


def test_a_finished_game(capsys):
    report = analyse(capsys, "--size", "5x4", "--line", "4", "--moves", "a1 a2 b1 b2 c1 c2 d1")
    assert [report[key] for key in ("result", "to_move", "legal", "best")] == [
        "first",
        None,
        [],
        None,
    ]


def test_even_with_no_time_a_four_is_blocked(capsys):
    moves = "h8 g8 i8 a1 j8 a3 k8"
    assert analyse(capsys, "--game", "gomoku", "--moves", moves, "--ms", "0")["best"] == "l8"


@pytest.mark.parametrize(
    ("content", "flags", "game", "moves"),
    [
        ("(;GM[4]SZ[15];B[hh])", ["--moves", "i9"], "gomoku", ["h8", "i9"]),
        ("Piskvorky 20x20, 7:7, 0\n1,1,0\n", ["--rule", "renju"], "gomoku", ["a20"]),
        ("game: ultimate\ne5\n", [], "ultimate", ["e5"]),
        ("e5\n", ["--game", "ultimate"], "ultimate", ["e5"]),
        ("b2\n", [], "tic-tac-toe", ["b2"]),
    ],
)
def test_files(capsys, tmp_path, content, flags, game, moves):
    (tmp_path / "game").write_text(content, "utf-8")
    report = analyse(capsys, str(tmp_path / "game"), "--ms", "10", *flags)
    assert (report["game"], report["moves"]) == (game, moves)
    assert report["best"] in report["legal"]


def test_in_words(capsys):
    assert main(["analyse", "--moves", "b2 b3"]) == 0
    assert "Proven: X wins in 3 moves." in capsys.readouterr().out


@pytest.mark.parametrize(
    ("words", "named"),
    [
        (["analyse", "--moves", "b2 b2"], "Move 2, b2"),
        (["analyse", "--game", "chess"], "--game “chess”"),
        (["analyse", "--size", "2"], "size “2”"),
        (["analyse", "--ms", "soon"], "--ms “soon”"),
        (["analyse", "--game", "ultimate", "--rule", "renju"], "rule “renju”"),
        (["analyse", "no-such-file"], "no-such-file"),
        (["analyse", "game.sgf", "--size", "19"], "game.sgf says game gomoku, size 15"),
        (["analyse", "--frobnicate"], "--frobnicate"),
        (["export", "chess", "-o", "x"], "BOARD “chess”"),
        (["export", "heat", "--search-depth", "12", "-o", "x"], "search_depth “12”"),
        (["export", "heat", "--onload", "x", "-o", "x"], "no option “onload”"),
        (["export", "heat", "--colour", "red", "-o", "x"], "theme, ui, load."),
        (["export", "heat", "-o", "x", "--moves"], "--moves needs a value"),
        (["export", "heat", "--linked", "javascript:x", "-o", "x"], "--linked “javascript:x”"),
        (["serve", "--port", "70000"], "--port “70000”"),
        (["frobnicate"], "frobnicate"),
    ],
)
def test_bad_input_exits_2_with_one_line(capsys, tmp_path, monkeypatch, words, named):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game.sgf").write_text("(;GM[4]SZ[15])", "utf-8")
    assert main(words) == 2
    output, errors = capsys.readouterr()
    assert (output, errors.count("\n")) == ("", 1)
    assert named in errors
    assert not (tmp_path / "x").exists()
