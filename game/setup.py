"""Which game is played, on what board and under which rule."""

import re
from functools import cache
from typing import NamedTuple

from game import values
from game.errors import OptionError, excerpt
from game.grid import Grid
from game.rules.base import Rules
from game.rules.gomoku import Rule
from game.variants import VARIANTS, Variant
from game.variants import Game as Game

SETUP_OPTIONS = ("size", "line", "rule")
"""In the order to apply them: the longest line depends on the size."""


class Setup(NamedTuple):
    game: str
    grid: Grid
    line: int
    rule: Rule = Rule.FREESTYLE

    @staticmethod
    def of(game: str) -> "Setup":
        """The game as it is played unless options say otherwise."""
        variant = VARIANTS[game]
        return Setup(variant.name, variant.grid, variant.line, variant.rule_choices[0])

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.game]

    @property
    def rules(self) -> Rules:
        return _rules(self)

    @property
    def network(self) -> str | None:
        """The module of the engine's learned tables, if it has any."""
        return self.variant.networks.get(self.rule)

    @property
    def is_solved(self) -> bool:
        return self.grid == self.variant.solved_on

    @property
    def line_range(self) -> tuple[int, int]:
        if lines := self.variant.lines:
            return lines[0], min(lines[1], max(self.grid))
        return self.line, self.line

    def with_option(self, option: str, text: str) -> "Setup":
        """This setup with its `size`, `line` or `rule` read from text."""
        if option == "size":
            resized = self._replace(grid=self._read_size(text))
            return resized._replace(line=min(self.line, resized.line_range[1]))
        if option == "line":
            return self._replace(line=self._read_line(text))
        return self._replace(rule=values.one_of(option, text, self.variant.rule_choices))

    def with_field(self, field: str, text: str) -> "Setup":
        """As `with_option`, but a form may also give the `width` or the `height` alone."""
        sizes = {"width": f"{text}x{self.grid.height}", "height": f"{self.grid.width}x{text}"}
        return self.with_option(*(("size", sizes[field]) if field in sizes else (field, text)))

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
        texts = {"size": size, "line": str(self.line), "rule": self.rule.value}
        return {name: texts[name] for name in self.variant.options}

    def _read_line(self, text: str) -> int:
        line = values.whole_number("line", text, *(self.variant.lines or self.line_range))
        if line > self.line_range[1]:
            raise OptionError("error.option.line", value=excerpt(text), least=line)
        return line

    def _read_size(self, text: str) -> Grid:
        variant = self.variant
        low, high = variant.side_lengths
        if parts := re.fullmatch(r"\s*([0-9]{1,3})\s*(?:[xX×*]\s*([0-9]{1,3})\s*)?", text):
            grid = Grid(int(parts[1]), int(parts[2] or parts[1]))
            shaped = grid.width == grid.height or not variant.square
            fits = variant.sides and shaped and low <= min(grid) and max(grid) <= high
            if fits or grid == variant.grid:
                return grid
        key = "error.option.square" if variant.square else "error.option.size"
        raise OptionError(key, option="size", value=excerpt(text), low=low, high=high)


DEFAULT_SETUPS = {game: Setup.of(game) for game in VARIANTS}
SIDE_LENGTHS = {game: variant.side_lengths for game, variant in VARIANTS.items()}
CLASSIC = DEFAULT_SETUPS[Game.TIC_TAC_TOE]
SHORTEST_LINE, LONGEST_LINE = CLASSIC.with_option("size", "10").line_range


@cache
def _rules(setup: Setup) -> Rules:
    return setup.variant.rules(setup.grid, setup.line, setup.rule)
