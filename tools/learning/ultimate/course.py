"""How long ultimate's network is trained, and how its weights become bytes."""

from functools import partial

from game.search.ultimate.network import UNIT_SCALE
from tools.learning.compiled import Array
from tools.learning.schooling import Course
from tools.learning.ultimate import board, games
from tools.learning.ultimate.network import Network, add_gradient


def course() -> Course:
    lists = board.feature_lists()
    return Course(
        play=partial(games.play, lists),
        add_gradient=partial(add_gradient, lists),
        symmetries=len(board.TURNS),
        bounds=[(-127 / UNIT_SCALE, 127 / UNIT_SCALE)],
        generations=150,
        samples=40_000,
        rate=0.004,
    )


def tables_of(network: Network) -> dict[str, Array]:
    return {"ROWS": network.rows * UNIT_SCALE}
