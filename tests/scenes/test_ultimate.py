import pytest

from game.rules.ultimate import playable_boards
from scenes.kit.painter import Painter
from scenes.kit.palette import MINT, PINK
from scenes.kit.shapes import Arc, Box, Layer, Text
from scenes.kit.view import Look, View
from tests.support.drawing import stroked
from tests.support.rig import Rig
from tests.support.ultimate_games import DRAW, X_WINS, first


def two_people(moves=""):
    return Rig("ultimate", opponent="none", moves=moves)


def name_at(rig, x, y):
    return rig.table.match.grid.name(rig.scene.cell_at(x, y))


def destinations(rig, colour):
    """The centre cells of the boards in dashed frames."""
    rig.rest()
    frames = [box.bounds for box in stroked(rig.shapes(), colour, Box) if box.ink.dash]
    return " ".join(name_at(rig, x + side / 2, y + side / 2) for x, y, side, _ in frames)


def test_the_mouse_shows_where_a_cell_sends_the_other_side():
    rig = two_people()
    rig.hover("f4")
    assert destinations(rig, PINK) == "h2"
    rig.send("leave")
    assert destinations(rig, PINK) == ""


def test_so_does_the_cursor():
    rig = two_people()
    rig.keys("ArrowUp")
    assert destinations(rig, PINK) == "e8"
    assert "e6, empty, sends O to the top board." in rig.status


def test_a_first_touch_previews_a_free_choice_and_a_second_plays():
    rig = two_people(first(33, DRAW))
    rig.touch("a9")
    assert rig.moves == first(33, DRAW)
    assert destinations(rig, MINT) == "e8 h8 h5 b2 e2 h2"
    assert "That gives X a free choice of board." in rig.status
    rig.touch("a9")
    assert rig.moves == first(34, DRAW)
    assert destinations(rig, MINT) == destinations(rig, PINK) == ""


def test_an_illegal_cell_previews_nothing():
    rig = two_people("d6")
    rig.hover("i1")
    assert destinations(rig, MINT) == ""
    assert rig.cell_name("i1") == "i1, empty, not in the board to play"
    rig.touch("i1")
    assert "Not i1" in rig.status


def test_a_move_that_ends_the_game_says_so():
    assert two_people(first(38, X_WINS)).cell_name("f6") == "f6, empty, ends the game"


@pytest.mark.parametrize("game", [X_WINS, DRAW])
def test_every_preview_agrees_with_the_rules(game):
    whole = two_people(game).table.match
    for match in map(whole.rewound, range(len(whole.moves))):
        for cell in match.legal():
            assert View(match).facts.sends[cell] == playable_boards(match.play(cell).position)


def test_move_numbers_are_optional_and_sit_in_their_cells():
    def numbers():
        written = [s for s in rig.shapes() if isinstance(s, Text)]
        return {s.text: name_at(rig, s.x, s.y) for s in written if s.align == "right"}

    rig = two_people(DRAW)
    assert numbers() == {}
    rig.scene.show(rig.scene.view._replace(look=Look(move_numbers=True)))
    assert numbers() == {str(number): name for number, name in enumerate(DRAW.split(), start=1)}


def test_coordinates_line_up_with_their_cells():
    rig = two_people()
    labels = {s.text: s for s in rig.shapes() if isinstance(s, Text)}
    for name in (letter + number for letter in "abcdefghi" for number in "123456789"):
        assert name_at(rig, labels[name[0]].x, labels[name[1]].y) == name


def test_everything_fits_a_phones_square():
    rig = two_people()
    rig.hover("c9")
    rig.rest()
    _ground, *shapes = rig.shapes()
    for shape in shapes:
        if isinstance(shape, Box):
            left, top, width, height = shape.bounds
        elif isinstance(shape, Text | Arc):
            width = height = shape.size if isinstance(shape, Text) else 2 * shape.radius
            left, top = shape.x - width / 2, shape.y - height / 2
        else:
            continue
        assert 90 <= left < left + width <= 390
        assert 0 <= top < top + height <= 300


def test_marks_are_baked_once_a_move():
    def bakes():
        painter = Painter(baked)
        rig.scene.draw(painter)
        return [s.name for s in painter.shapes if isinstance(s, Layer) and s.shapes is not None]

    rig, baked = two_people(first(33, DRAW)), {}
    bakes()
    rig.click("a9")
    assert bakes() == ["marks"]
    rig.hover("e2")
    rig.rest()
    assert bakes() == []
