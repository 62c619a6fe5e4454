"""Temporary folders that are removed even when the process is told to stop."""

import signal
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

STOPS = [one for one in signal.Signals if one.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]


class _Stopped(BaseException):
    """Unwinds the work in the folder, which also ends any tool that it is waiting for."""


@contextmanager
def scratch_folder(parent: Path | None = None) -> Iterator[Path]:
    """A signal to stop is held back until the folder is gone, and then has its usual effect."""
    received: list[int] = []
    working = False

    def stop(number: int, frame: object) -> None:
        nonlocal working
        received.append(number)
        if working:
            working = False
            raise _Stopped

    def pass_on() -> None:
        if received:
            signal.raise_signal(received[0])

    with ExitStack() as afterwards:
        afterwards.callback(pass_on)
        for number in _catchable():
            afterwards.callback(signal.signal, number, signal.signal(number, stop))
        folder = afterwards.enter_context(tempfile.TemporaryDirectory(prefix="inarow-", dir=parent))
        try:
            working = True
            if received:
                raise _Stopped
            yield Path(folder)
        finally:
            working = False


def _catchable() -> list[signal.Signals]:
    """Only the main thread gets signals, and one that `nohup` ignores must stay ignored."""
    if threading.current_thread() is not threading.main_thread():
        return []
    return [number for number in STOPS if signal.getsignal(number) not in (signal.SIG_IGN, None)]
