"""Which game is played, on what board and under which rule."""

import re
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from game import values
from game.errors import OptionError, excerpt
from game.grid import Grid
from game.rules import three, ultimate
from game.rules.base import Rules
from game.rules.gomoku import GomokuRules, Rule
from game.rules.mnk import MnkRules


class Game(StrEnum):
    TIC_TAC_TOE = "tic-tac-toe"
    ULTIMATE = "ultimate"
    GOMOKU = "gomoku"


SETUP_OPTIONS = ("size", "line", "rule")
"""In the order to apply them: the longest line depends on the size."""
SIDE_LENGTHS = {Game.TIC_TAC_TOE: (3, 10), Game.ULTIMATE: (9, 9), Game.GOMOKU: (9, 20)}
SHORTEST_LINE, LONGEST_LINE = 3, 6


class Setup(NamedTuple):
    game: Game
    grid: Grid
    line: int
    rule: Rule = Rule.FREESTYLE

    @property
    def rules(self) -> Rules:
        return _rules(self)

    @property
    def line_range(self) -> tuple[int, int]:
        if self.game is Game.TIC_TAC_TOE:
            return SHORTEST_LINE, min(LONGEST_LINE, max(self.grid))
        return self.line, self.line

    def with_option(self, option: str, text: str) -> "Setup":
        """This setup with its `size`, `line` or `rule` read from text."""
        if option == "size":
            resized = self._replace(grid=self._read_size(text))
            return resized._replace(line=min(self.line, resized.line_range[1]))
        if option == "line":
            return self._replace(line=values.whole_number(option, text, *self.line_range))
        rules = list(Rule) if self.game is Game.GOMOKU else [Rule.FREESTYLE]
        return self._replace(rule=values.one_of(option, text, rules))

    def with_options(self, options: dict[str, str]) -> "Setup":
        setup = self
        for option in SETUP_OPTIONS:
            if option in options:
                setup = setup.with_option(option, options[option])
        return setup

    def options(self) -> dict[str, str]:
        """The options that describe this setup in full."""
        width, height = self.grid
        size = str(width) if width == height else f"{width}x{height}"
        if self.game is Game.GOMOKU:
            return {"size": size, "rule": self.rule.value}
        return {"size": size, "line": str(self.line)} if self.game is Game.TIC_TAC_TOE else {}

    def _read_size(self, text: str) -> Grid:
        low, high = SIDE_LENGTHS[self.game]
        square = self.game is not Game.TIC_TAC_TOE
        if parts := re.fullmatch(r"\s*([0-9]{1,3})\s*(?:[xX×*]\s*([0-9]{1,3})\s*)?", text):
            grid = Grid(int(parts[1]), int(parts[2] or parts[1]))
            if low <= min(grid) and max(grid) <= high and (not square or grid.width == grid.height):
                return grid
        key = "error.option.square" if square else "error.option.size"
        raise OptionError(key, option="size", value=excerpt(text), low=low, high=high)


CLASSIC = Setup(Game.TIC_TAC_TOE, three.GRID, 3)
DEFAULT_SETUPS = {
    Game.TIC_TAC_TOE: CLASSIC,
    Game.ULTIMATE: Setup(Game.ULTIMATE, ultimate.GRID, 3),
    Game.GOMOKU: Setup(Game.GOMOKU, Grid(19, 19), 5),
}


@cache
def _rules(setup: Setup) -> Rules:
    if setup.game is Game.ULTIMATE:
        return ultimate.UltimateRules()
    if setup.game is Game.GOMOKU:
        return GomokuRules(setup.grid, setup.rule)
    return MnkRules(setup.grid, setup.line)
