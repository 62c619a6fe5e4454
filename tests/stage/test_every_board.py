"""What all the boards have in common."""

from xml.etree import ElementTree

import pytest

from app.catalogue import BOARDS, SHOWCASE
from inarow.site.previews import poster
from scenes.kit import palette
from scenes.kit.scene import CURSOR_INK
from scenes.kit.shapes import Text
from stage.environment import Environment
from tests.support.boards import PLAYING
from tests.support.drawing import contrast
from tests.support.games import random_game
from tests.support.rig import Rig

every_board = pytest.mark.parametrize("name", BOARDS)
every_showcase = pytest.mark.parametrize("name", [board.name for board in SHOWCASE])
every_playing = pytest.mark.parametrize("name", PLAYING)
WIDE = Environment(css_width=1200)


def a_move(rig):
    return rig.table.match.grid.name(rig.table.match.grid.centre)


@every_board
def test_a_mark_is_placed_on_release(name):
    rig = Rig(name, WIDE, opponent="none")
    point = rig.where(a_move(rig))
    rig.send("press", *point, False)
    assert rig.moves == ""
    rig.send("release", *point, False)
    assert rig.moves == a_move(rig)


@every_board
@pytest.mark.parametrize("css_width", [330, 1200])
def test_touch_places_within_two_taps(name, css_width):
    rig = Rig(name, Environment(css_width=css_width), opponent="none")
    for _ in range(2):
        if not rig.moves:
            rig.touch(a_move(rig))
            rig.rest()
    assert rig.moves == a_move(rig)


@every_board
def test_a_scroll_never_places(name):
    rig = Rig(name, WIDE, opponent="none")
    x, y = rig.where(a_move(rig))
    for _ in range(2):
        rig.send("press", x, y, True)
        rig.send("leave")
        rig.send("release", x, y, True)
        rig.send("press", x, y - 30, True)
        rig.send("release", x, y, True)
    assert rig.moves == ""


@every_board
def test_the_keyboard_cursor_shows_with_focus_and_is_named(name):
    def cursors():
        return [
            one
            for one in rig.shapes()
            if not isinstance(one, Text)
            and one.ink.stroke == CURSOR_INK.stroke
            and one.ink.alpha == 1
            and one.ink.width == pytest.approx(2.5)
        ]

    rig = Rig(name, opponent="none")
    assert not cursors()
    rig.send("focus", True)
    rig.keys("ArrowLeft")
    rig.rest()
    cell = rig.table.match.grid.name(rig.page["cursor"])
    assert cursors()
    assert f"{cell}, empty" in rig.status
    rig.keys(" ")
    rig.send("blur")
    assert (rig.moves, rig.page["cursor"], cursors()) == (cell, None, [])


@every_board
def test_it_opens_on_any_position(name):
    for seed in range(6):
        game = random_game(Rig(name).table.match.setup, seed, None if seed % 2 else 4)
        moves = " ".join(map(game.grid.name, game.moves))
        rig = Rig(name, moves=moves, opponent="none", lang="ko" if seed > 3 else "en")
        assert (rig.moves, rig.notices) == (moves, "")
        assert rig.shapes() != Rig(name).shapes()


@every_board
def test_nothing_is_drawn_at_rest_and_nothing_wakes(name):
    rig = Rig(name, autoplay="off")
    rig.hover(a_move(rig))
    rig.rest()
    rig.tick()
    drawn = rig.frames_drawn
    rig.tick(50)
    assert (rig.frames_drawn, rig.update.wake_in_ms) == (drawn, None)


@every_showcase
@pytest.mark.parametrize(
    ("event", "stop", "go"), [("pause", True, False), ("visible", False, True)]
)
def test_nothing_happens_while_paused_or_out_of_view(name, event, stop, go):
    rig = Rig(name)
    rig.until(lambda: rig.progress)
    rig.tick(2)
    rig.send(event, stop)
    if name not in PLAYING:
        rig.send("frame")  # A search shows the whole of the step that it stops on.
    before = rig.frames_drawn, rig.progress
    rig.wait(5000)
    assert (rig.frames_drawn, rig.progress, rig.update.wake_in_ms) == (*before, None)
    rig.send(event, go)
    rig.until(lambda: rig.progress != before[1])


@every_playing
def test_the_still_has_three_marks_and_no_loop(name):
    rig = Rig(name, Environment(reduced_motion=True))
    assert (len(rig.table.match.moves), rig.update.wake_in_ms) == (3, None)
    rig.send("button")
    rig.send("frame")
    assert (len(rig.table.match.moves), rig.update.wake_in_ms, rig.scene.resting) == (4, None, True)


@every_showcase
def test_the_same_frames_at_30_60_and_144_hz(name):
    def after_ten_seconds(hz):
        rig = Rig(name)
        for frame in range(1, 10 * hz + 1):
            rig.now = frame * 1000 / hz
            rig.send("frame")
        rig.now += 1
        rig.send("frame")
        return rig.progress, rig.shapes()

    assert after_ten_seconds(30) == after_ten_seconds(60) == after_ten_seconds(144)


@every_playing
def test_self_play_goes_on_from_game_to_game_and_says_what_it_shows(name):
    rig = Rig(name)
    rig.until(lambda: rig.table.match.position.over, 8000)
    rig.until(lambda: len(rig.table.match.moves) == 1)
    assert rig.page["status"].commentary.removeprefix("O to move. ").endswith(".")


def test_catching_up_is_capped():
    rig = Rig("spring", opponent="none", mark_ms=1200)
    rig.click("b2")
    rig.now += 60_000
    rig.send("frame")
    assert rig.scene.pens[4].elapsed_ms == 96


@every_board
def test_the_poster_is_well_formed_and_small(name):
    svg = poster(BOARDS[name], {}, "dark")
    assert len(list(ElementTree.fromstring(svg).iter())) > 10
    assert len(svg) < 60_000


def test_the_palette_has_enough_contrast():
    for ground in (palette.NIGHT, palette.DUSK, palette.TILE, palette.LIT_TILE):
        for colour in (palette.CREAM, palette.MUTED, palette.MINT, palette.SKY, palette.PINK):
            assert contrast(colour, ground) >= 4.5
