from itertools import pairwise

import pytest

from game.grid import Grid
from game.position import Side
from scenes.gomoku import BATCH, BLINK_MS, BLINKS, GHOST_ALPHA, VEIL_ALPHA
from scenes.kit import goban
from scenes.kit.painter import Painter
from scenes.kit.palette import CREAM, NIGHT, WHITE, mix
from scenes.kit.shapes import Arc, Box, Group, Layer, Path, Text
from scenes.kit.stones import BLUE, INDIGO, RED, SHELL, SLATE, WOOD
from scenes.kit.theme import LIGHT
from scenes.kit.view import Look
from tests.support.drawing import contrast, flatten, stroked, texts
from tests.support.rig import Rig

PHONE_WIDTH = 576
"""Of the whole stage, when its central square fills a 360 px screen."""
RED_WINS = "a1,a2,b1,b2,c1,c2,d1,d2,e1"
DOUBLE_THREE_AT_J8 = {"size": 15, "rule": "renju", "moves": "h8,a1,i8,c3,j9,k6,j10,g9"}


def board(css_width=1200, **options):
    rig = Rig("gomoku", **{"opponent": "none"} | options)
    rig.send("resize", css_width)
    return rig


def phone(**options):
    return board(PHONE_WIDTH, **options)


def drawn_game(size, length=None):
    """Stones in pairs, offset from row to row, never make five."""
    grid, sides = Grid(size, size), ([], [])
    for cell in range(grid.size):
        column, row = grid.place(cell)
        sides[(column // 2 + row) % 2].append(grid.name(cell))
    return ",".join([name for pair in zip(*sides, strict=True) for name in pair][:length])


def restyle(rig, **look):
    rig.scene.show(rig.scene.view._replace(look=Look(**look)))


def spot(rig, name):
    """Where a point is on the whole board."""
    return rig.scene.whole.centre(rig.table.match.grid.find(name))


def stones(shapes, stone):
    return [
        dot[:2] for path in stroked(shapes, stone.discs[0].colour, Path) for dot in path.strokes
    ]


def bands(shapes):
    paths = [path for stone in (RED, BLUE) for path in stroked(shapes, stone.colour, Path)]
    return [one for path in paths for one in path.strokes if abs(one[2] - one[0]) > 1]


def ghosts(rig, stone=RED):
    return [s for s in rig.shapes() if isinstance(s, Arc) and s.ink.fill == stone.colour]


def lit(rig):
    labels = [s for s in rig.shapes() if isinstance(s, Text) and s.colour == NIGHT]
    return [s.text for s in labels if s.x == goban.NUMBERS_X or s.y == goban.LETTERS_Y]


def aim(rig, point):
    rig.tap_at(*point, touch=True)
    rig.until(lambda: rig.scene.magnifier.openness == 1)
    rig.tick(40)


def aimed(rig):
    hand = rig.scene.hand
    return rig.table.match.grid.name(hand.cell) if hand.aiming else None


def label(rig, words):
    [text] = [s for s in rig.shapes() if isinstance(s, Text) and s.text == words]
    return text.x, text.y


def sent(shapes):
    """What crosses to the browser: a layer that it already holds counts for nothing."""
    for shape in shapes or ():
        if isinstance(shape, Group | Layer):
            yield from sent(shape.shapes)
        else:
            yield shape


@pytest.mark.parametrize("size", range(9, 21))
def test_board_and_coordinates_fill_the_central_square(size):
    shapes = board(size=size).shapes()
    labels = [s for s in shapes if isinstance(s, Text)]
    letters = sorted((s for s in labels if s.text.isalpha()), key=lambda s: s.x)
    numbers = sorted((s for s in labels if s.text.isdigit()), key=lambda s: -s.y)
    assert "".join(texts(letters)) == "abcdefghijklmnopqrst"[:size]
    assert texts(numbers) == [str(row + 1) for row in range(size)]
    assert all(90 < s.x - s.size * 0.6 < 384 and 0 < s.y + s.size / 2 < 300 for s in labels)
    [(left, top, side, _)] = [
        s.bounds for s in shapes if isinstance(s, Box) and s.ink.fill == INDIGO.board
    ]
    assert 90 < left < left + 280 < left + side < 390
    assert 0 < top < top + side < 300


@pytest.mark.parametrize(
    ("size", "names"),
    [
        (9, "c3 c7 e5 g3 g7"),
        (15, "d4 d12 h8 l4 l12"),
        (19, "d4 d10 d16 j4 j10 j16 p4 p10 p16"),
        (20, "d4 d17 q4 q17"),
    ],
)
def test_star_points(size, names):
    rig = board(size=size)
    _, dots = stroked(rig.shapes(), INDIGO.lines, Path)
    assert {dot[:2] for dot in map(tuple, dots.strokes)} == {spot(rig, n) for n in names.split()}
    assert rig.cell_name(names[:2]).endswith("star point")


def test_a_click_goes_to_the_nearest_intersection():
    rig = board()
    (x, y), pitch = spot(rig, "h8"), rig.scene.whole.pitch
    rig.tap_at(x + 0.45 * pitch, y - 0.45 * pitch)
    rig.tap_at(x + 0.55 * pitch, y - 0.55 * pitch)
    rig.tap_at(389, 1)
    rig.tap_at(46, 150)
    rig.rest()
    assert rig.moves == "h8 i9 s19"
    lines, _ = stroked(rig.shapes(), INDIGO.lines, Path)
    assert stones(rig.shapes(), RED)[0] == pytest.approx(
        [lines.strokes[7][0], lines.strokes[30][1]]
    )


def test_a_stone_shrinks_into_place():
    rig = board()
    rig.click("h8")
    widths = []
    while not rig.scene.resting:
        rig.tick()
        [stone] = stroked(rig.shapes(), RED.discs[0].colour, Path)
        widths.append(stone.ink.width)
    assert widths == sorted(widths, reverse=True)
    assert widths[0] > rig.scene.whole.pitch > widths[-1]


@pytest.mark.parametrize("theme", [INDIGO, WOOD, LIGHT.goban, LIGHT.wooden_goban])
def test_contrast(theme):
    for colour in (theme.lines, theme.accent, theme.warning, theme.win):
        assert contrast(colour, theme.board) >= 3
    for stone in theme.stones.values():
        assert contrast(stone.discs[0].colour, theme.board) >= 3
        assert contrast(stone.writing, stone.discs[-1].colour) >= 4.5
        veiled = [mix(disc.colour, theme.board, VEIL_ALPHA) for disc in stone.discs]
        assert max(contrast(colour, theme.board) for colour in veiled) >= 3


def test_a_change_of_look_repaints_the_cached_layers():
    rig, baked = board(size=20, moves=drawn_game(20, 2 * BATCH)), {}
    rig.scene.draw(Painter(baked))
    restyle(rig, black_and_white=True)
    rig.scene.draw(painter := Painter(baked))
    shapes = list(sent(painter.shapes))
    assert any(isinstance(s, Box) and s.ink.fill == WOOD.board for s in shapes)
    assert len(stones(shapes, SLATE)) == len(stones(shapes, SHELL)) == BATCH
    assert not stones(shapes, RED)


def test_the_ghost_blinks_then_rests_until_the_hand_moves():
    rig = board()
    rig.hover("h8")
    alphas = []
    for _ in range(BLINKS * BLINK_MS // 16):
        alphas += [ghost.ink.alpha for ghost in ghosts(rig)]
        rig.tick()
    assert rig.scene.resting
    assert min(alphas) < GHOST_ALPHA / 2
    assert max(abs(a - b) for a, b in pairwise(alphas)) < 0.03
    [ghost] = ghosts(rig)
    assert (ghost.x, ghost.y, ghost.ink.alpha) == (*spot(rig, "h8"), GHOST_ALPHA)
    assert lit(rig) == ["h", "8"]
    rig.hover("i9")
    rig.tick(20)
    [before] = ghosts(rig)
    rig.hover("j9")
    assert ghosts(rig)[0].ink.alpha == before.ink.alpha < GHOST_ALPHA


def test_the_ghost_is_steady_when_motion_is_reduced():
    rig = board()
    rig.send("motion", True)
    rig.hover("h8")
    rig.send("move", *spot(rig, "h8"), False)
    assert rig.scene.resting
    assert [ghost.ink.alpha for ghost in ghosts(rig)] == [GHOST_ALPHA]


def test_no_ghost_on_a_stone_or_on_the_computers_turn():
    rig = Rig("gomoku")
    rig.click("h8")
    rig.hover("i9")
    assert not ghosts(rig) + ghosts(rig, BLUE)
    rig.until(lambda: rig.scene.view.person_to_move)
    assert ghosts(rig)
    rig.hover("h8")
    assert not ghosts(rig)


def test_the_last_move_is_ringed_and_the_computers_is_bracketed():
    rig = Rig("gomoku")
    rig.click("h8")
    ring, *_ = stroked(rig.shapes(), INDIGO.accent, Arc)
    assert (ring.x, ring.y) == spot(rig, "h8")
    assert not stroked(rig.shapes(), INDIGO.accent, Path)
    assert rig.cell_name("h8") == "h8, Red, last move"
    rig.until(lambda: rig.scene.view.computer_moved)
    [brackets] = stroked(rig.shapes(), INDIGO.accent, Path)
    middle = [sum(corner[at] for corner in brackets.strokes) / 4 for at in (2, 3)]
    assert middle == pytest.approx(spot(rig, rig.moves.split()[1]))


def test_move_numbers_run_to_400():
    names = drawn_game(20).split(",")
    rig = board(size=20, moves=",".join(names))
    assert "400" not in texts(rig.shapes())
    restyle(rig, move_numbers=True)
    numbers = {s.text: (s.x, s.y) for s in rig.shapes() if isinstance(s, Text) and s.bold}
    assert numbers == {str(ply + 1): spot(rig, name) for ply, name in enumerate(names)}
    assert rig.scene.say(rig.scene.describe(rig.scene.position.last)) == "move 400, the last"


def test_the_winning_line_grows_and_goes_with_an_undo():
    rig = board(moves=RED_WINS.removesuffix(",e1"))
    rig.click("e1")
    rig.tick(25)
    early = bands(rig.shapes())[0]
    rig.rest()
    whole = bands(rig.shapes())[0]
    assert whole == pytest.approx([*spot(rig, "a1"), *spot(rig, "e1")])
    assert early[0] < early[2] < whole[2]
    rig.act("undo")
    rig.tick()
    assert not bands(rig.shapes())
    assert len(stones(rig.shapes(), RED)) == 4


def test_a_draw_only_frames_the_board():
    shapes = board(size=12, moves=drawn_game(12)).shapes()
    assert [box.bounds for box in stroked(shapes, CREAM, Box)] == [goban.FRAME]
    assert not bands(shapes)


def test_a_forbidden_point_is_crossed_and_says_why():
    rig = board(**DOUBLE_THREE_AT_J8)
    [cross] = stroked(rig.shapes(), INDIGO.warning, Path)
    x1, y1, x2, y2 = cross.strokes[0]
    assert ((x1 + x2) / 2, (y1 + y2) / 2) == pytest.approx(spot(rig, "j8"))
    assert "A cross marks" in rig.status
    rig.hover("j8")
    why = "j8 is forbidden as a double three."
    assert why in rig.status
    assert abs(label(rig, why)[1] - spot(rig, "j8")[1]) > 5 * rig.scene.whole.pitch
    assert not ghosts(rig)
    rig.click("j8")
    assert rig.status.count("double three") == 1
    rig.click("o15")
    assert not stroked(rig.shapes(), INDIGO.warning)


def test_a_touch_on_a_forbidden_point_says_why_even_where_points_are_large():
    rig = board(**DOUBLE_THREE_AT_J8)
    rig.touch("j8")
    assert "j8 is forbidden as a double three." in texts(rig.shapes())
    assert rig.scene.resting


def test_a_refused_point_is_nudged():
    rig = board(moves="h8")
    rig.click("h8")
    rig.tick(2)
    [ring] = stroked(rig.shapes(), INDIGO.warning, Arc)
    assert 1 < abs(ring.x - spot(rig, "h8")[0]) < 5


def test_the_keyboard_plays_without_magnifying():
    rig = phone()
    rig.keys("ArrowUp", "ArrowLeft", "Enter")
    assert rig.moves == "i11"
    [(left, top, side, _)] = [box.bounds for box in stroked(rig.shapes(), WHITE, Box)]
    assert (left + side / 2, top + side / 2) == pytest.approx(spot(rig, "i11"))
    assert lit(rig) == ["i", "11"]


@pytest.mark.parametrize(("size", "played"), [(9, "e5"), (11, "e5"), (12, ""), (19, "")])
def test_one_touch_plays_only_where_points_are_30_px_apart(size, played):
    rig = phone(size=size)
    rig.touch("e5")
    assert rig.moves == played


def test_a_second_touch_confirms_however_late_and_zooms_out():
    rig = phone()
    aim(rig, spot(rig, "h8"))
    rig.rest()
    rig.wait(60_000)
    assert (rig.moves, lit(rig)) == ("", ["h", "8"])
    assert "h8" in texts(rig.shapes())
    rig.tap_at(*spot(rig, "h8"), touch=True)
    rig.rest()
    assert rig.moves == "h8"
    assert rig.shapes() == phone(moves="h8").shapes()


@pytest.mark.parametrize("size", [12, 19, 20])
def test_the_aimed_point_stays_under_the_finger_throughout_the_zoom(size):
    rig = phone(size=size)
    whole = rig.scene.whole
    for column in (0, 1, 2, size // 2, size - 2, size - 1):
        for row in (0, 1, size // 2, size - 2, size - 1):
            cell = whole.grid.cell(column, row)
            left, top, side, _ = whole.bounds(cell, 0.1)
            corners = [(x, y) for x in (left, left + side) for y in (top, top + side)]
            rig.tap_at(left, top, touch=True)
            for _ in range(25):
                assert {rig.scene.cell_at(*corner) for corner in corners} == {cell}
                rig.tick()
            rig.send("blur")
            rig.rest()


@pytest.mark.parametrize("css_width", [330, 480, PHONE_WIDTH, 900])
def test_magnified_points_are_at_least_40_css_px_apart(css_width):
    rig = board(css_width, moves="j10,a1,k10")
    aim(rig, spot(rig, "j10"))
    (x1, _), (x2, _) = stones(rig.shapes(), RED)
    assert (x2 - x1) * css_width / 480 >= 40


def test_a_touch_hits_the_stone_drawn_under_it_at_every_moment_of_the_zoom():
    rig = phone(moves="j10,k11")
    rig.tap_at(*spot(rig, "j10"), touch=True)
    places = set()
    for tick in range(50):
        if tick == 25:
            rig.send("blur")
        rig.tick()
        *_, uppermost = stones(rig.shapes(), BLUE)
        places.add(tuple(uppermost))
        assert rig.scene.cell_at(*uppermost) == rig.table.match.grid.find("k11")
    assert len(places) > 20


def test_touching_another_point_moves_the_aim_but_not_the_view():
    rig = phone()
    aim(rig, spot(rig, "j10"))
    neighbour = rig.where("k11")
    aim(rig, neighbour)
    assert (rig.moves, aimed(rig), rig.where("k11")) == ("", "k11", neighbour)
    rig.tap_at(*neighbour, touch=True)
    assert rig.moves == "k11"


def test_the_view_follows_the_aim_from_corner_to_corner():
    rig = phone()
    aim(rig, spot(rig, "a1"))
    for step in range(1, 19):
        name = f"{chr(ord('a') + step)}{step + 1}"
        [ghost], pitch = ghosts(rig), rig.scene.magnifier.layout.pitch
        aim(rig, (ghost.x + pitch, ghost.y - pitch))
        assert (aimed(rig), "".join(lit(rig))) == (name, name)
    assert rig.moves == ""


@pytest.mark.parametrize("name", ["a1", "j10", "s19"])
def test_zoom_out_leaves_without_playing(name):
    rig = phone()
    aim(rig, spot(rig, name))
    rig.tap_at(*label(rig, "Zoom out"), touch=True)
    rig.rest()
    assert (rig.moves, aimed(rig)) == ("", None)
    assert rig.shapes() == phone().shapes()


@pytest.mark.parametrize(
    ("name", "advice"), [("i8", "taken: tap another point"), ("j8", "forbidden as a double three")]
)
def test_a_first_touch_on_a_point_that_cannot_be_played_still_magnifies(name, advice):
    rig = phone(**DOUBLE_THREE_AT_J8)
    aim(rig, spot(rig, name))
    assert {name, advice} <= set(texts(rig.shapes()))
    assert rig.scene.view.refused is None
    rig.touch("i7", "i7")
    assert rig.moves.endswith("g9 i7")


def test_a_touch_while_zooming_out_aims_at_what_is_drawn():
    rig = phone()
    aim(rig, spot(rig, "j10"))
    rig.touch("j10")
    rig.tick(2)
    finger = rig.where("l12")
    rig.tap_at(*finger, touch=True)
    rig.tick(3)
    rig.tap_at(*finger, touch=True)
    assert rig.moves == "j10 l12"


def test_the_magnifier_closes_when_it_is_no_longer_needed():
    rig = phone()
    aim(rig, spot(rig, "j10"))
    rig.send("resize", 1200)
    rig.rest()
    assert "Zoom out" not in texts(rig.shapes())
    assert set("abs") <= set(texts(rig.shapes()))


def test_only_visible_stones_are_magnified_and_they_are_clipped_to_the_frame():
    rig = phone(size=20, moves=drawn_game(20, 300))
    aim(rig, spot(rig, "j12"))
    rig.scene.draw(painter := Painter())
    [layer] = [shape for shape in painter.shapes if isinstance(shape, Layer)]
    [clipped] = [shape for shape in layer.shapes if shape.clip == goban.FRAME]
    shapes = flatten([clipped])
    assert 49 <= len(stones(shapes, RED) + stones(shapes, BLUE)) <= 81


def test_adding_a_stone_to_a_crowded_board_sends_only_the_newest_stones():
    names = drawn_game(20, 300 + BATCH).split(",")
    rig = board(size=20, moves=",".join(names[:300]))
    rig.tick()
    for name in names[300:]:
        rig.tap_at(*spot(rig, name))
        rig.tick()
        shapes = list(sent(rig.update.shapes))
        assert len(shapes) < 40
        assert len(stones(shapes, RED) + stones(shapes, BLUE)) <= BATCH
        rig.rest()
    for side, stone in INDIGO.stones.items():
        drawn = stones(rig.shapes(), stone)
        mine = names[list(Side).index(side) :: 2]
        assert sorted(map(tuple, drawn)) == sorted(spot(rig, name) for name in mine)
