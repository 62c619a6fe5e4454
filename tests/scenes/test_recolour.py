"""A theme in a host page's colours."""

import json

import pytest

from app.catalogue import BOARDS
from game.side import Side
from scenes.kit.recolour import recoloured
from scenes.kit.theme import DARK, LIGHT
from stage.environment import Environment
from tests.support.drawing import contrast
from tests.support.rig import Rig

GROUNDS = [
    ("light", "#ffffff", "#1a1a1a"),
    ("light", "#ffd60a", "#1a1501"),
    ("light", "#e63946", "#000000"),
    ("light", "#808080", "#000000"),
    ("dark", "#1d4ed8", "#e8edfb"),
    ("dark", "#0a2540", "#e7e9ec"),
    ("dark", "#000000", "#e6e6e6"),
]


def test_with_nothing_given_it_is_the_theme_itself():
    assert (recoloured("dark", {}), recoloured("light", {})) == (DARK, LIGHT)


def test_one_colour_changes_only_what_follows_it():
    theme = recoloured("dark", {"second": "#ff8800"})
    changed = {role for role in DARK.__match_args__ if getattr(theme, role) != getattr(DARK, role)}
    assert changed == {"second", "second_wash", "second_chalk", "second_stone"}
    assert theme.marks[Side.SECOND] == theme.goban.stones[Side.SECOND].colour == "#ff8800"


@pytest.mark.parametrize(("name", "ground", "text"), GROUNDS)
def test_what_is_derived_reads_on_any_ground(name, ground, text):
    theme = recoloured(name, {"ground": ground, "text": text})
    for colour in (theme.muted, theme.draw, theme.first, theme.second, theme.accent):
        assert contrast(colour, ground) >= 4.5
    for colour in (theme.lines, theme.warning, theme.cursor):
        assert contrast(colour, ground) >= 3
    assert contrast(theme.chalk, theme.slate) >= 4.5
    for stone in theme.goban.stones.values():
        assert contrast(stone.colour, theme.tile) >= 3
        assert contrast(stone.writing, stone.discs[-1].colour) >= 4


def test_a_given_colour_is_kept_and_its_chalk_still_reads():
    theme = recoloured("light", {"ground": "#ffffff", "first": "#000000", "lines": "#eeeeee"})
    assert (theme.first, theme.lines) == ("#000000", "#eeeeee")
    assert contrast(theme.first_chalk, theme.slate) >= 4.5


@pytest.mark.parametrize(
    ("given", "message"),
    [({"tile": "#ffffff"}, "colour of tile"), ({"first": "red"}, "first must be #rrggbb")],
)
def test_a_bad_role_or_colour_is_named(given, message):
    with pytest.raises(ValueError, match=message):
        recoloured("dark", given)


def test_a_saved_picture_has_a_ground_where_the_stage_has_none():
    environment = Environment(colours={"ground": "#102030"}, clear_ground=True)
    assert environment.stage_theme.ground_ink.fill is None
    assert {colour for _, colour in environment.picture_theme.ground_ink.fill.stops} == {"#102030"}


@pytest.mark.parametrize("board", BOARDS)
def test_a_look_reaches_the_scene_and_keeps_the_game(board):
    rig = Rig(board, opponent="none", moves="b2")
    rig.send("look", json.dumps({"ui": "bare", "colours": {"first": "#123456"}}))
    rig.send("language", "ko")
    assert (rig.scene.view.gauges, rig.scene.view.theme.first) == (False, "#123456")
    assert rig.moves == "b2"
    rig.send("look", json.dumps({"ui": "compact", "colours": {}}))
    assert (rig.scene.view.gauges, rig.scene.view.theme) == (True, DARK)
