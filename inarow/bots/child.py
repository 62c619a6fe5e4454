"""The process that one bot's file runs in. `process.py` starts it, and holds the other end."""

import atexit
import faulthandler
import os
import signal
import sys
import threading
import time
from pathlib import Path
from queue import SimpleQueue
from typing import IO, NoReturn

# Now, or in a checkout a `scenes.py` beside the bot would be taken for ours.
import scenes as _scenes  # noqa: F401
from app.bots.asking import MEMORY_MB
from inarow.bots.alarm import alarm
from inarow.bots.runner import Runner

READY = b"\0ready\n"
END_OF_OUTPUT = b"\0end of this move's output\n"
LAST_WORDS_S = 1
"""How long the process outlasts its parent's interest in it."""

_exit = os._exit


def serve(folder: str) -> None:
    """Answers each line of standard input: the milliseconds allowed, a space, and a request.

    If it cannot, its last lines are a stack as `faulthandler` writes one.
    """
    requests: SimpleQueue[bytes] = SimpleQueue()
    nowhere = os.open(os.devnull, os.O_RDWR)
    # The pipes move out of the bot's way. What it writes to descriptor 1 joins what it writes to 2.
    heard, replies, stray = (
        os.fdopen(os.dup(number), mode, encoding=None)
        for number, mode in enumerate(("rb", "wb", "wb"))
    )
    os.dup2(nowhere, 0)
    os.dup2(2, 1)
    threading.Thread(target=_listen, args=(heard, requests), daemon=True).start()
    runner = Runner(alarm)
    # These run in reverse, and after any that the bot adds.
    atexit.register(_end)
    atexit.register(runner.close)
    _make_importable(folder)
    _limit_memory()
    _dump_stack_on_dying(replies)
    replies.write(b"\n" + READY)
    replies.flush()
    for line in iter(requests.get, b""):
        patience_ms, _, request = line.decode().partition(" ")
        # It acts even while one long call in C holds the interpreter, and if the parent is dead.
        faulthandler.dump_traceback_later(float(patience_ms) / 1000, exit=True, file=replies)
        reply = runner.reply(request)
        faulthandler.cancel_dump_traceback_later()
        for pipe, said in (stray, b"\n" + END_OF_OUTPUT), (replies, f"{reply}\n".encode()):
            pipe.write(said)
            pipe.flush()


def _listen(heard: IO[bytes], requests: SimpleQueue[bytes]) -> None:
    """The pipe closes when the parent is done, or dead."""
    try:
        for line in heard:
            requests.put(line)
        requests.put(b"")
        time.sleep(LAST_WORDS_S)
    finally:
        _end()


def _end() -> None:
    """Along with any process that the bot started."""
    if sys.platform != "win32" and os.getpgrp() == os.getpid():
        os.killpg(0, signal.SIGKILL)
    _exit(0)


def _dump_stack_on_dying(replies: IO[bytes]) -> None:
    ours = os.getpid()

    def dump_and_exit(status: int) -> NoReturn:
        if os.getpid() == ours:  # a fork of the bot's ends this way as a matter of course
            faulthandler.dump_traceback(replies, all_threads=False)
        _exit(status)

    os._exit = dump_and_exit
    # Windows would also report exceptions that a library goes on to handle.
    if sys.platform != "win32":
        faulthandler.enable(replies, all_threads=False)


def _make_importable(folder: str) -> None:
    """After the standard library, so that a bot may be called `random.py`, and before the rest."""
    ours = sys.path.pop(0)
    packages = (at for at, path in enumerate(sys.path) if path.endswith("-packages"))
    at = next(packages, len(sys.path))
    sys.path[at:at] = folder, ours


def _limit_memory() -> None:
    """Only Linux holds a process to such a limit."""
    if sys.platform == "linux":
        import resource

        pages = int(Path("/proc/self/statm").read_bytes().split()[5])
        limit = pages * resource.getpagesize() + (MEMORY_MB << 20)
        already, most = resource.getrlimit(resource.RLIMIT_DATA)
        if already == resource.RLIM_INFINITY or limit < already:
            resource.setrlimit(resource.RLIMIT_DATA, (limit, most))
