"""Stops a slow bot where it stands, on any system and in any thread. A browser has its own way."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from time import perf_counter


class TimeUp(KeyboardInterrupt):
    """Unlike a person's Ctrl+C, this ends only the game."""


def alarm(ms: float) -> AbstractContextManager[None]:
    if sys.platform != "win32" and threading.current_thread() is threading.main_thread():
        in_use = signal.getitimer(signal.ITIMER_REAL)[0] or signal.getsignal(signal.SIGALRM) is None
        if not in_use:
            return _by_signal(ms)
    return _from_another_thread(ms)


if sys.platform != "win32":

    @contextmanager
    def _by_signal(ms: float) -> Iterator[None]:
        """It also wakes a bot that sleeps or waits."""

        def ring(*_: object) -> None:
            # First, because the exception may land in the very code that would tidy up.
            undo.close()
            raise TimeUp

        with ExitStack() as undo:
            undo.callback(signal.signal, signal.SIGALRM, signal.signal(signal.SIGALRM, ring))
            undo.callback(signal.setitimer, signal.ITIMER_REAL, 0)
            signal.setitimer(signal.ITIMER_REAL, ms / 1000)
            yield


@contextmanager
def _from_another_thread(ms: float) -> Iterator[None]:
    """The bot is stopped at its next line of Python."""
    import ctypes

    thread, deadline = ctypes.c_ulong(threading.get_ident()), perf_counter() + ms / 1000
    running = threading.Lock()
    running.acquire()

    def ring() -> None:
        # A wait may end a little early.
        while (left := deadline - perf_counter()) > 0:
            if running.acquire(timeout=left):
                return
        if running.locked():
            ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(TimeUp))

    watch = threading.Thread(target=ring, daemon=True)
    watch.start()
    try:
        yield
    finally:
        running.release()
        # Whatever it raises then lands here, and not in the caller's own code.
        watch.join()
