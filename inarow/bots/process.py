"""A bot's file, in a process of its own that is ended if it will not answer."""

import os
import re
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from time import perf_counter
from typing import IO, NamedTuple

from app.bots.asking import OUTPUT_CHARACTERS, Answer, Bot, Fault, Question
from app.bots.caller import Call, Caller
from inarow.bots.child import END_OF_OUTPUT, LAST_WORDS_S, READY
from inarow.bots.guard import over_limit

PROGRAM = """\
import sys
sys.path.insert(0, sys.argv.pop(1))
from inarow.bots.child import serve
serve(sys.argv.pop(1))"""
USUAL_ENVIRONMENT = {
    "PYTHONHASHSEED": "0",  # or the order of a set of cells would differ from run to run
    "OPENBLAS_NUM_THREADS": "1",  # or importing NumPy would take memory for every core
}
STARTING_MS = 60_000
GLANCE_S = 0.05
"""A wait is cut into these, because on Windows Ctrl+C does not interrupt one."""
STRAY_BYTES = 4 * (OUTPUT_CHARACTERS + 1)
"""Enough to tell that there were too many characters."""


class _Death(NamedTuple):
    fault: Fault
    stack: str
    """As `faulthandler` writes it: the main thread last, and in it the innermost call first."""

    def line_in(self, file: str) -> int | None:
        name = re.escape(file.encode("ascii", "backslashreplace").decode())
        main_thread = self.stack.partition("C stack trace")[0].rpartition("most recent call first")[
            2
        ]
        found = re.search(rf'File "{name}", line (\d+)', main_thread)
        return int(found[1]) if found else None


class BotProcess:
    """Answers questions. The process starts at the first, and again after it has had to end."""

    def __init__(self, bot: Bot, ms: float) -> None:
        self.caller = Caller([bot, bot], ms)
        self._file, self._folder = bot.file, Path(bot.file).resolve().parent
        self._child: _Child | None = None
        self._cannot_load: Answer | None = None

    def answer(self, question: Question) -> Answer:
        loaded = self.load(question)
        if loaded.trouble:
            return loaded
        answer = self._hear(self.caller.call(question))
        return answer._replace(output=loaded.output + answer.output)

    def load(self, question: Question) -> Answer:
        """A file that has failed to load is not tried again."""
        if self._cannot_load:
            return self._cannot_load
        call = self.caller.loading(question)
        answer = self._hear(call) if call else Answer()
        if answer.trouble:
            self._cannot_load = Answer(trouble=answer.trouble)
        return answer

    def close(self) -> None:
        if child := self._child:
            self._child = None
            child.end()

    def _hear(self, call: Call) -> Answer:
        if not self._child:
            self._child = _Child(self._folder)
            self._child.wait_until_ready()
        child = self._child
        reply = child.ask(call)
        answer = self.caller.hear(reply) if isinstance(reply, str) else self._give_up(reply)
        if isinstance(reply, _Death) or (answer.trouble and answer.trouble.fault is Fault.CRASH):
            self.close()
        stray = child.stray_output()
        if len(stray) > OUTPUT_CHARACTERS:
            answer = answer._replace(
                trouble=over_limit(Fault.OUTPUT, OUTPUT_CHARACTERS, answer.trouble)
            )
        return answer._replace(output=answer.output + stray[:OUTPUT_CHARACTERS])

    def _give_up(self, death: _Death) -> Answer:
        trouble = self.caller.gave_up(death.fault).trouble
        assert trouble
        return Answer(trouble=trouble._replace(line=death.line_in(self._file)))


class _Child:
    def __init__(self, folder: Path) -> None:
        home = Path(__file__).resolve().parents[2]
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-u", "-c", PROGRAM, home, folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=USUAL_ENVIRONMENT | os.environ | {"PYTHONIOENCODING": "utf-8"},
            # Away from the terminal, so that Ctrl+C comes to this process alone.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        assert self._process.stdin
        self._requests = self._process.stdin
        self._replies = _read_in_a_thread(_lines, self._process.stdout)
        self._stray = _read_in_a_thread(_output_of_each_move, self._process.stderr)
        self._idle = False

    def wait_until_ready(self) -> None:
        while (line := self._next_line(STARTING_MS)) != READY:
            if isinstance(line, Fault):
                self.end()
                why = self.stray_output().strip().rpartition("\n")[2]
                raise ChildProcessError(f"No Python could be started for the bot. {why}".strip())

    def ask(self, call: Call) -> str | _Death:
        self._idle = False
        with suppress(OSError):  # if it has died, the lack of a reply says so
            self._requests.write(f"{call.patience_ms} {call.request}\n".encode())
            self._requests.flush()
        stack = ""
        while isinstance(line := self._next_line(call.patience_ms + 1000 * LAST_WORDS_S), bytes):
            if line.startswith(b"["):
                self._idle = True
                return line.decode(errors="replace")
            stack += line.decode(errors="replace")
        return _Death(Fault.TIME if stack.startswith("Timeout") else line, stack)

    def stray_output(self) -> str:
        """What bypassed `print` during the last call, such as a C library's messages."""
        try:
            return self._stray.get(timeout=LAST_WORDS_S).decode(errors="replace")
        except Empty:
            return ""

    def end(self) -> None:
        try:
            with suppress(OSError, subprocess.TimeoutExpired):
                self._requests.close()
                self._process.wait(LAST_WORDS_S if self._idle else 0)
        finally:
            if sys.platform != "win32":
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._process.kill()
            self._process.wait()

    def _next_line(self, patience_ms: float) -> bytes | Fault:
        deadline = perf_counter() + patience_ms / 1000
        while True:
            dead = self._process.poll() is not None
            try:
                return self._replies.get(timeout=GLANCE_S) or Fault.CRASH
            except Empty:
                if perf_counter() > deadline:
                    return Fault.TIME
                # A process that the bot started may hold the pipe open.
                if dead:
                    return Fault.CRASH


Keep = Callable[[bytes], None]


def _read_in_a_thread(
    read: Callable[[IO[bytes], Keep], None], pipe: IO[bytes] | None
) -> SimpleQueue[bytes]:
    assert pipe
    queue: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=read, args=(pipe, queue.put), daemon=True).start()
    return queue


def _lines(pipe: IO[bytes], keep: Keep) -> None:
    with pipe:
        for line in pipe:
            keep(line)
    keep(b"")


def _output_of_each_move(pipe: IO[bytes], keep: Keep) -> None:
    output = bytearray()
    with pipe:
        while line := pipe.readline(STRAY_BYTES):
            if line == END_OF_OUTPUT:
                keep(bytes(output.removesuffix(b"\n")))
                output.clear()
            elif len(output) <= STRAY_BYTES:
                output += line
    keep(bytes(output))
