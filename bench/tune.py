"""Fits the Gomoku evaluation's weights to self-play, and rewrites game/search/lines/weights.py.

Values are fitted so that the static score predicts both the search's score and the game's result.
Priorities are fitted so that the move which the search chose comes first. The new weights then
play the old ones, and are written only if they do better.
"""

import argparse
from collections.abc import Callable
from functools import partial
from itertools import islice
from multiprocessing import Pool
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.chance import Chance
from game.match import Match
from game.position import Side
from game.search.findings import PROVEN_BEYOND, finish
from game.search.lines import weights
from game.search.lines.board import Board, Node
from game.search.lines.evaluation import KINDS, TUNED, Weights, kind_of
from game.search.lines.player import Engine
from game.search.lines.threats import Threats
from game.search.root import Effort, Work, without_pauses
from tools.matches import Score, play_match
from tools.openings import GOMOKU, balanced_openings, scattered

Array = NDArray[np.float64]

POINTS_PER_LOGIT = 120
PRIORITY_PER_LOGIT = 12
RESULT_SHARE = 0.5
PULL_TO_OLD = 2e-5
"""Keeps the weights of kinds that seldom occur near where they were."""
LONGEST_GAME = 90
KIND = np.array([kind_of(code) for code in range(256)], dtype=np.uint8)


class Sample(NamedTuple):
    """A quiet position, from the view of the side to move."""

    mine: bytes
    theirs: bytes
    best: int
    score: int
    result: float


def self_play(nodes: int, seed: int) -> list[Sample]:
    chance = Chance(seed)
    match, seen = scattered(chance), []
    while not match.position.over and len(match.moves) < LONGEST_GAME:
        findings = finish(Engine(match, Effort(nodes, whim=6), chance, TUNED).search())
        node, quiet = _as_node(match)
        if quiet and not findings.proven:
            seen.append((match.position.to_move, node, findings))
        match = match.play(findings.best)
    winner = match.position.winner
    return [
        Sample(
            node.mine,
            node.theirs,
            found.best,
            found.score,
            float(side is winner) if winner else 0.5,
        )
        for side, node, found in seen
    ]


def _as_node(match: Match) -> tuple[Node, bool]:
    board = Board(GOMOKU, Work())
    node = without_pauses(
        board.set_up(match.position.cells, int(match.position.to_move is Side.SECOND))
    )
    return node, not node.fives and not Threats(board).is_threatened(node)


def descend(start: Array, gradient: Callable[[Array], Array], highest: float, steps: int) -> Array:
    """Adam, with every weight kept between 0 and `highest`."""
    found, momentum, scale = start.copy(), np.zeros_like(start), np.zeros_like(start)
    for step in range(1, steps + 1):
        slope = gradient(found) + PULL_TO_OLD * (found - start) / POINTS_PER_LOGIT
        momentum, scale = 0.9 * momentum + 0.1 * slope, 0.99 * scale + 0.01 * slope**2
        rate = 0.6 * (1.02 - step / steps)
        found -= rate * momentum / (np.sqrt(scale / (1 - 0.99**step)) + 1e-12)
        found = np.clip(found, 0, highest)
    return found


def sigmoid(points: Array) -> Array:
    return np.asarray((1 + np.tanh(points / POINTS_PER_LOGIT / 2)) / 2)


def fit(samples: list[Sample]) -> Weights:
    mine = KIND[np.array([list(sample.mine) for sample in samples])]
    theirs = KIND[np.array([list(sample.theirs) for sample in samples])]
    my_counts, their_counts = (
        np.stack([(kinds == kind).sum(axis=1) * (kind > 0) for kind in range(KINDS)], axis=1)
        for kinds in (mine, theirs)
    )
    features = np.hstack([np.ones((len(samples), 1)), my_counts, -their_counts])
    scores, results = (
        np.array([getattr(one, name) for one in samples]) for name in ("score", "result")
    )
    target = RESULT_SHARE * results + (1 - RESULT_SHARE) * sigmoid(scores)
    values = descend(
        np.array([TUNED.tempo, *TUNED.my_value, *TUNED.their_value], dtype=float),
        lambda w: features.T @ (sigmoid(features @ w) - target) / len(samples) / POINTS_PER_LOGIT,
        highest=255,
        steps=3000,
    )

    # Cells with the same pair of kinds get the same priority, so they are counted together.
    pairs = mine.astype(int) * KINDS + theirs
    chosen = pairs[np.arange(len(samples)), [sample.best for sample in samples]]
    usable = (chosen > 0) & (scores > -PROVEN_BEYOND)
    offered = np.stack([np.bincount(row, minlength=KINDS**2) for row in pairs[usable]]).astype(
        np.float32
    )
    offered[:, 0] = 0
    picked = np.bincount(chosen[usable], minlength=KINDS**2)

    def ranking_gradient(w: Array) -> Array:
        odds = np.exp((w[:KINDS, None] + w[None, KINDS:]).ravel() / PRIORITY_PER_LOGIT).astype(
            np.float32
        )
        expected = odds * ((1 / (offered @ odds)) @ offered)
        excess = (expected - picked).reshape(KINDS, KINDS) / len(offered) / PRIORITY_PER_LOGIT
        slope = np.concatenate([excess.sum(axis=1), excess.sum(axis=0)])
        slope[[0, KINDS]] = 0
        return slope

    start = np.array([*TUNED.my_priority, *TUNED.their_priority], dtype=float)
    priorities = descend(start, ranking_gradient, highest=127, steps=400)
    # A priority of 0 would take a move out of the search altogether.
    tables = [
        (0, *(max(least, round(weight)) for weight in table[1:]))
        for least, both in ((0, values[1:]), (1, priorities))
        for table in (both[:KINDS], both[KINDS:])
    ]
    return Weights(round(values[0]), *tables)


def duel(nodes: int, challenger: Weights, opening: Match) -> Score:
    def mover(chosen: Weights, match: Match) -> int:
        return finish(Engine(match, Effort(nodes), Chance(0), chosen).search()).best

    return play_match([opening], partial(mover, challenger), partial(mover, TUNED))


def write(fitted: Weights) -> None:
    lines = [f'"""{weights.__doc__}"""', "", "# fmt: off", f"TEMPO = {fitted.tempo}"]
    for name, table in zip(Weights._fields[1:], fitted[1:], strict=True):
        rows = (
            "".join(f"{weight:4}," for weight in table[at : at + 8]) for at in range(0, KINDS, 8)
        )
        lines += f"{name.upper()} = (", *(f"   {row}" for row in rows), ")"
    Path(weights.__file__).write_text("\n".join([*lines, ""]), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=600, help="of self-play")
    parser.add_argument("--duels", type=int, default=60, help="openings, each played twice")
    parser.add_argument("--nodes", type=int, default=2500, help="per move")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    first_seed = arguments.seed * 1_000_000
    with Pool() as pool:
        games = pool.map(
            partial(self_play, arguments.nodes), range(first_seed, first_seed + arguments.games), 5
        )
        samples = [sample for game in games for sample in game]
        fitted = fit(samples)
        print(f"{len(samples)} positions gave {fitted}", flush=True)
        openings = list(islice(balanced_openings(first_seed + 100), arguments.duels))
        scores = pool.map(partial(duel, arguments.nodes, fitted), openings, 1)
    score = Score(*map(sum, zip(*scores, strict=True)))
    print(f"against the weights in use: {score}")
    if score.share > 0.5:
        write(fitted)


if __name__ == "__main__":
    main()
