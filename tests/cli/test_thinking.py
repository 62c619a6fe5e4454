import gc

import pytest

from game.search.findings import Findings
from inarow import thinking


@pytest.mark.parametrize(("step", "deadline", "ends_at"), [(4, 30, 28), (7, 30, 28), (1, 0, 0)])
def test_it_begins_no_step_that_would_end_late(monkeypatch, step, deadline, ends_at):
    now = 0

    def search():
        nonlocal now
        while True:
            assert not gc.isenabled()
            yield Findings(now, 0, False, (now,), {}, 0)
            now += step

    monkeypatch.setattr(thinking, "perf_counter", lambda: now)
    assert thinking.think_until(search(), deadline).best == now == ends_at
    assert gc.isenabled()
