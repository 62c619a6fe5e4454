import pytest

from stage.environment import Environment
from tests.support.rig import Rig

REDUCED = Environment(reduced_motion=True)
CARD = Environment(controls=True, site="https://example.org/games/")


def test_o_waits_420_ms_and_takes_the_smallest_of_equal_cells():
    rig = Rig("spring")
    rig.click("b2")
    assert rig.until(lambda: rig.moves == "b2 a3") == 27
    assert rig.status.startswith("O played a3. X to move.")


def test_a_filled_cell_is_refused_with_a_nudge():
    rig = Rig("spring", moves="b2 a3")
    rig.click("a3")
    rig.tick(2)
    assert (rig.moves, rig.status[:20]) == ("b2 a3", "Not a3: it is taken.")
    assert rig.scene.nudge(0) != 0


def test_the_latest_tap_during_the_wait_is_played():
    rig = Rig("spring")
    rig.click("b2", "c1", "c3")
    assert rig.scene.view.held == 2
    rig.wait(500)
    assert rig.moves == "b2 a3 c3"


def test_a_held_tap_is_dropped_if_o_takes_its_cell():
    rig = Rig("spring")
    rig.click("b2", "a3")
    rig.wait(2000)
    assert (rig.moves, rig.scene.view.held) == ("b2 a3", None)


def test_self_play_starts_after_150_ticks_without_input():
    rig = Rig("spring")
    assert rig.until(lambda: rig.moves) == 150
    rig = Rig("spring")
    rig.tick(100)
    rig.hover("a1")
    assert rig.until(lambda: rig.moves) == 150


def test_commentary_stays_out_of_the_live_region():
    rig, live, commentary = Rig("spring"), set(), set()
    rig.until(lambda: rig.moves)
    for _ in range(600):
        rig.tick()
        live.add(rig.status)
        commentary.add(rig.page["status"].commentary)
    assert len(live) == 1
    assert len(commentary) > 2


@pytest.mark.parametrize(
    ("options", "taps", "takes_over"),
    [
        ({}, ["b2"], False),
        ({"moves": "b2 a3"}, [], False),
        ({"autoplay": "always"}, ["b2"], True),
        ({"autoplay": "always", "moves": "b2 a3"}, [], True),
        ({"autoplay": "off"}, [], False),
        ({"opponent": "none"}, [], False),
    ],
)
def test_autoplay(options, taps, takes_over):
    rig = Rig("spring", **options)
    rig.click(*taps)
    rig.wait(4000)
    assert (len(rig.table.match.moves) > 2) == rig.table.self_playing == takes_over


def test_a_first_tap_takes_the_game_over():
    rig = Rig("spring")
    rig.until(lambda: len(rig.table.match.moves) == 2)
    free = rig.table.match.grid.name(rig.table.match.legal()[0])
    rig.click(free)
    rig.wait(8000)
    assert rig.moves.split()[2] == free
    assert len(rig.table.match.moves) == 4


def test_a_tap_opens_a_new_game_once_the_ending_has_had_its_moment():
    rig = Rig("spring", opponent="none", moves="a1 a2 b1 b2")
    rig.click("c1", "c3")
    assert "X wins" in rig.status
    rig.wait(rig.scene.ending_ms)
    rig.click("c3")
    assert rig.moves == ""


def test_playing_second():
    rig = Rig("spring", side="second", autoplay="off")
    rig.wait(5000)
    assert (rig.moves, rig.status[:24]) == ("a3", "X played a3. O to move. ")


def test_random_seeds_differ_and_fixed_ones_do_not():
    def opening(entropy, **options):
        rig = Rig("spring", Environment(entropy=entropy), **options)
        rig.until(lambda: len(rig.table.match.moves) == 3)
        return rig.moves

    assert len({opening(entropy) for entropy in range(5)}) == 1
    assert len({opening(entropy, seed="random") for entropy in range(5)}) > 2


def test_next_steps_through_stills():
    rig, lengths = Rig("spring", REDUCED), []
    for _ in range(12):
        lengths.append(len(rig.table.match.moves))
        rig.send("button")
        rig.wait(3000)
    assert rig.page["button"] == ("next", "Next")
    assert lengths[:3] == [3, 4, 5]
    assert min(lengths) == 3
    assert lengths.count(3) > 1


def test_without_motion_o_does_not_wait_and_both_moves_are_named():
    rig = Rig("spring", REDUCED, moves="b2 a3")
    rig.click("c3")
    assert rig.status.startswith("X played c3. O played a1. X to move.")
    assert rig.scene.resting


def test_reduced_motion_is_followed_live():
    rig = Rig("spring")
    rig.send("motion", True)
    rig.wait(5000)
    assert len(rig.table.match.moves) == 3
    rig.send("motion", False)
    rig.until(lambda: len(rig.table.match.moves) == 4, most_ticks=60)
    assert rig.page["button"][0] == "pause"


def test_a_card_steps_back_resets_and_links():
    rig = Rig("heat", CARD, moves="b2 a3")
    rig.click("c3")
    rig.wait(500)
    rig.act("tune:search_depth", "3")
    assert rig.scene.params.search_depth == 3
    link = "https://example.org/games/boards/heat.html#moves=b2,a3,c3,a1&search_depth=3"
    rig.act("copy-link")
    assert rig.effects[-1] == ["copy", link]
    rig.act("back")
    rig.act("back")
    assert rig.moves == ""
    rig.act("reset")
    assert rig.moves == "b2 a3"


def test_a_slider_moved_while_loading_is_kept_though_the_poster_showed_another_position():
    rig = Rig("heat", CARD, link={"moves": "b2,a3"})
    rig.send("early", "action", "tune:search_depth", "3")
    rig.send("early", "action", "back", "")
    assert (rig.scene.params.search_depth, rig.moves) == (3, "b2 a3")


@pytest.mark.parametrize(
    ("name", "options", "reading"),
    [("tilt", {}, "24°"), ("odds", {}, "no limit"), ("odds", {"enum_cap": 2000}, "2,000")],
)
def test_a_slider_reads_in_plain_units(name, options, reading):
    rig = Rig(name, CARD, **options)
    assert next(rig.controls("input"))[1]["aria-valuetext"] == reading
    assert reading in rig.text("sliders")
