"""A board that is closed is freed at once: in the browser, the collector comes round too seldom."""

import gc
import weakref

import pytest

from app.catalogue import BOARDS
from tests.support.rig import Rig


@pytest.fixture
def no_collector():
    gc.disable()
    yield
    gc.enable()


@pytest.mark.parametrize("name", BOARDS)
def test_a_closed_stage_needs_no_collector(no_collector, name):
    rig = Rig(name)
    rig.send("key", "Enter")
    rig.send("action", "hint", "")
    rig.tick(3)
    stage = rig.stage
    parts = [weakref.ref(one) for one in (stage, stage.controller, stage.director, rig.scene)]
    stage.close(rig.now)
    del rig, stage
    assert [part() for part in parts] == [None] * len(parts)
