import pytest

from game import solver
from game.grid import Grid
from game.rules.three import GRID, LINES
from game.symmetry import (
    SYMMETRIES,
    Transform,
    canonical,
    permutations,
    permuted,
    twins,
    variants,
)


@pytest.fixture(scope="module")
def reachable():
    found, frontier = set(), {"." * 9}
    while frontier:
        found |= frontier
        frontier = {child for cells in frontier for child in solver.children(cells).values()}
    return found


def test_the_reachable_positions_fold_to_765(reachable):
    assert len(reachable) == 5478
    assert len({canonical(GRID, cells) for cells in reachable}) == 765


def test_a_position_plays_like_its_canonical_form(reachable):
    for cells in reachable:
        assert solver.endings(canonical(GRID, cells)) == solver.endings(cells)


@pytest.mark.parametrize(
    ("cells", "shapes"), [("XO.......", 8), ("X........", 4), ("....X....", 1)]
)
def test_distinct_shapes(cells, shapes):
    assert len(set(variants(GRID, cells))) == shapes


def test_the_canonical_form_is_the_smallest_string():
    assert canonical(GRID, "XO.......") == ".......OX"


@pytest.mark.parametrize(
    ("transform", "expected"),
    [
        (Transform(mirrored=False, turns=0), "abcdefghi"),
        (Transform(mirrored=False, turns=1), "gdahebifc"),
        (Transform(mirrored=True, turns=0), "cbafedihg"),
        (Transform(mirrored=True, turns=1), "ifchebgda"),
    ],
)
def test_a_table_mirrors_and_then_turns_clockwise(transform, expected):
    assert permuted("abcdefghi", permutations(GRID)[SYMMETRIES.index(transform)]) == expected


@pytest.mark.parametrize("side", [2, 3, 4, 9, 15])
def test_the_tables_of_any_square_form_a_group_of_eight(side):
    tables = permutations(Grid(side, side))
    assert tables[0] == tuple(range(side * side))
    assert len(set(tables)) == 8
    assert all(sorted(table) == list(tables[0]) for table in tables)
    assert {tuple(b[cell] for cell in a) for a in tables for b in tables} == set(tables)


def test_lines_are_carried_to_lines():
    for table in permutations(GRID):
        assert {tuple(sorted(table[cell] for cell in line)) for line in LINES} == set(LINES)


def test_an_oblong_board_is_refused():
    with pytest.raises(ValueError, match="4x3 board is not square"):
        permutations(Grid(4, 3))


@pytest.mark.parametrize(
    ("cells", "cell", "expected"),
    [
        (".........", 0, [2, 6, 8]),
        (".........", 4, []),
        ("X........", 1, [3]),
        ("XO.......", 2, []),
    ],
)
def test_twins(cells, cell, expected):
    assert twins(GRID, cells, cell) == expected
