"""Calls a bot's code, and turns whatever goes wrong into a reason."""

import io
import reprlib
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, redirect_stderr, redirect_stdout
from numbers import Integral, Real
from time import perf_counter
from traceback import StackSummary, TracebackException

from app.bots.asking import CALL_DEPTH, MEMORY_MB, OUTPUT_CHARACTERS, Answer, Fault, Trouble

Alarm = Callable[[float], AbstractContextManager[object]]
"""Raises `KeyboardInterrupt` inside its block, once, after that many milliseconds."""

FRAMES_SHOWN = 12
LONGEST_MESSAGE = 300
LONGEST_NUMBER = 10**100


class TooMuchOutput(BaseException):
    """Not an `Exception`, so that a bot's own `except Exception` lets it through."""


class Printed(io.StringIO):
    overflowed = False

    def write(self, text: str) -> int:
        room = OUTPUT_CHARACTERS - self.tell()
        super().write(text[:room])
        if len(text) > room:
            self.overflowed = True
            raise TooMuchOutput
        return len(text)

    def close(self) -> None:
        """What was printed is still to be read."""


def attempt(call: Callable[[], object], file: str, ms: float, alarm: Alarm) -> Answer:
    """Only lines of `file` appear in a traceback. A person's Ctrl+C is passed on."""
    printed, answer, error = Printed(), Answer(), None
    depth, started = sys.getrecursionlimit(), perf_counter()
    try:
        with redirect_stdout(printed), redirect_stderr(printed), alarm(ms):
            value = call()
            answer = Answer(_plain(value), reprlib.repr(value))
    except BaseException as raised:
        error = raised
    finally:
        sys.setrecursionlimit(depth)
    took_ms = 1000 * (perf_counter() - started)
    if isinstance(error, KeyboardInterrupt) and took_ms < ms:
        raise error
    trouble = _trouble(error, file) if error else None
    if printed.overflowed or took_ms >= ms:
        # Even if the bot caught what was raised to stop it.
        fault, limit = (Fault.OUTPUT, OUTPUT_CHARACTERS) if printed.overflowed else (Fault.TIME, ms)
        if not trouble or trouble.fault is Fault.ERROR:
            trouble = (trouble or Trouble(fault))._replace(fault=fault, detail=f"{limit:,g}")
    return answer._replace(output=printed.getvalue(), ms=took_ms, trouble=trouble)


def _plain(value: object) -> str | float | None:
    if isinstance(value, str):
        return str(value[:LONGEST_MESSAGE])
    if isinstance(value, Integral):
        return int(value) if abs(int(value)) < LONGEST_NUMBER else None
    return float(value) if isinstance(value, Real) else None


def _trouble(error: BaseException, file: str) -> Trouble:
    trace = error.__traceback__
    while trace and isinstance(error, MemoryError):
        # A report needs memory too, and the bot's is held by these frames and its globals.
        if trace.tb_frame.f_code.co_filename == file:
            trace.tb_frame.clear()
        trace = trace.tb_next
    report = TracebackException.from_exception(error, lookup_lines=False)
    frames = [frame for frame in report.stack if frame.filename == file]
    lines = StackSummary.from_list(frames[-FRAMES_SHOWN:]).format()
    line = frames[-1].lineno if frames else None
    if isinstance(error, SyntaxError) and error.filename == file:
        line = error.lineno
    lines = ["Traceback (most recent call last):\n", *lines] if lines else []
    if isinstance(error, KeyboardInterrupt | TooMuchOutput):
        return Trouble(Fault.ERROR, "", "".join(lines), line)
    said = [one[:LONGEST_MESSAGE].rstrip("\n") + "\n" for one in report.format_exception_only()]
    message = next(one for one in said if not one.startswith(" ")).partition("\n")[0]
    fault, detail = Fault.ERROR, message
    if isinstance(error, MemoryError):
        fault, detail = Fault.MEMORY, str(MEMORY_MB)
    elif isinstance(error, RecursionError):
        fault, detail = Fault.RECURSION, f"{CALL_DEPTH:,}"
    return Trouble(fault, detail, "".join(lines + said), line)
