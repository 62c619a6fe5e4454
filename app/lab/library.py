"""The code that the lab comes with: a blank bot, the examples and the exercises' starters."""

from collections.abc import Mapping
from typing import NamedTuple

from app.bots.asking import Bot
from app.bots.exercises import EXERCISES
from app.lab.programs import GAMES, USUAL_GAME, USUAL_NAME, Program

EXAMPLES = ("random-move", "win-or-block", "minimax", "alpha-beta", "monte-carlo")
"""From the simplest."""
ONLY_FOR_3X3 = ("minimax",)
EXAMPLE_SECONDS = 0.5


class Library(NamedTuple):
    """The build reads it from `inarow/bots/`."""

    blank: str
    examples: Mapping[str, str]
    starters: Mapping[str, str]

    def new(self, game: str = USUAL_GAME) -> Program:
        return Program(USUAL_NAME, self.blank, game)

    def example(self, name: str, game: str = USUAL_GAME) -> Program:
        suited = USUAL_GAME if name in ONLY_FOR_3X3 else game
        return Program(module_of(name), self.examples[name], suited)

    def opponents(self, game: str, ms: int) -> dict[str, Bot]:
        """The examples that can play that game, thinking for no more than half the limit."""
        seconds = f"SECONDS = {min(EXAMPLE_SECONDS, ms / 2000)}"
        examples = {name: self.example(name, game) for name in EXAMPLES}
        return {
            name: Bot(one.file, one.source.replace(f"SECONDS = {EXAMPLE_SECONDS}", seconds))
            for name, one in examples.items()
            if one.game == game
        }

    def starter(self, name: str) -> Program:
        game = next(key for key, setup in GAMES.items() if setup == EXERCISES[name].setup)
        return Program(f"my_{module_of(name)}", self.starters[name], game, exercise=name)

    def recognised(self, program: Program) -> Program:
        """Work on an exercise is known by its starter's first line, whatever its name."""
        for name, starter in self.starters.items():
            if starter.partition("\n")[0] in program.source:
                return program._replace(exercise=name, game=self.starter(name).game)
        return program


def module_of(name: str) -> str:
    return name.replace("-", "_")
