"""One record per game. Nothing else asks which game is being played: it asks the record.

Code is named by its path, as `module` or `module:function`, and imported when it is first needed.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from game.grid import Grid
from game.rules import three, ultimate
from game.rules.base import Rules
from game.rules.gomoku import GomokuRules, Rule
from game.rules.mnk import MnkRules


class Game(StrEnum):
    """Names for programs to use. A further game needs no entry: any text can name a record."""

    TIC_TAC_TOE = "tic-tac-toe"
    ULTIMATE = "ultimate"
    GOMOKU = "gomoku"


class Preset(NamedTuple):
    """A board that many people would choose."""

    options: Mapping[str, str]
    black_and_white: bool = False


@dataclass(frozen=True)
class Variant:
    name: str
    rules: Callable[[Grid, int, Rule], Rules]
    """From a setup's grid, length of line and rule."""
    grid: Grid
    line: int

    # What a person may change.
    sides: tuple[int, int] | None = None
    """The shortest and longest side of a board."""
    square: bool = True
    lines: tuple[int, int] | None = None
    """The shortest and longest line."""
    rule_choices: tuple[Rule, ...] = (Rule.FREESTYLE,)
    presets: tuple[Preset, ...] = ()

    # How the computer plays it.
    engine: str = "game.search.plain"
    networks: Mapping[Rule, str] = field(default_factory=dict)
    """The engine's learned tables. A page downloads them when they are first needed."""
    keeps_proofs: bool = False
    """The engine's `search`, `Engine` and `Analyst` take a `memory`."""
    solved_on: Grid | None = None
    """On this grid `game.solver` knows every answer, and stands in for the engine."""
    score_scale: int = 200
    """In the engine's points: a move this far behind the best is as bad as an estimate gets."""
    hint_reason: str | None = None
    threats: str | None = None
    swap2: str | None = None
    """The computer's turns in Swap2. Only a game that has them offers opening rules."""
    puzzles: str | None = None
    puzzle_options: Mapping[str, str] = field(default_factory=dict)
    puzzle_referee: str | None = None
    """A class like `game.puzzles.referee.Referee`, for wins that the engine may not see."""
    club_puzzles: str | None = None
    """Sets under other rules. They are numbered on from `puzzles`, which can then grow no more."""
    daily_pools: tuple[tuple[int, int], ...] = ()
    """From which day since 1970 the daily puzzle is one of the first how many. When the list
    grows, add a pair for a day that is still to come. With none, it is one of the whole list."""
    guide: str | None = None
    """A `game.guides.Guide`, for a game that people may not know."""

    # How it is named, shown and saved.
    side_names: str = "mark"
    """The messages `side.NAME.first` and `side.NAME.second`."""
    black_and_white_names: str | None = None
    """The same, where the game can also be drawn in black and white."""
    formats: tuple[str, ...] = ("txt",)
    sample: Mapping[str, str] = field(default_factory=dict)
    """The options for a picture of a game in play."""

    @property
    def options(self) -> tuple[str, ...]:
        offered = {"size": self.sides, "line": self.lines, "rule": len(self.rule_choices) > 1}
        return tuple(name for name, choice in offered.items() if choice)

    @property
    def side_lengths(self) -> tuple[int, int]:
        return self.sides or (min(self.grid), max(self.grid))


VARIANTS: dict[str, Variant] = {
    variant.name: variant
    for variant in (
        Variant(
            Game.TIC_TAC_TOE,
            rules=lambda grid, line, _: MnkRules(grid, line),
            grid=three.GRID,
            line=3,
            sides=(3, 10),
            square=False,
            lines=(3, 6),
            presets=(
                Preset({}),
                Preset({"size": "5", "line": "4"}),
                Preset({"size": "10", "line": "5"}),
            ),
            engine="game.search.lines.player",
            keeps_proofs=True,
            solved_on=three.GRID,
            hint_reason="game.reasons:in_tic_tac_toe",
            puzzles="game.puzzles.tic_tac_toe",
            daily_pools=((0, 51),),
            sample={"moves": "b2 a3 c3 a1 a2"},
        ),
        Variant(
            Game.ULTIMATE,
            rules=lambda *_: ultimate.UltimateRules(),
            grid=ultimate.GRID,
            line=3,
            engine="game.search.ultimate.player",
            networks={Rule.FREESTYLE: "game.search.learned.ultimate"},
            keeps_proofs=True,
            score_scale=80,
            hint_reason="game.reasons:in_ultimate",
            puzzles="game.puzzles.ultimate",
            daily_pools=((0, 60),),
            guide="game.guides.ultimate:GUIDE",
            sample={"moves": "a8 a5 b4 f2 g6 c9 g9 b9 e9 d8 a6 a9 h9"},
        ),
        Variant(
            Game.GOMOKU,
            rules=lambda grid, _, rule: GomokuRules(grid, rule),
            grid=Grid(19, 19),
            line=5,
            sides=(9, 20),
            rule_choices=tuple(Rule),
            presets=(
                Preset({"size": "15"}, black_and_white=True),
                Preset({"size": "15", "rule": "renju"}, black_and_white=True),
                Preset({}),
            ),
            engine="game.search.lines.player",
            networks={
                Rule.FREESTYLE: "game.search.learned.freestyle",
                Rule.STANDARD: "game.search.learned.freestyle",
                Rule.RENJU: "game.search.learned.renju",
            },
            keeps_proofs=True,
            hint_reason="game.reasons:in_gomoku",
            threats="game.tactics:threats",
            swap2="game.search.swap2",
            puzzles="game.puzzles.gomoku",
            puzzle_options={"size": "15"},
            puzzle_referee="game.puzzles.referee:Referee",
            club_puzzles="game.puzzles.gomoku_club",
            daily_pools=((0, 120),),
            side_names="colour",
            black_and_white_names="stone",
            formats=("txt", "sgf", "psq"),
            sample={"size": "9", "moves": "e5 f6 f4 d6 e6 e4 g5 f5 g3 h2 d3 g6"},
        ),
    )
}


def variant_saved_as(extension: str) -> Variant:
    """The game that a format was made for."""
    return next(variant for variant in VARIANTS.values() if extension in variant.formats)
