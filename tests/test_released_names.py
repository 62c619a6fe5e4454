"""Every public name that release 5655ee4 defined in `game` and `scenes.kit` still works.

`cases/released-names.txt` is frozen: a module, then its names. Parentheses hold a call's arguments,
and brackets the fields of a named tuple. A default that is not a plain literal is written `...`.
"""

import inspect
import re
import sys
from functools import reduce
from importlib import import_module
from pathlib import Path
from types import ModuleType

import pytest

from app import catalogue
from app.catalogue import Board
from game import counting, solver
from game.grid import Grid
from game.match import Match
from game.position import Position, Side
from game.rules.gomoku import Rule
from game.setup import CLASSIC, DEFAULT_SETUPS, SIDE_LENGTHS, Game, Setup
from scenes.kit import advice, big_board, goban, marks, palette, readouts, scene, stones
from scenes.kit.badges import Badges
from scenes.kit.layout import Layout
from scenes.kit.magnifier import Magnifier
from scenes.kit.motion import Motion
from scenes.kit.painter import Painter
from scenes.kit.palette import CREAM, DUSK, GOLD, LINE, MINT, MUTED, NIGHT, PINK, SKY, TILE, WHITE
from scenes.kit.shapes import Arc, Ink
from scenes.kit.view import Advice, Look, View
from tests.scenes.tour import picture, scene_of
from tests.support.drawing import flatten, points, stroked, texts

CASES = Path(__file__).parent / "cases"
LISTING = (CASES / "released-names.txt").read_text(encoding="utf-8")
RELEASED = {module: names for module, *names in map(str.split, re.split(r"\n(?=\S)", LISTING))}
GONE = object()
GROWN = {"View"}
"""Named tuples that have gained fields, each with a default, after the released ones."""


def arguments(function):
    """As the listing writes them."""
    written = []
    for one in inspect.signature(function).parameters.values():
        if one.kind is one.KEYWORD_ONLY and "*" not in written:
            written.append("*")
        name = {one.VAR_POSITIONAL: "*", one.VAR_KEYWORD: "**"}.get(one.kind, "") + one.name
        plain = type(one.default) in (type(None), bool, int, float, str) or one.default == ()
        default = repr(one.default) if plain else "..."
        written.append(name if one.default is one.empty else f"{name}={default}")
    return written


def fault(module, entry):
    """What would go wrong for a program that uses this name as released."""
    name, bracket, listed = re.fullmatch(r"([\w.]+)(?:([(\[])(.*).)?", entry).groups()
    *path, last = name.split(".")
    owner = reduce(getattr, path, module)
    # A dataclass keeps a field that has no default on its instances only.
    found = getattr(owner, last, getattr(owner, "__dataclass_fields__", {}).get(last, GONE))
    if found is GONE:
        return "is gone"
    if not bracket:
        return None
    old, new = listed.split(",") if listed else [], arguments(found)
    # An argument may gain a default, but not lose or change one.
    kept = [was for was, now in zip(old, new, strict=False) if was in (now, now.partition("=")[0])]
    if kept != old or not all("=" in one or "*" in one for one in new[len(old) :]):
        return f"now takes {', '.join(new)}"
    fields = tuple(one.partition("=")[0] for one in old)
    if bracket == "[" and name not in GROWN and getattr(found, "_fields", None) != fields:
        return "no longer unpacks as it did"
    return None


@pytest.mark.parametrize("name", RELEASED)
def test_a_module_keeps_its_names_and_their_arguments(name):
    module = import_module(name)
    assert {entry: why for entry in RELEASED[name] if (why := fault(module, entry))} == {}


@pytest.mark.parametrize(
    "entry",
    [
        "Layout.vanished",
        "square(x,y)",
        "square(y,x,side)",
        "square(x,y,side=1)",
        "Layout.dividers(self,inset=1)",
        "square[x,y,side]",
    ],
)
def test_a_broken_promise_is_noticed(entry):
    assert fault(import_module("scenes.kit.layout"), entry)


# Calls whose workings have changed.


def test_a_position_serves_as_a_named_tuple_of_four():
    position = Position("X...O...X", 8)
    cells, last, over, line = position
    assert (cells, last, over, line) == ("X...O...X", 8, False, ()) == tuple(position)
    assert (len(position), position[1], position[:2]) == (4, 8, ("X...O...X", 8))
    assert position._asdict() == {"cells": cells, "last": 8, "over": False, "line": ()}
    assert Position(*position) == position


def test_a_position_made_by_hand_equals_one_that_was_played():
    played = Match.of(CLASSIC, [0, 4, 8]).position
    assert {played, Position("X...O...X", 8)} == {played}
    won = Position("XXXOO....", last=2, over=True, line=(0, 1, 2))
    assert Match.of(CLASSIC, [0, 3, 1, 4, 2]).position == won
    assert (won.winner, won.result) == (Side.FIRST, "first")


def test_the_turn_follows_cells_that_are_replaced():
    position = Match.of(CLASSIC, [0]).position
    assert position._replace(last=None) == Position("X........")
    assert position._replace(cells="XO.......").to_move is Side.FIRST
    assert [Side.after(moves) for moves in range(3)] == [Side.FIRST, Side.SECOND, Side.FIRST]


def test_setups_are_made_and_looked_up_as_released():
    assert {game: DEFAULT_SETUPS[game] for game in Game} == {
        Game.TIC_TAC_TOE: Setup(Game.TIC_TAC_TOE, Grid(3, 3), 3),
        Game.ULTIMATE: Setup(Game.ULTIMATE, Grid(9, 9), 3),
        Game.GOMOKU: Setup(Game.GOMOKU, Grid(19, 19), 5, Rule.FREESTYLE),
    }
    assert all(DEFAULT_SETUPS[game].game is game for game in Game)
    assert [SIDE_LENGTHS[game] for game in Game] == [(3, 10), (9, 9), (9, 20)]
    renju = Setup(game=Game.GOMOKU, grid=Grid(15, 15), line=5, rule=Rule.RENJU)
    assert renju.options() == {"size": "15", "rule": "renju"}
    assert len(Match.of(renju, [112]).legal()) == 224


def test_the_solver_and_its_counts_take_bare_cells_to_have_been_played_in_turn():
    cells = "XX.OO...X"
    assert solver.to_move(cells) is Side.SECOND
    assert (solver.best_cells(cells), counting.most_promising(cells)) == ([5], 5)
    assert counting.tally(cells, 5) == counting.tally(cells, 5, Side.SECOND)
    assert counting.tally(cells, 5) != counting.tally(cells, 5, Side.FIRST)


SMALL, WHOLE = Layout.fit(Grid(3, 3), 90), goban.whole_board(Grid(9, 9))
OLD_DRAWING = {
    "ground": (scene.draw_ground, {DUSK, "#171636"}),
    "text": (lambda p: p.text("a", 0, 0), {CREAM}),
    "emblem": (lambda p: marks.draw_mark_emblem(p, Side.SECOND, 9), {PINK}),
    "small board": (lambda p: marks.draw_small_board(p, SMALL, "XO......."), {LINE, MINT, PINK}),
    "owner": (lambda p: big_board.draw_owner(p, "=", 0, 0, 9), {CREAM}),
    "figure": (lambda p: readouts.draw_figure(p, "1", "a", 0, 0), {CREAM, MUTED}),
    "badges": (
        lambda p: Badges(Motion(), marks.draw_mark_emblem).draw(p),
        {TILE, CREAM, MINT, PINK},
    ),
    "goban": (lambda p: goban.draw_board(p, WHOLE, goban.FRAME, stones.INDIGO), {TILE, "#7f7bae"}),
    "coordinates": (lambda p: goban.draw_coordinates(p, WHOLE), {MUTED}),
    "lit coordinates": (lambda p: goban.light_coordinates(p, WHOLE, 0), {CREAM, NIGHT}),
    "rim": (lambda p: Magnifier(Motion(), WHOLE).draw_rim(p), {MUTED}),
    "bar": (lambda p: Magnifier(Motion(), WHOLE).draw_bar(p, *"abc"), {MUTED, NIGHT, CREAM}),
    "hint": (
        lambda p: advice.draw_advice(p, Advice(hint=0), SMALL.centre, 30, None),
        {NIGHT, GOLD},
    ),
}


@pytest.mark.parametrize(("draw", "colours"), OLD_DRAWING.values(), ids=OLD_DRAWING)
def test_a_drawing_call_without_a_theme_draws_in_the_dark_colours(draw, colours):
    painter = Painter()
    draw(painter)
    assert set(re.findall("#[0-9a-f]{6}", repr(painter.shapes))) == colours


def test_inks_and_named_colours_are_the_dark_ones():
    assert marks.mark_ink(Side.FIRST, 2) == Ink(MINT, 2)
    assert (scene.CURSOR_INK.stroke, marks.WIN_LINE_COLOUR) == (WHITE, "#9eeac8")
    assert big_board.CLOSED_TILES["X"] == palette.mix(DUSK, MINT, 0.13)
    pair = {Side.FIRST: stones.RED, Side.SECOND: stones.BLUE}
    indigo = stones.Theme(TILE, "#7f7bae", CREAM, palette.ORANGE, "#9eeac8", pair)
    assert stones.theme_for(Look()) == indigo
    assert stones.theme_for(Look(black_and_white=True)).stones[Side.FIRST] is stones.SLATE


def test_moves_drawn_without_a_view_take_turns():
    painter = Painter()
    stones.draw_moves(painter, WHOLE, Look(move_numbers=True), [(4, 10), (7, 20)])
    shapes = flatten(painter.shapes)
    for stone, cell in ((stones.RED, 10), (stones.BLUE, 20)):
        [disc] = stroked(shapes, stone.discs[0].colour)
        assert [points(dot)[0] for dot in disc.strokes] == [WHOLE.centre(cell)]
    assert texts(shapes) == ["5", "8"]


def test_the_board_in_the_released_manual_still_ripples(monkeypatch):
    module = ModuleType("scenes.ripple")
    exec((CASES / "released-ripple.txt").read_text(encoding="utf-8"), vars(module))
    monkeypatch.setitem(sys.modules, module.__name__, module)
    monkeypatch.setitem(catalogue.BOARDS, "ripple", Board("ripple", "Ripple", seed=101))
    ripple = scene_of("ripple", View(Match.of(CLASSIC)), ripple_r=75)
    ripple.show(View(Match.of(CLASSIC, [4])))
    for _ in range(10):
        ripple.step()
    [ring] = stroked(flatten(picture(ripple)), SKY, Arc)
    assert (ring.x, ring.y, ring.radius) == (240, 150, pytest.approx(20))
    ripple.settle()
    assert not stroked(flatten(picture(ripple)), SKY)
