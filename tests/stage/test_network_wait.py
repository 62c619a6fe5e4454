"""A network that the page has yet to download."""

import sys

import pytest

from stage.network_wait import PATIENCE_MS
from tests.support.rig import Rig

RENJU = "game.search.learned.renju"


@pytest.fixture(autouse=True)
def not_downloaded(monkeypatch):
    monkeypatch.setitem(sys.modules, RENJU, None)


def waiting(opponent="best"):
    """Its first move is forced, so that the search is short."""
    rig = Rig("gomoku", rule="renju", size=15, opponent=opponent, moves="h8 g8 i8 a1 j8 a3")
    rig.click("k8")
    return rig


def is_asked_for(rig):
    try:
        rig.think()
    except ImportError as error:
        return error.name == RENJU
    return False


def replies(rig):
    rig.until(lambda: len(rig.table.match.moves) == 8)
    return rig.moves.endswith("l8") and not rig.notices


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_lower_levels_never_ask_for_it(level):
    rig = waiting(level)
    assert not is_asked_for(rig)
    rig.until(lambda: len(rig.table.match.moves) == 8)


def test_best_waits_for_it_but_not_for_long():
    rig = waiting()
    assert is_asked_for(rig)
    rig.now += PATIENCE_MS - 1
    assert is_asked_for(rig)
    rig.now += 1
    assert replies(rig)


def test_a_failed_download_goes_unmentioned_and_is_tried_again_for_the_next_search():
    rig = waiting()
    assert is_asked_for(rig)
    rig.send("no-pack", "think")
    assert replies(rig)
    rig.act("hint")
    assert is_asked_for(rig)


def test_an_analysis_that_never_rests_asks_again_in_the_next_position():
    rig = Rig("gomoku", rule="renju", size=15, opponent="none", moves="h8 i9")
    rig.act("analyse", "on")
    with pytest.raises(ImportError):
        rig.send("think")
    rig.send("no-pack", "think")
    rig.send("think")
    rig.click("h9")
    assert rig.update.thinking
    with pytest.raises(ImportError):
        rig.send("think")
