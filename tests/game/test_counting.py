from collections import Counter
from functools import cache
from itertools import islice

import pytest

from game import counting
from game.position import EMPTY, Side, empty_cells, marked
from game.rules.three import completed_line

START = EMPTY * 9


def after_each_move(cells):
    """By the rules alone, so that these tests do not lean on the solver."""
    side = Side.after(9 - cells.count(EMPTY))
    return [] if completed_line(cells) else [marked(cells, at, side) for at in empty_cells(cells)]


def walk(cells):
    yield cells
    for child in after_each_move(cells):
        yield from walk(child)


@cache
def searched(cells, depth):
    return sum(1 + searched(child, depth - 1) for child in after_each_move(cells)) if depth else 0


def test_every_position_at_every_depth_agrees_with_a_search():
    boards = {START}
    while boards:
        for cells in boards:
            for depth in range(10):
                assert counting.positions_within(cells, depth) == searched(cells, depth)
        boards = {child for cells in boards for child in after_each_move(cells)}


@pytest.mark.parametrize("cells", ["X........", "O...X....", "XO.XO....", "XXXOO...."])
@pytest.mark.parametrize("cap", [1, 2, 7, 8, 100, 6811, 6812, 20_000])
def test_a_capped_tally_agrees_with_a_walk(cells, cap):
    met = list(islice(walk(cells), cap + 1))
    ends = [board for board in met[:cap] if not after_each_move(board)]
    winners = Counter(end[line[0]] if (line := completed_line(end)) else None for end in ends)
    assert counting.tally(cells, cap) == (
        (winners["X"], winners[None], winners["O"]),
        len(met[:cap]),
        len(met) > cap,
    )


def test_leanings_are_for_the_side_to_move():
    assert counting.leanings(START)[4] == (15_648 - 5_616) / 25_872
    assert counting.leanings("XX.OO...X")[5] == 1


@pytest.mark.parametrize(("cells", "cell"), [(START, 4), ("XX.O.....", 2), ("XXXOO....", None)])
def test_the_most_promising_move(cells, cell):
    assert counting.most_promising(cells) == cell
