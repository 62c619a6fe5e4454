"""Puts a check's or a match's questions to bots, through the real caller and runner."""

from contextlib import nullcontext
from pathlib import Path

from app.bots.asking import LONGEST_MS, Bot
from app.bots.caller import Caller
from inarow import bots
from inarow.bots.runner import Runner

EXAMPLES = Path(bots.__file__).with_name("examples")
STARTERS = Path(bots.__file__).with_name("starters")
SOLUTIONS = Path(__file__).with_name("solutions")


def source_in(folder, name, changes=None):
    source = (folder / f"{name.replace('-', '_')}.py").read_text("utf-8")
    for old, new in (changes or {}).items():
        assert old in source
        source = source.replace(old, new)
    return source


def sit(interview, *sources):
    """The outcome, and each question with its answer. No clock decides anything."""
    caller = Caller([Bot("bot.py", source) for source in sources], LONGEST_MS)
    runner, answer, asked = Runner(lambda _: nullcontext()), None, []
    while True:
        try:
            question = interview.send(answer)
        except StopIteration as end:
            return end.value, asked
        answer = caller.hear(runner.reply(caller.call(question).request))
        asked.append((question, answer))
