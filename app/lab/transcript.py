"""What the bots have printed, and their tracebacks. Only the latest is kept."""

from typing import NamedTuple

from app.bots.asking import OUTPUT_CHARACTERS, Answer, Bot, Trouble
from game.match import Match

MOST_CHARACTERS = 2 * OUTPUT_CHARACTERS
MOST_ENTRIES = 200


class Entry(NamedTuple):
    bot: Bot
    match: Match | None
    """None for the lines of its file that run before any move."""
    output: str
    trouble: Trouble | None


class Transcript:
    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.entries: list[Entry] = []
        self.dropped = False
        self.fault: Entry | None = None
        """The latest that has a trouble."""
        self.unfinished: Entry | None = None
        """Of a call that is still running."""

    def keep_unfinished(self) -> None:
        if entry := self.unfinished:
            self.unfinished = None
            self.add(entry.bot, entry.match, Answer(output=entry.output))

    def turn_to(self, bot: Bot) -> None:
        """What earlier versions of its file said would pass for its own."""
        self.fault = None
        self.entries = [one for one in self.entries if one.bot.file != bot.file or one.bot == bot]

    def add(self, bot: Bot, match: Match | None, answer: Answer) -> None:
        entry = Entry(bot, match, answer.output, answer.trouble)
        # A match may meet the same fault in every game.
        if self.fault and (self.fault.bot, self.fault.trouble) == (bot, entry.trouble):
            entry = entry._replace(trouble=None)
        if not (entry.output or entry.trouble):
            return
        self.fault = entry if entry.trouble else self.fault
        self.entries.append(entry)
        while self.entries[1:] and (self.entries[MOST_ENTRIES:] or self._size > MOST_CHARACTERS):
            del self.entries[0]
            self.dropped = True

    def line_at_fault(self, bot: Bot) -> int | None:
        """Once the code has changed, the number may no longer be true."""
        fault = self.fault
        return fault.trouble.line if fault and fault.trouble and fault.bot == bot else None

    @property
    def _size(self) -> int:
        return sum(len(one.output) for one in self.entries)
