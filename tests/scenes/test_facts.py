"""The rules reach a scene as data on its view, and in no other way."""

import ast
from pathlib import Path

import pytest

import scenes
from game.rules.base import Refusal
from game.rules.mnk import MnkRules
from scenes.kit import facts
from scenes.kit.view import View
from tests.scenes.tour import DOUBLE_THREE
from tests.support.games import EVERY_KIND, game_of, random_game
from tests.support.ultimate_games import DRAW, first

ASKING = {"rules", "variant", "refusal", "play"}
ASKING_IF_CALLED = {"legal", "barred"}
"""The view's facts have these names too, but as values."""
MAY_IMPORT = {
    "game.rules.base": {"Refusal"},
    "game.rules.three": {"CENTRE", "GRID", "LINES"},
    "game.rules.ultimate": {"CELLS_OF", "DRAWN", "GRID", "board_of", "spot_of"},
}
"""Geometry, and the words in which facts are given."""


def questions(source):
    """Where this source asks the rules."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Attribute(attr=name) if name in ASKING:
                yield name
            case ast.Call(func=ast.Attribute(attr=name)) if name in ASKING_IF_CALLED:
                yield name
            case ast.Import(names=names):
                yield from (one.name for one in names if one.name.startswith("game.rules"))
            case ast.ImportFrom(module=module, names=names):
                for name in {one.name for one in names} - MAY_IMPORT.get(module, set()):
                    if f"{module}.{name}".startswith("game.rules"):
                        yield name


def test_only_the_facts_ask_the_rules():
    sources = Path(scenes.__file__).parent.rglob("*.py")
    asking = {path for path in sources if any(questions(path.read_text(encoding="utf-8")))}
    assert asking == {Path(facts.__file__)}


@pytest.mark.parametrize(
    "source",
    [
        "self.view.match.refusal(cell)",
        "match.legal()",
        "match.setup.rules",
        "match.play(cell)",
        "from game.rules.ultimate import board_of, owners",
        "from game.rules import three",
        "from game import rules",
        "import game.rules.renju",
    ],
)
def test_each_way_of_asking_is_noticed(source):
    assert len(list(questions(source))) == 1


@pytest.mark.parametrize("setup", EVERY_KIND.values(), ids=EVERY_KIND)
def test_a_view_gives_the_facts_of_whichever_match_it_holds(setup):
    whole = random_game(setup, seed=4)
    view = View(whole)
    for length in (0, 1, len(whole.moves) // 2, len(whole.moves)):
        match = whole.rewound(length)
        view = view._replace(match=match)
        refusals = {cell: match.refusal(cell) for cell in range(setup.grid.size)}
        assert view.facts.legal == {cell for cell, why in refusals.items() if why is None}
        if not match.position.over:
            barred = {c: why for c, why in refusals.items() if why not in (None, Refusal.TAKEN)}
            assert view.facts.barred == barred


def test_the_same_stones_have_other_facts_under_another_rule():
    free, renju = (game_of("gomoku", DOUBLE_THREE, size=9, rule=r) for r in ("freestyle", "renju"))
    assert View(free).facts.barred == {}
    assert View(renju).facts.barred == {renju.grid.find("e5"): Refusal.DOUBLE_THREE}


def test_the_small_boards_are_described():
    dictated, free = (View(game_of("ultimate", moves)).facts for moves in ("d6", first(34, DRAW)))
    assert (dictated.owners, dictated.playable_boards) == ("." * 9, (0,))
    assert (free.owners, free.playable_boards) == ("O..X=....", (1, 2, 5, 6, 7, 8))
    assert (dictated.dictated_board, free.dictated_board) == (0, None)


def test_the_rules_are_asked_once_for_a_position(monkeypatch):
    asked = []
    monkeypatch.setattr(MnkRules, "legal", lambda _, position: asked.append(position) or [0])
    facts.facts_of.cache_clear()
    view = View(game_of("tic-tac-toe", "b2"))
    assert view.facts.legal == view._replace(held=3).facts.legal == {0}
    facts.facts_of.cache_clear()
    assert asked == [view.match.position]
