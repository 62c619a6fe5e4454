"""How long each rule's network is trained, and how its weights become bytes."""

import numpy as np

from game.rules.gomoku import Rule
from game.search.lines.network import UNIT_SCALE, WEIGHT_SCALE
from tools.learning import writing
from tools.learning.compiled import Array
from tools.learning.gomoku import board, games
from tools.learning.gomoku.network import Network, add_gradient, untrained
from tools.learning.schooling import Course
from tools.trial_games import gomoku

NODES = 160
SCALES = (UNIT_SCALE, UNIT_SCALE, WEIGHT_SCALE, WEIGHT_SCALE, WEIGHT_SCALE)


def course_for(rule: Rule) -> Course:
    shapes = board.shapes_of(gomoku(15, rule))
    bounds = [(-127 / scale, 127 / scale) for scale in SCALES]
    bounds[1] = bounds[1][0], 0  # So that a cell which sees nothing counts for nothing.
    return Course(
        play=lambda network, wanted: games.play(network, shapes, wanted, NODES),
        add_gradient=add_gradient,
        symmetries=1 if rule is Rule.RENJU else 2,
        bounds=bounds,
        generations=100,
        samples=25_000,
        rate=0.003 if rule is Rule.RENJU else 0.005,
    )


def start_for(rule: Rule, random: np.random.Generator) -> Network:
    """Renju's network starts from freestyle's."""
    network = untrained(random)
    if rule is not Rule.FREESTYLE:
        for (title, stored), scale in zip(_as_stored(network).items(), SCALES, strict=True):
            stored[:] = writing.read(Rule.FREESTYLE, title).reshape(stored.shape) / scale
    return network


def tables_of(network: Network) -> dict[str, Array]:
    stored = zip(_as_stored(network).items(), SCALES, strict=True)
    return {title: table * scale for (title, table), scale in stored}


def _as_stored(network: Network) -> dict[str, Array]:
    """Views of the same numbers."""
    stored = network._replace(sights=network.sights[:, 1:], taste=network.taste[..., ::-1])
    return {name.upper(): table for name, table in stored._asdict().items()}
