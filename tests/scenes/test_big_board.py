"""What `nested` and `ultimate` have in common."""

import pytest

from scenes.kit.big_board import CLOSED_TILES, GRID_INK, PLAYABLE_TILE, POINTED_TILE
from scenes.kit.marks import WIN_LINE_COLOUR
from scenes.kit.palette import CREAM, MINT, ORANGE, PINK, TILE
from scenes.kit.shapes import Arc, Box, Path
from tests.support.drawing import contrast, points, stroked, texts
from tests.support.rig import Rig
from tests.support.ultimate_games import DRAW, X_WINS, first

both = pytest.mark.parametrize("board", ["nested", "ultimate"])


def filled(rig, colour):
    return [s for s in rig.shapes() if isinstance(s, Box) and s.ink.fill == colour]


def cell_under(rig, box):
    left, top, width, height = box.bounds
    cell = rig.scene.cell_at(left + width / 2, top + height / 2)
    return None if cell is None else rig.table.match.grid.name(cell)


@both
@pytest.mark.parametrize(
    ("moves", "colour", "centres"),
    [("d6", PINK, "b8"), (first(34, DRAW), MINT, "e8 h8 h5 b2 e2 h2"), (X_WINS, PINK, "")],
)
def test_playable_boards_are_framed_in_the_colour_to_move(board, moves, colour, centres):
    rig = Rig(board, opponent="none", moves=moves)
    assert [cell_under(rig, box) for box in stroked(rig.shapes(), colour, Box)] == centres.split()


@both
def test_closed_boards_differ_in_shape_and_in_words(board):
    rig = Rig(board, opponent="none", moves=first(34, DRAW))
    shapes = rig.shapes()
    assert [cell_under(rig, box) for box in filled(rig, CLOSED_TILES["O"])] == ["b8"]
    assert [cell_under(rig, box) for box in filled(rig, CLOSED_TILES["X"])] == ["b5"]
    assert len([ring for ring in stroked(shapes, PINK, Arc) if ring.radius > 20]) == 1
    assert any(all(y1 == y2 for _, y1, _, y2 in s.strokes) for s in stroked(shapes, CREAM, Path))
    assert rig.cell_name("a9") == "a9, O, board won by O"
    assert rig.cell_name("e5") == "e5, O, board drawn"


@both
def test_the_line_of_boards_follows_the_winning_move_and_goes_on_undo(board):
    rig = Rig(board, opponent="none", moves=first(38, X_WINS))
    rig.click("f6")
    assert not stroked(rig.shapes(), WIN_LINE_COLOUR)
    assert rig.rest() * 16 <= rig.scene.ending_ms
    [line] = stroked(rig.shapes(), WIN_LINE_COLOUR)
    assert [rig.scene.cell_at(*end) for end in points(line.strokes[0])] == [0, 80]
    assert "Boards won: X 3, O 2." in rig.status
    rig.act("undo" if board == "ultimate" else "back")
    rig.tick()
    assert not stroked(rig.shapes(), WIN_LINE_COLOUR)


@both
def test_a_draw_is_written_on_the_board(board):
    assert "Draw" in texts(Rig(board, moves=DRAW).shapes())
    assert "Draw" not in texts(Rig(board, moves=X_WINS).shapes())


@both
def test_the_cell_under_the_pointer_lights_and_presses_in(board):
    rig = Rig(board, opponent="none")
    rig.hover("c7")
    rig.rest()
    [lit] = filled(rig, POINTED_TILE)
    assert cell_under(rig, lit) == "c7"
    rig.send("press", *rig.where("c7"), False)
    rig.rest()
    [pressed] = filled(rig, POINTED_TILE)
    assert pressed.bounds[2] < 0.9 * lit.bounds[2]
    rig.send("leave")
    rig.rest()
    assert not filled(rig, POINTED_TILE)


@both
def test_an_empty_cell_in_the_wrong_board_is_nudged(board):
    rig = Rig(board, opponent="none", moves="b8 e5")
    rig.click("g4")
    lefts = set()
    while not rig.scene.resting:
        rig.tick()
        lefts |= {box.bounds[0] for box in stroked(rig.shapes(), ORANGE, Box)}
    assert rig.moves == "b8 e5"
    assert max(lefts) - min(lefts) > 3
    assert not stroked(rig.shapes(), ORANGE, Box)


@both
def test_the_computers_last_move_is_marked_unlike_a_persons(board):
    def markers():
        """The cells that are dotted round, and the cell of each corner of the brackets."""
        dotted = [cell_under(rig, b) for b in stroked(rig.shapes(), CREAM, Box) if b.ink.dash]
        corners = [one[2:4] for path in stroked(rig.shapes(), CREAM, Path) for one in path.strokes]
        return dotted, [rig.table.match.grid.name(rig.scene.cell_at(*at)) for at in corners]

    rig = Rig(board, opponent="none", moves="b8 e5")
    assert markers() == (["e5"], [])
    rig = Rig(board, moves="b8 e5")
    assert markers() == ([], ["e5"] * 4)
    assert rig.cell_name("e5") == "e5, O, the last move"


@pytest.mark.parametrize("tile", [TILE, PLAYABLE_TILE])
def test_the_grid_stands_out(tile):
    assert contrast(GRID_INK.stroke, tile, GRID_INK.alpha) >= 3
