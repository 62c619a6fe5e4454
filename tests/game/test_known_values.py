"""Published counts, and positions that programs of this kind get wrong."""

from collections import Counter

import pytest

from game import solver
from game.chance import Chance
from game.errors import IllegalMoveError
from game.notation import read_moves
from game.position import Position, marked
from game.rules import three, ultimate
from game.search import opponent
from game.search.findings import Level, finish
from game.setup import CLASSIC
from game.symmetry import canonical
from tests.support.games import cases, setup_of, turned


def walk(rules, length):
    """For each length, how many move sequences lead to each position."""
    reached = Counter([rules.start()])
    for _ in range(length):
        earlier, reached = reached, Counter()
        for position, ways in earlier.items():
            for cell in rules.legal(position):
                reached[rules.play(position, cell)] += ways
        yield reached


def test_tic_tac_toe_sequences_and_final_positions():
    layers = list(walk(CLASSIC.rules, 9))
    sequences = [9, 72, 504, 3_024, 15_120, 54_720, 148_176, 200_448, 127_872]
    assert [layer.total() for layer in layers] == sequences
    finals = {one.cells: one.result for layer in layers for one in layer if one.over}
    assert Counter(finals.values()) == {"first": 626, "draw": 16, "second": 316}
    assert len({canonical(three.GRID, cells) for cells in finals}) == 138


def test_ultimate_sequences():
    rules = setup_of("ultimate").rules
    layers = list(walk(rules, 4))
    fifth = sum(ways * len(rules.legal(position)) for position, ways in layers[-1].items())
    assert [*(layer.total() for layer in layers), fifth] == [81, 720, 6_336, 55_080, 473_256]


def test_solver_agrees_with_plain_minimax_everywhere():
    rules, known = CLASSIC.rules, {}

    def plain(position):
        if position.cells not in known:
            if position.over:
                value = {"first": 10, "second": -10, "draw": 0}[position.result]
            else:
                replies = [plain(rules.play(position, cell)) for cell in rules.legal(position)]
                value = max(replies) if position.to_move == "X" else min(replies)
                value -= (value > 0) - (value < 0)
            known[position.cells] = value
        return known[position.cells]

    plain(rules.start())
    assert len(known) == 5_478
    assert {cells: solver.score(cells) for cells in known} == known
    assert solver.endings("." * 9) == (131_184, 46_080, 77_904)


@pytest.mark.parametrize("symmetry", range(8))
@pytest.mark.parametrize("case", cases("positions.jsonl"), ids=lambda case: case["why"])
def test_position(case, symmetry):
    setup = setup_of(case["game"], **{key: case[key] for key in ("size", "rule") if key in case})
    moves = " ".join(turned(setup.grid, case["moves"].split(), symmetry))
    if case.get("refused"):
        with pytest.raises(IllegalMoveError):
            read_moves(setup, moves)
        return
    match = read_moves(setup, moves)
    assert match.position.result == case["result"]
    if "to_move" in case:
        assert match.position.to_move.order == case["to_move"]
        assert len({ultimate.board_of(cell) for cell in match.rewound(12).legal()}) == 8
    for seed in range(4) if "best" in case else ():
        best = finish(opponent.search(match, Level.BEST, Chance(seed))).best
        assert setup.grid.name(best) in turned(setup.grid, case["best"], symmetry)


def test_ultimate_is_drawn_once_every_board_is_closed():
    boards = (
        ".OX.OX..X XO.X..XX. OXOOXOXOX ..OXXO..O O..OXOO.X XXXXOOO.. X..OXXO.X OOO.X...X OOOX....."
    )
    marks = dict(zip(sum(ultimate.CELLS_OF, ()), boards.replace(" ", ""), strict=True))
    cells = "".join(marks[cell] for cell in range(81))
    last = ultimate.CELLS_OF[8][0]
    rules, before = setup_of("ultimate").rules, Position(marked(cells, last, "."))
    assert last in rules.legal(before)
    after = rules.play(before, last)
    assert (after.cells.count("."), after.result, rules.legal(after)) == (29, "draw", [])
