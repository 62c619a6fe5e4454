"""The engines' networks are downloaded by those who need them, and no game hangs on one."""

import re

import pytest

from tests.browser.test_keeping import expect_mark, play

FORCED = "#size=15&rule={}&moves=h8,g8,i8,a1,j8,a3&opponent={}"
"""After k8, only l8 does not lose at once."""


def networks_fetched(visitor):
    found = (re.search(r"learned\.(\w+)\.", url) for url in visitor.requests)
    return [one[1] for one in found if one]


def expect_a_reply(shown):
    play(shown, "k8")
    expect_mark(shown, "l8")


@pytest.mark.parametrize(("level", "fetched"), [("hard", []), ("best", ["freestyle"])])
def test_only_best_fetches_its_rules_network_and_only_when_it_thinks(visitor, level, fetched):
    shown = visitor.open("play/gomoku.html" + FORCED.format("standard", level))
    assert networks_fetched(visitor) == []
    expect_a_reply(shown)
    assert networks_fetched(visitor) == fetched


@pytest.mark.parametrize("stalls", [False, True])
def test_best_moves_though_its_network_does_not_come(visitor, stalls):
    host = visitor.host
    host.faults["*learned*"] = lambda reply, _: (
        host.closing.wait() if stalls else reply.answer(b"", status=404)
    )
    shown = visitor.open("play/gomoku.html" + FORCED.format("renju", "best"))
    expect_a_reply(shown)
    assert set(networks_fetched(visitor)) == {"renju"}
    assert shown.notices.count() == 0
    visitor.forgive("404")
