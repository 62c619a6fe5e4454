"""The far end of `app/bots/caller.py`: it holds the bots, and has an interpreter to itself."""

import gc
import io
import json
import linecache
import random
import sys
from collections.abc import Iterable
from time import perf_counter
from types import ModuleType
from typing import Any, Self

from app.bots.asking import CALL_DEPTH, LOADING_MS, Answer, Bot, Fault, Trouble
from game.chance import Chance
from game.match import Match
from game.search import opponent
from game.search.findings import Level
from game.search.memory import Memory
from game.setup import CLASSIC, Setup
from inarow import board
from inarow.bots.guard import Alarm, Echo, NoKeyboard, Watched, attempt
from inarow.thinking import think_until


class Board(board.Board):
    """Counts the positions that a bot looks at."""

    def play(self, move: str | Iterable[str]) -> Self:
        _plays[0] += 1
        return super().play(move)


_plays = [0]


def level_answer(level: Level, match: Match, seed: int, ms: float, memory: Memory) -> Answer:
    """Its work is cut off at the limit, so a level never forfeits."""
    started = perf_counter()
    search = opponent.search(match, level, Chance(seed), memory)
    cell = match.grid.name(think_until(search, started + ms / 1000).best)
    return Answer(cell, repr(cell), ms=1000 * (perf_counter() - started))


class Runner:
    def __init__(self, alarm: Alarm, echo: Echo | None = None) -> None:
        self._alarm, self._echo = alarm, echo
        self._bots: dict[int, Bot] = {}
        self._match, self._memory = Match.of(CLASSIC), Memory()
        sys.setrecursionlimit(CALL_DEPTH)

    def reply(self, request: str) -> str:
        asked = json.loads(request)
        if "level" in asked:
            level, match = Level(asked["level"]), self._replayed(asked)
            return json.dumps(level_answer(level, match, asked["seed"], asked["ms"], self._memory))
        seat, answer = asked["seat"], Answer()
        sys.stdin = NoKeyboard()
        if "bot" in asked:
            answer = self._load(seat, Bot(*asked["bot"]), asked["seed"])
        if "function" in asked and not answer.trouble:
            moved = self._ask(seat, asked["function"], self._replayed(asked), asked["ms"])
            answer = moved._replace(output=answer.output + moved.output)
        if answer.trouble:
            self._unload(seat)
        return json.dumps(answer)

    def close(self) -> None:
        """Lets go of the bots' variables, which writes out any file that one has open."""
        for seat in self._bots:
            self._unload(seat)

    def _replayed(self, asked: dict[str, Any]) -> Match:
        setup = Setup.of(asked["game"]).with_options(asked["options"])
        known, moves = self._match, tuple(asked["moves"])
        if known.setup != setup or known.moves != moves[: len(known.moves)]:
            known = Match.of(setup)
        self._match = known.after(moves[len(known.moves) :])
        return self._match

    def _load(self, seat: int, bot: Bot, seed: int) -> Answer:
        self._unload(seat)
        self._bots[seat] = bot
        module = sys.modules[_module_name(seat)] = ModuleType(_module_name(seat))
        module.__file__ = bot.file
        random.seed(seed)

        def run() -> None:
            exec(compile(bot.source, bot.file, "exec", dont_inherit=True), vars(module))

        _show_lines_of(bot)
        answer = attempt(run, bot.file, LOADING_MS, self._alarm, self._echo)
        if answer.trouble and answer.trouble.fault is Fault.TIME:
            return answer._replace(trouble=answer.trouble._replace(fault=Fault.LOADING))
        return answer

    def _ask(self, seat: int, name: str, match: Match, ms: float) -> Answer:
        function, bot = vars(sys.modules[_module_name(seat)]).get(name), self._bots[seat]
        if not callable(function):
            return Answer(trouble=Trouble(Fault.NO_FUNCTION, name))
        _show_lines_of(bot)
        _plays[0] = 0
        call = Watched(function, Board._of(match), bot.file)
        answer = attempt(call, bot.file, ms, self._alarm, self._echo)
        return call.with_line(answer)._replace(plays=_plays[0])

    def _unload(self, seat: int) -> None:
        if module := sys.modules.pop(_module_name(seat), None):
            vars(module).clear()
            gc.collect()


def _module_name(seat: int) -> str:
    """Not `__main__`, so that what a file does when it is run by itself is left undone."""
    return f"bot_in_seat_{seat}"


def _show_lines_of(bot: Bot) -> None:
    lines = io.StringIO(bot.source, newline=None).readlines()
    linecache.cache[bot.file] = len(bot.source), None, lines, bot.file
