import pytest

from game.chance import Chance
from game.match import Match
from game.notation import read_moves
from game.position import Side
from game.rules.ultimate import GRID
from game.scripts import merit, ultimate_rule_of_thumb
from tests.support.rig import Rig
from tests.support.ultimate_games import DRAW, first


def merit_for_o(move, x="", o=""):
    marks = {
        GRID.find(name): side for side, names in (("X", x), ("O", o)) for name in names.split()
    }
    cells = "".join(marks.get(cell, ".") for cell in range(GRID.size))
    return merit(cells, GRID.find(move), Side.SECOND)


@pytest.mark.parametrize(
    ("move", "x", "o", "score"),
    [
        pytest.param("c9", "", "", 0, id="nothing"),
        pytest.param("c9", "", "a9 b9", 100, id="completes"),
        pytest.param("c9", "a9 b9", "", 40, id="blocks"),
        pytest.param("b8", "", "", 6, id="centre"),
        pytest.param("c9", "g9 h9", "", -30, id="hands over"),
        pytest.param("b8", "a8 c8 d6 e6", "a9 c7", 116, id="all four add up"),
        pytest.param("c9", "", "g9 h9", 0, id="its own pair is no gift"),
        pytest.param("c9", "g9 h9 i9 g8", "", 0, id="a closed board is no gift"),
        pytest.param("a9", "b9 c9", "", 40, id="the block removes the gift"),
        pytest.param("a9", "a7 b7", "", -30, id="sends back to its own board"),
    ],
)
def test_merit(move, x, o, score):
    assert merit_for_o(move, x, o) == score


@pytest.fixture
def setup():
    return Rig("nested").table.match.setup


def test_noise_never_outweighs_merit(setup):
    for length in range(len(DRAW.split())):
        match = read_moves(setup, first(length, DRAW))
        position = match.position
        merits = {cell: merit(position.cells, cell, position.to_move) for cell in match.legal()}
        for seed in range(3):
            assert merits[ultimate_rule_of_thumb(match, Chance(seed), 0)] == max(merits.values())


def test_the_seed_breaks_ties(setup):
    def openings():
        return [ultimate_rule_of_thumb(Match.of(setup), Chance(seed), 0) for seed in range(20)]

    assert openings() == openings()
    assert len(set(openings())) > 4
