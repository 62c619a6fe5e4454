"""Fits ultimate's evaluation to the results of self-play, and prints its constants."""

import argparse
from itertools import islice
from multiprocessing import Pool

import numpy as np
from numpy.typing import NDArray

from game.chance import Chance
from game.position import Position, Side
from game.rules import ultimate
from game.rules.three import LINES
from game.search.findings import finish
from game.search.root import Effort
from game.search.ultimate import evaluation, small
from game.search.ultimate.player import Engine
from tools.matches import play_out
from tools.openings import ULTIMATE, random_openings

Array = NDArray[np.float64]

PLAYER = Effort(nodes=400, depth=4, whim=6)
NAMES = (
    *(f"HOLD[{at}]" for at in range(4)),
    "DRAW_HOLD",
    "DAMPING",
    "FREE_CHOICE",
    "TEMPO",
    "slope",
)


def self_play(seed: int) -> list[tuple[Position, float]]:
    """Positions with the result for the side that has just moved."""
    chance = Chance(seed)
    opening = next(random_openings(ULTIMATE, 4 + seed % 12, seed))
    game = play_out(
        opening, *[lambda match: finish(Engine(match, PLAYER, chance).search()).best] * 2
    )
    winner = game.position.winner
    positions = islice(game.positions, len(opening.moves) + 2 + seed % 3, len(game.moves) - 1, 3)
    return [(one, float(one.to_move is not winner) if winner else 0.5) for one in positions]


class Samples:
    """The evaluation again, over all positions at once and with its constants left open."""

    def __init__(self, labelled: list[tuple[Position, float]]) -> None:
        boards = [
            [
                [(ultimate.small_board(one.cells, at), side) for at in range(9)]
                for side in (one.to_move.other, one.to_move)
            ]
            for one, _ in labelled
        ]
        self.holds = np.array(
            [[[_open_holds(*entry) for entry in side] for side in both] for both in boards]
        )
        self.owned = np.array(
            [[[_owns(*entry) for entry in side] for side in both] for both in boards]
        )
        self.free = np.array([ultimate.dictated_board(one) is None for one, _ in labelled])
        self.results = np.array([result for _, result in labelled])

    def loss(self, constants: Array) -> float:
        draw, damping, free_choice, tempo, slope = constants[4:]
        hold = self.holds @ constants[:4]
        chances = self.owned + hold / (hold.sum(axis=1, keepdims=True) + draw)
        mine, theirs = chances[:, :, LINES].prod(axis=3).sum(axis=2).T
        lead = (mine - theirs * (1 + tempo + free_choice * self.free)) / (mine + theirs + damping)
        return float(np.mean(((1 + np.tanh(slope * lead)) / 2 - self.results) ** 2))


def _open_holds(marks: str, side: Side) -> tuple[int, ...]:
    return small.holds(marks, side) if small.small(marks).is_open else (0, 0, 0, 0)


def _owns(marks: str, side: Side) -> bool:
    return small.small(marks).winner == list(Side).index(side)


def fit(samples: Samples, constants: Array) -> Array:
    """Changes one constant at a time, by ever smaller steps. The first sets the scale."""
    best = samples.loss(constants)
    for factor in np.repeat([1.6, 1.25, 1.1], 10):
        for at in range(1, len(constants)):
            for change in (factor, 1 / factor):
                tried = constants.copy()
                tried[at] *= change
                if (loss := samples.loss(tried)) < best:
                    best, constants = loss, tried
    return constants


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    with Pool() as pool:
        games = pool.map(self_play, range(parser.parse_args().games), 20)
    samples = Samples([sample for game in games for sample in game])
    of_the_big_board = evaluation.DAMPING, evaluation.FREE_CHOICE, evaluation.TEMPO
    start = np.array([*small.HOLD, small.DRAW_HOLD, *of_the_big_board, 2])
    fitted = fit(samples, start)
    print(f"loss {samples.loss(start):.4f} -> {samples.loss(fitted):.4f}")
    for name, value in zip(NAMES, fitted, strict=True):
        print(f"{name} = {value:.3g}")


if __name__ == "__main__":
    main()
