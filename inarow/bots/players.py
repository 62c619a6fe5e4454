"""The three kinds of player in a match: a level, a function, and a bot's file."""

import errno
import inspect
import os
import random
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from app.bots.asking import LONGEST_SOURCE, Answer, Bot, Question
from app.bots.source import MOST_BYTES, source_of
from game.errors import excerpt
from game.search.findings import Level
from game.search.memory import Memory
from inarow.arguments import wrong_type
from inarow.board import Board
from inarow.bots.alarm import TimeUp, alarm
from inarow.bots.guard import Watched, attempt
from inarow.bots.process import BotProcess
from inarow.bots.runner import level_answer
from inarow.errors import FileError, OptionError

Function = Callable[[Board], object]
Player = Level | Bot | Function


def player_from(name: str, given: object) -> Player:
    """Text is a level's name if it can be, and else a path."""
    if callable(given):
        return given
    if not isinstance(given, str | os.PathLike):
        raise wrong_type(name, "a level's name, a function or the path of a file", given)
    if isinstance(given, str):
        if given.strip().lower() in tuple(Level):
            return Level(given.strip().lower())
        path = Path(given)
        if not given or not (path.suffix or len(path.parts) > 1 or path.exists()):
            levels = ", ".join(Level)
            raise OptionError(f"“{excerpt(given)}” is neither a level ({levels}) nor a file.")
    return read_bot(os.fspath(given))


def read_bot(file: str) -> Bot:
    if Path(file).is_dir():
        raise IsADirectoryError(errno.EISDIR, "This is a folder, and a bot is one .py file", file)
    with Path(file).open("rb") as opened:
        source = source_of(opened.read(MOST_BYTES))
    if len(source) > LONGEST_SOURCE:
        raise FileError(f"{file} is too long for a bot: over {LONGEST_SOURCE:,} characters.")
    return Bot(file, source)


def name_of(player: Player) -> str:
    if isinstance(player, Level | Bot):
        return player.file if isinstance(player, Bot) else player.value
    function = _innermost(player)
    name: str = getattr(function, "__name__", type(function).__name__)
    if name == "choose" and function.__module__ not in ("__main__", None):
        return f"{function.__module__.rpartition('.')[2]}.{name}"
    return name


@contextmanager
def seated(player: Player, ms: float) -> Iterator[Callable[[Question], Answer]]:
    """What answers for the player, as long as the block lasts."""
    if isinstance(player, Level):
        memory = Memory()
        yield lambda question: level_answer(player, question.match, question.seed, ms, memory)
    elif isinstance(player, Bot):
        with closing(BotProcess(player, ms)) as process:
            yield process.answer
    else:
        state = random.getstate()
        try:
            yield _FunctionBot(player, ms).answer
        finally:
            random.setstate(state)


class _FunctionBot:
    def __init__(self, function: Function, ms: float) -> None:
        self._function, self._ms = function, ms
        inner = _innermost(function)
        code = getattr(inner, "__code__", None) or getattr(type(inner).__call__, "__code__", None)
        self._file = code.co_filename if code else ""
        self._seeded = False

    def answer(self, question: Question) -> Answer:
        watched = Watched(self._function, Board._of(question.match), self._file)
        interrupted = False

        def call() -> object:
            nonlocal interrupted
            try:
                return watched()
            except KeyboardInterrupt as stop:
                interrupted = not isinstance(stop, TimeUp)
                raise

        if not self._seeded:
            # As a file's is, so that a seed gives a function and its file the same games.
            random.seed(question.seed)
            self._seeded = True
        answer = attempt(call, self._file, self._ms, alarm)
        if interrupted or (answer.trouble and answer.trouble.detail == KeyboardInterrupt.__name__):
            raise KeyboardInterrupt
        return watched.with_line(answer)


def _innermost(function: Function) -> Function:
    """What a person wrote, under any `partial` or decorator."""
    inner: Function = inspect.unwrap(function)
    return _innermost(inner.func) if isinstance(inner, partial) else inner
