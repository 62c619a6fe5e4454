"""Calls a bot's code, and turns whatever goes wrong into a reason."""

import io
import reprlib
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import (
    AbstractContextManager,
    ExitStack,
    contextmanager,
    redirect_stderr,
    redirect_stdout,
)
from contextvars import ContextVar
from functools import lru_cache
from numbers import Integral, Real
from time import perf_counter
from traceback import TracebackException
from types import FrameType
from typing import Any, TextIO

from app.bots.asking import CALL_DEPTH, MEMORY_MB, OUTPUT_CHARACTERS, Answer, Fault, Trouble
from inarow.bots.tracebacks import own_lines

Alarm = Callable[[float], AbstractContextManager[object]]
"""Raises `KeyboardInterrupt` inside its block, once, after that many milliseconds."""
Echo = Callable[[str], None]
"""Told each line as it is printed, since a bot that hangs will never return its output."""

LONGEST_MESSAGE = 300
LONGEST_NUMBER = 10**100
SPARE_BYTES = 2 << 20
"""Held while a bot runs, so that there is room to report one that has used up the rest."""


class TooMuchOutput(BaseException):
    """Not an `Exception`, so that a bot's own `except Exception` lets it through."""


class NoKeyboardError(EOFError):
    pass


class NoKeyboard(io.StringIO):
    """A bot's standard input."""

    def readline(self, size: int | None = -1, /) -> str:  # type: ignore[override]
        raise NoKeyboardError


class Printed(io.StringIO):
    overflowed = False

    def __init__(self, echo: Echo | None) -> None:
        super().__init__()
        self._echo, self._line = echo, ""

    def write(self, text: str) -> int:
        room = OUTPUT_CHARACTERS - self.tell()
        super().write(text[:room])
        if self._echo:
            self._line += text[:room]
            if "\n" in text[:room]:
                line, self._line = self._line, ""
                self._echo(line)
        if len(text) > room:
            self.overflowed = True
            raise TooMuchOutput
        return len(text)


_printed: ContextVar[Printed] = ContextVar("printed")


class Diverted:
    """Stands in for a standard stream, and writes to the move that its thread is making, if any.

    So a bot may keep it from one move to the next, as `logging` does.
    """

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        return _printed.get(self._stream).write(text)

    def writelines(self, lines: Iterable[str]) -> None:
        for line in lines:
            self.write(line)

    def flush(self) -> None:
        _printed.get(self._stream).flush()

    def close(self) -> None:
        """The stream is not the bot's to close."""

    def __getattr__(self, name: str) -> object:
        return getattr(self._stream, name)


# Kept alive, because another thread may be in the middle of a `print` to one.
_diverted: Callable[[TextIO], Any] = lru_cache(8)(Diverted)


@contextmanager
def _printing_to(printed: Printed) -> Iterator[None]:
    with ExitStack() as stack:
        stack.callback(_printed.reset, _printed.set(printed))
        for stream, redirect in (sys.stdout, redirect_stdout), (sys.stderr, redirect_stderr):
            if not isinstance(stream, Diverted):
                stack.enter_context(redirect(_diverted(stream)))
        yield


class Watched:
    """A call of a bot's function, which notes the line in `file` that it ends on."""

    def __init__(self, function: Callable[[Any], object], board: object, file: str) -> None:
        self._function, self._board, self._file = function, board, file
        self._frame: FrameType | None = None
        self._line: int | None = None

    def __call__(self) -> object:
        if sys.getprofile():  # someone is measuring the bot
            return self._function(self._board)
        try:
            sys.setprofile(self._catch_frame)
            return self._function(self._board)
        finally:
            sys.setprofile(None)
            frame, self._frame = self._frame, None
            if frame and frame.f_code.co_filename == self._file:
                self._line = frame.f_lineno

    def with_line(self, answer: Answer) -> Answer:
        """A bot that has used up its memory may leave no room for a traceback."""
        if answer.trouble and not answer.trouble.line:
            return answer._replace(trouble=answer.trouble._replace(line=self._line))
        return answer._replace(line=self._line)

    def _catch_frame(self, frame: FrameType, event: str, _: object) -> None:
        """It stops watching at once, so that the bot runs at full speed."""
        if event == "call":
            sys.setprofile(None)
            self._frame = frame


def attempt(
    call: Callable[[], object], file: str, ms: float, alarm: Alarm, echo: Echo | None = None
) -> Answer:
    """Never raises. A traceback shows only lines of `file`, and of the files beside it."""
    printed, answer, error = Printed(echo), Answer(), None
    depth, started = sys.getrecursionlimit(), perf_counter()
    try:
        with _printing_to(printed), alarm(ms):
            value = _with_memory_to_spare(call)
            answer = Answer(_plain(value), reprlib.repr(value))
    except BaseException as raised:
        error = raised
    finally:
        sys.setrecursionlimit(depth)
    # A browser's clock is coarse, so its alarm rings on the limit, and floats may fall just short.
    took_ms = round(1000 * (perf_counter() - started), 3)
    trouble = None if error is None else _trouble(error, file)
    if printed.overflowed or took_ms >= ms:
        # Even if the bot caught what was raised to stop it.
        fault, limit = (Fault.OUTPUT, OUTPUT_CHARACTERS) if printed.overflowed else (Fault.TIME, ms)
        trouble = over_limit(fault, limit, trouble)
    return answer._replace(output=printed.getvalue(), ms=took_ms, trouble=trouble)


def over_limit(fault: Fault, limit: float, trouble: Trouble | None) -> Trouble:
    """Using up memory or calls takes time too, and is then the better reason."""
    if trouble and trouble.fault in (Fault.MEMORY, Fault.RECURSION):
        return trouble
    return (trouble or Trouble(fault))._replace(fault=fault, detail=f"{limit:,g}")


def _with_memory_to_spare(call: Callable[[], object]) -> object:
    spare = bytes(SPARE_BYTES)
    try:
        return call()
    finally:
        del spare


def _plain(value: object) -> str | float | None:
    if isinstance(value, str):
        return str(value[:LONGEST_MESSAGE])
    if isinstance(value, Integral):
        return int(value) if abs(int(value)) < LONGEST_NUMBER else None
    return float(value) if isinstance(value, Real) else None


def _trouble(error: BaseException, file: str) -> Trouble:
    report = TracebackException.from_exception(error, limit=-CALL_DEPTH, lookup_lines=False)
    traceback, line = own_lines(report.stack, file)
    if isinstance(error, SyntaxError) and error.filename == file:
        line = error.lineno
    if isinstance(error, KeyboardInterrupt | TooMuchOutput):
        # As a rule it was raised to stop the bot, and the reason will name the limit instead.
        return Trouble(Fault.ERROR, type(error).__name__, traceback, line)
    if isinstance(error, NoKeyboardError):
        return Trouble(Fault.INPUT, "", traceback, line)
    said = [one[:LONGEST_MESSAGE].rstrip("\n") + "\n" for one in report.format_exception_only()]
    message = next((one for one in said if not one.startswith(" ")), said[-1])
    fault, detail = Fault.ERROR, message.partition("\n")[0].rstrip(". ")
    if isinstance(error, MemoryError):
        fault, detail = Fault.MEMORY, str(MEMORY_MB)
    elif isinstance(error, RecursionError):
        fault, detail = Fault.RECURSION, f"{sys.getrecursionlimit():,}"
        # The call that repeats, and not whichever one happened to come last.
        repeated = Counter(frame.lineno for frame in report.stack if frame.filename == file)
        line = max(repeated, key=repeated.__getitem__, default=None)
    elif isinstance(error, SystemExit):
        fault, detail = Fault.EXIT, ""
    return Trouble(fault, detail, traceback + "".join(said), line)
