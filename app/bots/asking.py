"""A question for a bot, its answer, and the limits that it answers under."""

from collections.abc import Generator
from enum import StrEnum
from typing import NamedTuple, TypeVar

from game.errors import excerpt
from game.match import Match
from game.phrase import Phrase
from game.search.findings import Level

USUAL_MS = 2000
SHORTEST_MS, LONGEST_MS = 10, 600_000
LOADING_MS = 10_000
"""For the lines of a file that run before its first move, such as imports."""
MEMORY_MB = 256
OUTPUT_CHARACTERS = 20_000
"""For one move."""
CALL_DEPTH = 1000
LONGEST_SOURCE = 100_000
"""In characters."""


class Bot(NamedTuple):
    file: str
    """As tracebacks name it."""
    source: str


Contestant = Bot | Level


class Fault(StrEnum):
    TIME = "time"
    LOADING = "loading"
    MEMORY = "memory"
    RECURSION = "recursion"
    OUTPUT = "output"
    ERROR = "error"
    EXIT = "exit"
    INPUT = "input"
    CRASH = "crash"
    """The whole interpreter stopped."""
    NO_FUNCTION = "no-function"
    NO_MOVE = "no-move"
    NOT_A_CELL = "not-a-cell"
    ILLEGAL = "illegal"


class Trouble(NamedTuple):
    fault: Fault
    detail: str | Phrase = ""
    """What fills the blank in the fault's message."""
    traceback: str = ""
    line: int | None = None
    """The innermost one in the bot's own file."""

    def of(self, name: str | Phrase) -> Phrase:
        """A sentence about the bot of that name."""
        reason = Phrase(f"bot.fault.{self.fault}", detail=self.detail)
        key = "bot.trouble.at" if self.line else "bot.trouble"
        return Phrase(key, name=name, reason=reason, line=self.line)


class Question(NamedTuple):
    match: Match
    seat: int = 0
    function: str = "choose"
    """Called with the match as a board."""
    seed: int = 0


class Answer(NamedTuple):
    value: str | float | None = None
    """None also stands for whatever is neither text nor a number."""
    shown: str = "None"
    """The value as Python writes it, cut short."""
    output: str = ""
    ms: float = 0
    plays: int = 0
    """How many times it called `play`."""
    trouble: Trouble | None = None
    line: int | None = None
    """The one that it returned from."""


Outcome = TypeVar("Outcome")
Interview = Generator[Question, Answer, Outcome]
"""A match or a check. Whoever runs it fetches the answers: from a worker, or another process."""


def move_from(answer: Answer, match: Match) -> int | Trouble:
    if answer.trouble:
        return answer.trouble
    if answer.shown == "None":
        return Trouble(Fault.NO_MOVE, line=answer.line)
    cell = match.grid.find(answer.value.strip()) if isinstance(answer.value, str) else None
    if cell is None:
        is_a_board = answer.shown.startswith("Board(")
        shown = Phrase("bot.a-board") if is_a_board else excerpt(answer.shown)
        return Trouble(Fault.NOT_A_CELL, shown, line=answer.line)
    if refusal := match.refusal(cell):
        why = Phrase(f"refusal.{refusal}")
        refused = Phrase("bot.refused", cell=match.grid.name(cell), reason=why)
        return Trouble(Fault.ILLEGAL, refused, line=answer.line)
    return cell
