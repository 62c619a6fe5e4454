"""What only the lab asks of the browser. `stage/web/lab/effects.js` carries it out."""

from collections.abc import Mapping

from app.bots.caller import Call
from app.lab.programs import Program
from stage.effects import Effect
from stage.markup import Child


def show(regions: Mapping[str, list[Child]]) -> Effect:
    """By their elements' ids."""
    return ["showRegions", regions]


def focus(selector: str) -> Effect:
    return ["focusInLab", selector]


def edit(program: Program) -> Effect:
    """The page sends the event `edit` for each change."""
    return ["edit", program.id, program.source]


def dress_editor(label: str, line_at_fault: int | None) -> Effect:
    return ["dressEditor", label, line_at_fault]


def go_to_line(line: int) -> Effect:
    return ["goToLine", line]


def call(call: Call) -> Effect:
    """The page answers with the event `reply`, `gave-up` or `no-python`, after any `printed`."""
    return ["callBots", *call]


def restart_python() -> Effect:
    """No earlier call is answered after this. The page sends `python-up` when it is."""
    return ["restartBots"]
