"""Every board there is. A new showcase board is one module in `scenes` and one line here."""

from importlib import import_module
from typing import NamedTuple

from app.table.seats import Computer
from game import scripts
from game.scripts import Script
from game.search.findings import Level
from game.variants import VARIANTS, Game
from scenes.kit.scene import AnyScene


class Board(NamedTuple):
    name: str
    scene_class: str
    game: str = Game.TIC_TAC_TOE
    seed: int | None = None
    """The default seed. Without one, every load differs."""
    self_play: tuple[Computer, Computer] = (scripts.casual, scripts.perfect)
    """Who plays X and O when the board plays itself."""
    opponent: Script = scripts.perfect
    """Who answers a person on a showcase board, unless a level is asked for."""
    opens_playing: bool = False
    """Self-play starts at once, not after a wait."""
    about_search: bool = False
    """It shows what the computer sees as it plays. The others that play are about motion."""
    steps: bool = False
    """It steps through a search from its position, where the others play a game."""

    @property
    def is_game(self) -> bool:
        return self.name == self.game

    @property
    def page(self) -> str:
        """The address of the board's own page, from the site's root."""
        return f"{'play' if self.is_game else 'boards'}/{self.name}.html"

    @property
    def scene(self) -> type[AnyScene]:
        """Imported on first use, so that a page pays only for the boards that it shows."""
        module = import_module(f"scenes.{self.name.replace('-', '_')}")
        scene: type[AnyScene] = getattr(module, self.scene_class)
        return scene


def board_for(game: str) -> Board:
    """A game's own board, whose scene is named after it."""
    scene_class = game.title().replace("-", "")
    return Board(str(game), scene_class, game, self_play=(Level.MEDIUM, Level.MEDIUM))


_THUMB = scripts.ultimate_rule_of_thumb
_LINES = scripts.line_by_line

BOARDS = {
    board.name: board
    for board in (
        *map(board_for, VARIANTS),
        Board("spring", "SpringBoard", seed=11),
        Board("tilt", "Tilt", seed=21),
        Board("heat", "Heat", seed=31, about_search=True),
        Board("odds", "Odds", seed=41, about_search=True),
        Board("win-line", "WinLine", seed=51, self_play=(_LINES, _LINES)),
        Board("nested", "Nested", Game.ULTIMATE, 61, self_play=(_THUMB, _THUMB), opponent=_THUMB),
        Board("symmetry", "Symmetry", seed=71, about_search=True),
        Board("tree", "Tree", seed=81, about_search=True),
        Board("chalk", "Chalk", seed=91, opens_playing=True),
        Board("minimax", "Minimax", seed=101, steps=True),
        Board("alpha-beta", "AlphaBeta", seed=111, steps=True),
        Board("mcts", "Mcts", seed=131, steps=True),
    )
}
GAMES = [board for board in BOARDS.values() if board.is_game]
SHOWCASE = [board for board in BOARDS.values() if not board.is_game]
