"""Python's side of the border: the entry point for site pages, single files and embeds alike.

The page gets one function for all its boards, and only plain values cross, so no proxy is left
for either side to free.
"""

import json
from collections.abc import Callable
from functools import partial
from typing import Any

import inarow_page
from pyodide.ffi import JsException, create_proxy, to_js

from app.storage.store import StoreError
from stage.environment import Environment, device_with
from stage.stage import Stage
from stage.wire import PlainPainter, pack

_stages: dict[int, Stage] = {}


class WebStorage:
    def __init__(self, area: str) -> None:
        self._area = area

    def read(self, key: str) -> str | None:
        text: str | None = self._ask("read", key)
        return text

    def read_all(self, prefix: str) -> dict[str, str]:
        return dict(json.loads(self._ask("readAllAsJson", prefix)))

    def write(self, key: str, text: str) -> None:
        self._ask("write", key, text)

    def remove(self, key: str) -> None:
        self._ask("remove", key)

    def _ask(self, request: str, *arguments: str) -> Any:
        try:
            return getattr(inarow_page.storage, request)(self._area, *arguments)
        except JsException as error:
            raise StoreError(request) from error


# One for the page, so that what storage has refused outlives a board that starts again.
_device = device_with(WebStorage("localStorage"), WebStorage("sessionStorage"))


def start(new_stage: Callable[..., Any] = Stage) -> None:
    """The lab has a stage of its own kind."""
    inarow_page.connect(create_proxy(partial(_dispatch_or_ask, new_stage)))


def _dispatch_or_ask(*call: Any) -> object:
    """Code that has not been downloaded is asked for by its pack's name; the event comes again."""
    try:
        return _dispatch(*call)
    except ImportError as error:
        kind, _, pack = (error.path or "").partition(":")
        if kind != "pack":
            raise
        return pack


def _dispatch(
    new_stage: Callable[..., Any], board_id: int, event: str, now: float, *arguments: Any
) -> object:
    if event == "unmount":
        if stage := _stages.pop(board_id, None):
            stage.close(now)
        return None
    if event == "mount":
        name, options, link, environment = json.loads(arguments[0])
        _stages[board_id] = new_stage(name, options, link, Environment(**environment), _device, now)
        _stages[board_id].director.new_painter = PlainPainter
        event, arguments = "frame", ()
    elif event == "file":
        arguments = *arguments[:2], arguments[2].to_bytes()
    page, shapes, wake_in_ms, thinking = _stages[board_id].handle(event, now, *arguments)
    packed = None if shapes is None else pack(shapes)
    return to_js((json.dumps(page) if page else None, packed, wake_in_ms, thinking))
