import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.catalogue import BOARDS, SHOWCASE
from app.options import option_names
from scenes.kit.params import parameters
from stage.environment import Environment
from tests.support.rig import Rig

PARAMETERS = [
    (board.name, parameter)
    for board in SHOWCASE
    for parameter in parameters(board.scene.defaults).values()
]


@pytest.mark.parametrize(
    ("board", "options", "named"),
    [
        ("tic-tac-toe", {"moves": "b2 b2"}, "Move 2, b2, cannot be played: it is taken."),
        ("tic-tac-toe", {"moves": "b2 d4"}, "Move 2, “d4”, is not a cell from a1 to c3."),
        ("tic-tac-toe", {"size": "11"}, "size “11” is not a size like 4x3, each 3 to 10."),
        ("tic-tac-toe", {"line": "4"}, "line “4” does not fit: size must be at least 4."),
        ("tic-tac-toe", {"line": "7"}, "line “7” is not a whole number from 3 to 6."),
        ("tic-tac-toe", {"rule": "renju"}, "this board has a fixed rule."),
        ("gomoku", {"line": "4"}, "this board has a fixed line."),
        ("gomoku", {"size": "15x19"}, "size “15x19” is not a square size from 9 to 20."),
        ("gomoku", {"rule": "caro"}, "rule “caro” is not one of freestyle, standard, renju."),
        ("ultimate", {"opponent": "god"}, "opponent “god” is not one of none, easy, medium"),
        ("spring", {"size": "4"}, "size “4” cannot be used"),
        ("spring", {"side": "x"}, "side “x” is not one of first, second."),
        ("spring", {"seed": "-1"}, "seed “-1” is neither"),
        ("spring", {"lang": "tlh"}, "lang “tlh” is not one of en, ko."),
        ("spring", {"overshot": "1"}, "There is no option “overshot”."),
    ],
)
def test_a_bad_option_is_named_and_the_board_still_plays(board, options, named):
    rig = Rig(board, **options)
    assert named in rig.notices
    rig.keys("Enter")
    assert len(rig.table.match.moves) == 1


@pytest.mark.parametrize(
    ("board", "parameter"), PARAMETERS, ids=lambda one: getattr(one, "name", one)
)
def test_parameter_ranges(board, parameter):
    low, high, step = parameter.range
    for text in (f"{high + step:g}", "-1", "nan", ""):
        rig = Rig(board, **{parameter.name: text})
        assert re.match(f"{parameter.name} .* from {low:g} to {high:g}", rig.notices)
        assert rig.scene.params == rig.scene.defaults
    for value in (low, high):
        rig = Rig(board, **{parameter.name.upper(): f"{value:g}"})
        assert (rig.notices, getattr(rig.scene.params, parameter.name)) == ("", value)
        rig.wait(4000)
        assert rig.progress


def test_options_as_people_type_them():
    rig = Rig("gomoku", size=" 15 X 15 ", rule="Renju", side="SECOND", lang="ko-KR", moves="H8,I9")
    assert (rig.notices, rig.moves, rig.page["language"]) == ("", "h8 i9", "ko")
    assert Rig("spring", overshoot="1,6").scene.params.overshoot == 1.6


@settings(max_examples=300)
@given(st.data(), st.sampled_from(list(BOARDS.values())))
def test_any_link_gives_a_usable_board(data, board):
    texts = (
        st.text(max_size=8)
        | st.text("abchx0123459,. ", max_size=9)
        | st.sampled_from(["none", "renju"])
    )
    link = data.draw(
        st.dictionaries(st.sampled_from(option_names(board)) | st.text(max_size=3), texts)
    )
    rig = Rig(board.name, link=link)
    rig.keys("Enter")
    rig.tick(3)
    assert rig.status
    assert rig.notices.isprintable()


@pytest.mark.parametrize(
    ("preferred", "options", "code"),
    [(["fr", "ko-KR", "en"], {}, "ko"), (["ko"], {"lang": "en"}, "en"), (["fr"], {}, "en")],
)
def test_language_follows_the_browser_unless_set(preferred, options, code):
    assert Rig("spring", Environment(preferred), **options).page["language"] == code


def test_a_card_opens_its_page_in_the_language_asked_for():
    rig = Rig("heat", Environment(controls=True, site="https://example.org/"), lang="ko")
    assert next(rig.controls("a"))[1]["href"] == "https://example.org/boards/heat.html#lang=ko"
