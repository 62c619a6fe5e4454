from itertools import groupby, permutations

import pytest

from game.rules.three import GRID
from scenes.heat import glow_of, heat_of, pale_tint
from scenes.kit.motion import TICK_MS
from scenes.kit.palette import CREAM, MINT, PINK
from scenes.kit.shapes import Box, Text
from stage.environment import Environment
from tests.support.drawing import stroked, texts
from tests.support.rig import Rig

THREATS = "b2,b3,a2,a3"
"""X wins at c2, or more slowly by blocking at c3. Anything else loses."""


def heat(**options):
    return Rig("heat", opponent="none", **options)


def name_under(rig, box):
    left, top, width, height = box.bounds
    return GRID.name(rig.scene.cell_at(left + width / 2, top + height / 2))


def numbers(rig):
    cells = ((rig.scene.cell_at(s.x, s.y), s.text) for s in rig.shapes() if isinstance(s, Text))
    return {GRID.name(cell): text for cell, text in cells if cell is not None}


def tints(rig, fill):
    boxes = [s for s in rig.shapes() if isinstance(s, Box) and s.ink.fill == fill]
    return {name_under(rig, box): box.ink.alpha for box in boxes}


@pytest.mark.parametrize(("depth", "positions"), [(9, "549,945"), (3, "585")])
def test_positions_below_the_empty_board(depth, positions):
    assert positions in texts(heat(search_depth=depth).shapes())


def test_first_moves_score_nothing_and_are_tinted_by_their_endings():
    rig = heat()
    assert [rig.scene.points(cell) for cell in range(9)] == [0] * 9
    assert list(numbers(rig).values()) == ["0"] * 9
    assert tints(rig, glow_of(MINT)) == tints(rig, glow_of(PINK)) == tints(rig, PINK) == {}
    pale = tints(rig, MINT)
    assert pale["b2"] > pale["a1"] == pale["c3"] > pale["b1"] > 0


@pytest.mark.parametrize(("depth", "decided", "drawn"), [(9, 276, 300), (3, 0, 0)])
def test_moves_after_one_or_two_marks(depth, decided, drawn):
    names = [GRID.name(cell) for cell in range(9)]
    openings = [*names, *map(",".join, permutations(names, 2))]
    rigs = [heat(moves=moves, search_depth=depth) for moves in openings]
    assert len(rigs) == 81
    assert sum(len(rig.scene.survey.scores) for rig in rigs) == 576
    written = [number for rig in rigs for number in numbers(rig).values()]
    assert (len(written) - written.count("0"), written.count("0")) == (decided, drawn)


@pytest.mark.parametrize(("depth", "written"), [(3, set()), (4, {"a1"})])
def test_a_nought_is_written_only_once_the_search_reaches_the_end(depth, written):
    rig = heat(moves="a3,b2,c1,b3,b1", search_depth=depth)
    assert {name for name, text in numbers(rig).items() if text == "0"} == written


def test_a_drawn_cell_takes_the_colour_of_the_side_that_its_endings_favour():
    assert set(tints(heat(moves="b2"), MINT)) == {"a1", "a3", "c1", "c3"}
    assert set(tints(heat(moves="b1,b2,a2"), PINK)) == {"a3", "a1", "c1"}


def test_a_drawn_cell_is_paler_than_the_slowest_win():
    assert pale_tint(1) < heat_of(0.01) / 2


def test_wins_are_mint_and_losses_pink_each_with_its_sign():
    rig = heat(moves=THREATS)
    assert numbers(rig) == {"c2": "+9", "c3": "+7", "a1": "−8", "b1": "−8", "c1": "−8"}
    mint = tints(rig, glow_of(MINT))
    assert mint["c2"] > mint["c3"]
    assert set(tints(rig, glow_of(PINK))) == {"a1", "b1", "c1"}
    assert rig.cell_name("c2") == "c2, empty, X wins in 1, the best move"
    assert rig.cell_name("a1") == "a1, empty, O wins in 1"


def test_the_move_itself_counts_toward_the_depth():
    rig = heat(moves=THREATS, search_depth=1)
    assert numbers(rig) == {"c2": "+9"}
    assert "no win in sight" in rig.cell_name("a1")


def test_score_win_sets_the_numbers_and_heat_alpha_the_tint():
    rig = heat(moves=THREATS, score_win=20, heat_alpha=0.3)
    assert (numbers(rig)["c2"], numbers(rig)["a1"]) == ("+19", "−18")
    assert tints(rig, glow_of(MINT))["c2"] == pytest.approx(0.3)


@pytest.mark.parametrize("think_ms", [300, 700])
def test_the_best_cell_pulses_after_a_pause_and_stays_lit(think_ms):
    rig = heat(moves="b2,b3", think_ms=think_ms)
    rig.click("a2")
    waited = rig.until(lambda: stroked(rig.shapes(), CREAM, Box))
    assert waited * TICK_MS == pytest.approx(think_ms, abs=TICK_MS)
    bright = []
    while not rig.scene.resting:
        rig.tick()
        [border] = stroked(rig.shapes(), CREAM, Box)
        bright.append(border.ink.alpha > 0.5)
    assert [lit for lit, _ in groupby(bright)] == [False, True] * 3
    assert name_under(rig, border) == "c2"


def test_undo_brings_the_earlier_map_back():
    rig = heat(moves=THREATS)
    before = rig.shapes()
    rig.send("activate", GRID.find("c2"))
    rig.rest()
    assert numbers(rig) == tints(rig, glow_of(PINK)) == {}
    rig.act("back")
    rig.rest()
    assert rig.shapes() == before


def test_a_search_that_sees_nothing_names_no_best_move():
    rig = heat(search_depth=3)
    assert "At depth 3, no win is in sight for either side." in rig.status
    assert "best" not in rig.status + str(rig.page["grid"])
    assert stroked(rig.shapes(), CREAM, Box) == []
    assert "no loss is in sight after c3." in heat(moves="a3,b2,b3", search_depth=2).status
    assert "scoring 0 for X" in heat().status


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_the_middle_of_the_scale_is_a_neutral_cell(theme):
    rig = Rig("heat", Environment(theme=theme))
    fills = [one.ink.fill for one in rig.shapes() if isinstance(one, Box)]
    [scale] = [fill for fill in fills if len(getattr(fill, "stops", ())) == 3]
    assert scale.stops[1] == (0.5, rig.scene.tile_colour(0))


@pytest.mark.parametrize("board", ["heat", "odds", "tree"])
def test_boards_that_name_cells_show_coordinates(board):
    assert set("abc123") <= set(texts(Rig(board, Environment(reduced_motion=True)).shapes()))
