import re

import pytest

from inarow.cli import main


def element_of(tmp_path, *words):
    assert main(["export", *words, "-o", str(tmp_path / "a.html")]) == 0
    page = (tmp_path / "a.html").read_text("utf-8")
    return re.search(r'<inarow-board board="[^>]*>', page)[0]


@pytest.mark.parametrize("linked", [[], ["--linked", "https://example.org/"]])
def test_looks_reach_the_element_and_leave_it_remembering(tmp_path, linked):
    looks = ["--THEME", "Light", "--ui=compact", "--load", "touch"]
    assert element_of(tmp_path, "gomoku", *looks, *linked) == (
        '<inarow-board board="gomoku" theme="light" ui="compact" load="touch" '
        'state="loading" fragment remember>'
    )


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("heat --theme pink", "theme “pink” is not one of dark, light, auto."),
        ("heat --ui none", "ui “none” is not one of full, compact, bare."),
        ("heat --load=", "load “” is not one of visible, touch."),
        ("heat --load", "--load needs a value."),
        ("gomoku --controls", "--controls is for a showcase board, not a game, with --ui full."),
        (
            "heat --controls --ui bare",
            "--controls is for a showcase board, not a game, with --ui full.",
        ),
    ],
)
def test_a_bad_look_gets_one_line_and_no_file(tmp_path, capsys, words, said):
    assert main(["export", "-o", str(tmp_path / "a.html"), *words.split()]) == 2
    assert (capsys.readouterr().err, list(tmp_path.iterdir())) == (said + "\n", [])


@pytest.mark.parametrize(
    ("words", "loops"),
    [
        ("tree --load touch", ["dark-full", "light-full"]),
        ("tilt --load touch --ui bare", ["dark-bare", "light-bare"]),
        ("chalk --load touch", ["dark-full", "light-full"]),
        ("heat --load touch --theme light --ui compact --lang ko", ["light-full"]),
        ("heat --load touch --moves b2", []),
        ("heat --load touch --linked https://example.org/", []),
        ("gomoku --load touch", []),
    ],
)
def test_a_file_holds_only_the_loops_that_it_can_show_and_stays_under_5_mb(tmp_path, words, loops):
    assert main(["export", "-o", str(tmp_path / "a.html"), *words.split()]) == 0
    page = (tmp_path / "a.html").read_bytes()
    assert re.findall(r'<meta name="inarow-loop-([\w-]+)" content="', page.decode()) == loops
    assert len(page) < 5_000_000


def test_help_names_the_looks(capsys):
    with pytest.raises(SystemExit):
        main(["export", "--help"])
    said = capsys.readouterr().out
    for flag in "--theme dark|light|auto", "--ui full|compact|bare", "--load visible|touch":
        assert flag in said
