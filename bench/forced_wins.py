"""How many Gomoku forced wins the engine finds in a second each, under Pyodide.

With --generate N it first mines N positions from self-play into bench/forced_wins.jsonl.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from bench.programs import OurPlayer
from game.chance import Chance
from game.match import Match
from game.notation import move_names, read_moves
from game.search.findings import PROVEN_BEYOND, WIN, Level, finish
from game.search.lines.player import Engine
from game.search.root import Effort
from inarow.paths import SOURCES
from tools.openings import GOMOKU, scattered

CONFIRMED = SOURCES / "tests/cases/gomoku-forced-wins.jsonl"
GENERATED = Path(__file__).with_suffix(".jsonl")
PLAYER = Effort(nodes=600, whim=10)
SOLVER = Effort(nodes=200_000)
"""Several times what a second allows, so the set is not only what a second can find."""
SHORTEST_WIN = 9


def mine() -> Iterator[dict[str, object]]:
    """From each game, the position where its weak winner first saw the win, or a little earlier."""
    for seed in count():
        chance = Chance(seed)
        match = _until_a_win_is_seen(scattered(chance), chance)
        match = match.rewound(max(0, len(match.moves) - chance.pick((0, 2, 2))))
        if not match.position.over:
            score = finish(Engine(match, SOLVER, chance).search()).score
            if PROVEN_BEYOND < score <= WIN - SHORTEST_WIN:
                yield {"moves": " ".join(move_names(match)), "plies": WIN - score}


def _until_a_win_is_seen(match: Match, chance: Chance) -> Match:
    while not match.position.over:
        findings = finish(Engine(match, PLAYER, chance).search())
        if findings.score > PROVEN_BEYOND:
            break
        match = match.play(findings.best)
    return match


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generate", type=int, metavar="N")
    parser.add_argument("--ms", type=int, default=1000)
    arguments = parser.parse_args()
    if arguments.generate:
        GENERATED.write_text(
            "".join(f"{json.dumps(case)}\n" for case in islice(mine(), arguments.generate)), "utf-8"
        )
    best = OurPlayer(Level.BEST, arguments.ms)
    for path in (CONFIRMED, GENERATED):
        cases = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
        solved = 0
        for case in cases:
            name = GOMOKU.grid.name(best(read_moves(GOMOKU, case["moves"])))
            solved += name in case["wins"] if "wins" in case else best.has_proven_a_win
        print(f"{path.name}: {solved} of {len(cases)}")
    best.program.close()


if __name__ == "__main__":
    main()
