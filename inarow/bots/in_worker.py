"""The runner in the lab, where `stage/web/python/worker.js` keeps the time and the memory."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf

from app.bots.asking import MEMORY_MB
from inarow.bots.guard import Echo
from inarow.bots.runner import Runner


def serve(
    interrupt_in: Callable[[float], None], allow_more: Callable[[int], None], echo: Echo
) -> Callable[[str], str]:
    """The first two take milliseconds and bytes. Gives the function that replies to a request."""

    @contextmanager
    def alarm(ms: float) -> Iterator[None]:
        interrupt_in(ms)
        try:
            yield
        finally:
            interrupt_in(inf)

    runner = Runner(alarm, echo)
    allow_more(MEMORY_MB << 20)
    return runner.reply
