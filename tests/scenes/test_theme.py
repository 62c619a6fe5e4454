"""Every colour on the stage comes from the view's theme."""

import re
from dataclasses import fields, replace

import pytest

from app.catalogue import BOARDS
from game.rules.base import Refusal
from scenes.kit.theme import DARK
from scenes.kit.view import Refused, View
from tests.scenes.tour import LOOKS, games, picture, scene_of, tour

GREEN = "01"
"""Of every colour in the other theme, and so of every mixture of them. No dark colour has it."""


def recoloured(value, shades):
    if isinstance(value, str):
        shade = next(shades)
        return f"#{shade:02x}{GREEN}{255 - shade * 37 % 256:02x}"
    if isinstance(value, dict):
        return {key: recoloured(part, shades) for key, part in value.items()}
    if isinstance(value, tuple):
        parts = [recoloured(part, shades) for part in value]
        return value._make(parts) if hasattr(value, "_make") else tuple(parts)
    return value


def other_theme():
    shades = iter(range(256))
    roles = [role.name for role in fields(DARK)]
    return replace(DARK, **{role: recoloured(getattr(DARK, role), shades) for role in roles})


OTHER = other_theme()


def colours(drawn):
    return set(re.findall(r"#[0-9a-f]{6}", repr(drawn)))


def test_the_two_themes_can_be_told_apart():
    assert {colour[3:5] for colour in colours(OTHER)} == {GREEN}
    assert GREEN not in {colour[3:5] for colour in colours(DARK)}


@pytest.mark.parametrize("board", BOARDS)
def test_no_dark_colour_is_left_under_another_theme(board):
    seen = set()
    for number, match in enumerate(games(board)):
        for look in LOOKS if BOARDS[board].is_game else LOOKS[:1]:
            for scene in tour(board, match, theme=OTHER, look=look, self_playing=number == 1):
                seen |= colours(picture(scene))
    assert OTHER.cursor in seen
    assert {colour for colour in seen if colour[3:5] != GREEN} == set()


@pytest.mark.parametrize("board", BOARDS)
def test_a_refusal_is_drawn_as_a_warning_and_not_as_the_second_side(board):
    match = games(board)[0].rewound(1)
    theme = replace(OTHER, warning="#ff8000")
    scene = scene_of(board, View(match, theme=theme))
    scene.still = True
    assert theme.warning not in colours(picture(scene))
    scene.show(scene.view._replace(refused=Refused(match.moves[0], Refusal.TAKEN, 1)))
    assert theme.warning in colours(picture(scene))


def test_mixed_colours_follow_the_roles_that_a_theme_changes():
    before = DARK.win, DARK.goban
    grey = replace(DARK, first="#000000", text="#646464", tile="#202020")
    assert (grey.win, grey.goban.win, grey.goban.board) == ("#232323", "#232323", "#202020")
    assert (DARK.win, DARK.goban) == before


def test_a_theme_is_a_value():
    assert len({DARK, replace(DARK), OTHER, other_theme()}) == 2


@pytest.mark.parametrize("colour", ["red", "#fff", "#12345678", ""])
def test_a_colour_that_cannot_be_mixed_is_refused_by_its_role(colour):
    with pytest.raises(ValueError, match="accent must be #rrggbb"):
        replace(DARK, accent=colour)
