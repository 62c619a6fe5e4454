"""Python's side of the border: the entry point for site pages, single files and embeds alike.

The page gets one function for all its boards, and only plain values cross, so no proxy is left
for either side to free.
"""

import json

import inarow_page
from pyodide.ffi import create_proxy, to_js

from stage.environment import Environment
from stage.stage import Stage

_stages: dict[int, Stage] = {}


def start() -> None:
    inarow_page.connect(create_proxy(_dispatch))


def _dispatch(board_id: int, event: str, now: float, *arguments: object) -> object:
    if event == "unmount":
        if stage := _stages.pop(board_id, None):
            stage.sitting.close()
        return None
    if event == "mount":
        name, options, link, environment = json.loads(str(arguments[0]))
        _stages[board_id] = Stage(name, options, link, Environment(**environment), now)
        event, arguments = "frame", ()
    page, shapes, wake_in_ms, thinking = _stages[board_id].handle(event, now, *arguments)
    return to_js((json.dumps(page) if page else None, shapes, wake_in_ms, thinking))
