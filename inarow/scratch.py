"""Temporary folders that are removed even when the process is told to stop."""

import signal
import tempfile
import threading
from collections.abc import Callable, Iterator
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


def make_once(folder: Path, make: Callable[[Path], None]) -> None:
    """It is made aside and then renamed, so interrupted work is never taken for finished work."""
    if folder.is_dir():
        return
    folder.parent.mkdir(parents=True, exist_ok=True)
    with scratch_folder(folder.parent) as scratch:
        made = scratch / folder.name
        made.mkdir()
        make(made)
        try:
            made.rename(folder)
        except OSError:
            # Another process may have made it meanwhile. Looking first would leave a gap.
            if not folder.is_dir():
                raise


def _catchable() -> list[signal.Signals]:
    """Only the main thread gets signals, and one that `nohup` ignores must stay ignored."""
    if threading.current_thread() is not threading.main_thread():
        return []
    return [number for number in STOPS if signal.getsignal(number) not in (signal.SIG_IGN, None)]
