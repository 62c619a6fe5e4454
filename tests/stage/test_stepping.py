"""The boards that step through a search, as a person uses them."""

from collections import Counter
from itertools import pairwise

import pytest

from game.stepping.small_board import small_board
from scenes.stepping.figures import NODE_PX, in_sight
from stage.environment import Environment
from tests.support.boards import STEPPING
from tests.support.drawing import texts
from tests.support.profile import Profile
from tests.support.rig import Rig

every_search = pytest.mark.parametrize("name", STEPPING)
LATE = "a3 b2 c3 b3 b1 a2"
WON, DRAWN = "a3 b2 b3 b1 c3", "a3 b2 c3 b3 b1 a2 c2 c1 a1"


def still(name, environment=None, **options):
    rig = Rig(name, environment, autoplay="off", **options)
    rig.think()
    return rig


def last_step(rig):
    return rig.view.scene.place.last


def source(line):
    return "".join(part if isinstance(part, str) else part[2] for part in line[2:])


def lit(rig):
    (line,) = (one for one in rig.shown("li") if "aria-current" in one[1])
    return source(line).strip()


def test_minimax_says_each_step_and_lights_its_line():
    rig, told = still("minimax", moves="a3 b2 c3 b3 b1 a2 c2"), []
    for _ in range(last_step(rig)):
        rig.press("Step forward")
        told.append((rig.status, lit(rig)))
    assert told[:5] == [
        ("O tries a1. X is MAX, and has only one move.", "for move in board.legal:"),
        ("X tries c1 and wins. That is worth +1.", "return SCORE[board.result]"),
        ("+1 is passed up. It is MAX’s best so far.", "best = max(best, value)"),
        ("MAX has no more moves to try, so a1 is worth +1.", "return best"),
        ("+1 is passed up. It is MIN’s best so far.", "best = min(best, value)"),
    ]
    assert told[-1] == (
        "The value is 0, a draw. It plays c1. Positions visited: 5.",
        "return best",
    )
    assert rig.cell_name("c1") == "c1, empty, worth 0, the chosen move"


def test_alpha_beta_says_why_it_cuts():
    rig = still("alpha-beta", step=15)
    assert rig.status == "α ≥ β: MIN gets +1 here, and MAX has +1 elsewhere. One move is cut."
    assert lit(rig) == "break"
    assert {"α +1", "β +1", "window shut"} <= {*texts(rig.shapes())}


@pytest.mark.parametrize("explore", [0, 1.4, 4])
def test_selection_follows_the_highest_score_that_is_shown(explore):
    rig, rows = still("mcts", explore=explore), 0
    for _ in range(last_step(rig)):
        rig.act("step:1")
        path, shown = rig.scene.moment.path, rig.scene.picture.figures
        for depth in range(1, len(path) + 1) if rig.status.startswith("Select") else ():
            row = [float(one.tag.text) for at, one in shown.items() if len(at) == depth]
            assert float(shown[path[:depth]].tag.text) == max(row)
            rows += 1
    assert rows >= 4
    assert still("mcts", step=10).status.endswith("it is 1.00 + 2.08.")


def test_an_estimate_shows_the_lines_that_it_counts():
    rig = still("minimax", moves="b2", search_depth=1, step=1)
    assert rig.status == "O tries a3. The search stops here, and estimates 5 − 4 = +1."
    assert {"5", "4", "open lines"} <= {*texts(rig.shapes())}


@every_search
def test_back_returns_to_the_step_that_a_tap_left(name):
    rig = still(name, step=7)
    rig.click("b2")
    assert rig.step == 0
    rig.press("Back")
    assert (rig.moves, rig.step) == ("", 7)


def test_the_switch_compares_the_orders_at_their_ends():
    rig = still("alpha-beta", step=999)
    for order, count in (("1", "7,275"), ("2", "42,094"), ("0", "18,297")):
        rig.act("tune:order", order)
        rig.think()
        assert rig.status.endswith(f"Positions visited: {count}, against minimax’s 549,946.")
        assert {count, "minimax: 549,946"} <= {*texts(rig.shapes())}
        assert [one[1]["value"] for one in rig.shown("input") if one[1].get("checked")] == [order]


def test_monte_carlo_names_its_phases_and_follows_its_seed():
    said = [still("mcts", step=step).status.partition(":")[0] for step in range(1, 5)]
    assert said == ["Select", "Expand", "Roll out", "Back up"]
    ends = [still("mcts", step=999, seed=seed, rounds=100).shapes() for seed in (1, 2, 1)]
    assert ends[0] == ends[2] != ends[1]
    assert still("mcts", step=999).status.startswith("After all 500 rounds the choice is b2")


@pytest.mark.parametrize(
    ("name", "slider", "value", "said"),
    [
        ("minimax", "search_depth", "1", "The value is +4, an estimate. It plays b2."),
        ("mcts", "explore", "0", "it has 4"),
    ],
)
def test_the_main_parameter_has_a_slider_without_tweak(name, slider, value, said):
    rig = still(name, step=999)
    (shown,) = (one[1] for one in rig.shown("input") if one[1].get("id") == slider)
    assert said not in rig.status
    rig.act(shown["data-do"], value)
    rig.think()
    assert said in rig.status


@every_search
def test_the_listing_is_the_source_that_ran(name):
    rig = still(name)
    assert "\n".join(map(source, rig.shown("li"))) == rig.view.scene.place.search.listing.text


@every_search
@pytest.mark.parametrize(("moves", "lang"), [("", "en"), ("a3 b2 c3 b3 b1", "ko"), (WON, "en")])
def test_every_step_is_worded_fits_the_stage_and_can_be_gone_back_to(name, moves, lang):
    rig, seen = still(name, Environment(reduced_motion=True), moves=moves, lang=lang), []
    for step in range(last_step(rig) + 1):
        seen.append((rig.status, lit(rig), rig.scene.picture))
        assert (rig.step, rig.status.endswith("."), "{" in rig.status) == (step, True, False)
        shown = sorted((one.y, one.x) for one in rig.scene.picture.figures.values())
        assert max(Counter(y for y, _ in shown).values(), default=0) <= 9
        assert all(y1 < y2 or x2 - x1 > NODE_PX for (y1, x1), (y2, x2) in pairwise(shown))
        assert all(NODE_PX < x < 480 - NODE_PX for _, x in shown)
        current = [one for one in rig.scene.picture.figures.values() if one.tone.name == "CURRENT"]
        assert all(in_sight(one.y) == 1 for one in current)
        assert rig.shapes()
        rig.act("step:1")
    for before in seen[-2:-12:-1]:
        rig.act("step:-1")
        assert (rig.status, lit(rig), rig.scene.picture) == before


@every_search
@pytest.mark.parametrize("moves", [WON, DRAWN])
def test_a_finished_game_has_nothing_to_try(name, moves):
    rig = still(name, moves=moves)
    assert rig.status.endswith("The game is over, so there is no move to try.")
    rig.send("button")
    rig.wait(3000)
    assert (rig.step, rig.moves, rig.page["button"][0]) == (last_step(rig), moves, "play")


@every_search
def test_a_step_is_clamped_and_a_bad_one_is_named(name):
    rig = still(name, moves=LATE, step=100_000)
    assert (rig.step, rig.notices) == (last_step(rig), "")
    rig.act("go-to", "-4")
    assert rig.step == 0
    rig = still(name, step="soon")
    assert (rig.step, rig.notices.startswith("step ")) == (0, True)


@every_search
def test_taps_set_up_a_position_for_both_sides(name):
    rig = Rig(name)
    rig.until(lambda: rig.step == 2)
    rig.click("b2", "a3", "c1", "c1")
    rig.wait(4000)
    assert (rig.moves, rig.step, rig.status) == ("b2 a3 c1", 0, "Not c1: it is taken.")
    rig.press("Back")
    assert rig.status.startswith("O played a3. X to move. ")
    assert rig.scene.moment.root.board is small_board(rig.table.match.position.cells, "first")
    rig.press("Reset")
    assert rig.moves == ""


@every_search
def test_play_steps_on_to_the_end_and_a_step_by_hand_stops_it(name):
    rig = still(name, moves=LATE, step_ms=200)
    rig.send("button")
    rig.until(lambda: rig.step == 3)
    assert (rig.status, bool(rig.page["status"].commentary)) == ("", True)
    rig.press("Step back")
    rig.wait(1000)
    assert (rig.step, rig.page["button"][0]) == (2, "play")
    rig.send("button")
    rig.until(lambda: rig.page["button"][0] == "play")
    assert (rig.step, bool(rig.status)) == (last_step(rig), True)


@every_search
def test_only_a_board_that_was_given_no_place_plays_unasked_and_starts_again(name):
    for given in ({"moves": "b2"}, {"step": 0}, {"autoplay": "off"}):
        rig = Rig(name, **given)
        rig.wait(3000)
        assert rig.step == 0
    rig = Rig(name, moves=LATE, autoplay="always", step=999)
    rig.until(lambda: rig.step == 1)


@every_search
def test_with_reduced_motion_the_button_takes_one_step(name):
    rig = Rig(name, Environment(reduced_motion=True))
    rig.wait(3000)
    rig.send("button")
    rig.wait(3000)
    assert (rig.step, rig.page["button"][0], rig.update.wake_in_ms) == (1, "next", None)


@every_search
def test_a_link_opens_on_the_same_step_and_nothing_is_stored(name):
    profile = Profile()
    tab = profile.tab(name, moves="b2", seed=7)
    tab.click("a3")
    tab.act("go-to", "12")
    tab.rest()
    opened = Profile().tab(name, **tab.link_options)
    assert (opened.moves, opened.step, opened.status) == ("b2 a3", 12, tab.status)
    assert profile.store.texts == {}


def test_two_boards_that_share_a_search_both_learn_its_length():
    one, other = (Rig("mcts", seed=987, rounds=30, autoplay="off") for _ in range(2))
    assert "…" in other.text("stepper")
    for rig in (one, other):
        rig.think()
        assert rig.text("steps") == f"0 / {len(rig.scene.place.search.moments) - 1}"
