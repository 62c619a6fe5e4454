"""Work is spread over the browser's tasks, so that none of them runs long."""

from tests.support.rig import Rig


def test_the_task_that_shows_a_move_does_no_searching(monkeypatch):
    rig, steps = Rig("tic-tac-toe").new_game(side="watch"), []
    rig.think()
    controller = rig.stage.controller
    think = controller.think
    monkeypatch.setattr(controller, "think", lambda running: steps.append(think(running)))
    rig.now += controller.due_in_ms + 16
    while not rig.moves:
        rig.now += 16
        rig.send("think")
    assert rig.update.thinking
    assert not steps
    rig.send("think")
    assert steps
