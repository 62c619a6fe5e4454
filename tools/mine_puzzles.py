"""Mines puzzles from self-play, proves them, and writes the lists in game/puzzles.

Links and stored progress name a puzzle by its number. So a list that exists is only added to: to
get more puzzles, raise the counts here and run this again.
"""

import json
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import count
from pathlib import Path

from bench.levels import move_at
from bench.matches import play_out
from bench.openings import random_openings, scattered
from game import puzzles
from game.chance import Chance
from game.match import Match
from game.notation import move_names
from game.search.findings import Level
from game.setup import CLASSIC, Game
from game.symmetry import canonical
from tools.provers import winning_moves

Row = tuple[str, int, str]

WANTED = {
    Game.GOMOKU: {5: ("easy", 35), 7: ("medium", 35), 9: ("hard", 30), 11: ("hard", 20)},
    Game.ULTIMATE: {3: ("easy", 20), 5: ("medium", 20), 7: ("hard", 20)},
}
"""By plies: the grade, and how many."""
MOST_ANSWERS = 2
MOST_STONES = 44
FORK_PLIES = 3
HEADER = '"""Written by `python -m tools.mine_puzzles`: grade, plies to the win, moves so far."""'


def forks() -> Iterator[Row]:
    """Every 3x3 position that a fork wins, once per symmetry. More wrong moves make it harder."""
    layer = [Match.of(CLASSIC)]
    while layer:
        later = (match.play(cell) for match in layer for cell in match.legal())
        distinct = {canonical(match.grid, match.position.cells): match for match in later}
        layer = [match for match in distinct.values() if not match.position.over]
        for match in layer:
            answers = winning_moves(match, FORK_PLIES)
            if answers and not winning_moves(match, 1):
                wrong = len(match.legal()) - len(answers)
                grade = "easy" if wrong < 3 else "medium" if wrong == 3 else "hard"
                yield grade, FORK_PLIES, " ".join(move_names(match))


def from_self_play(game: Game, rows: list[Row]) -> Iterator[Row]:
    """One from each game: its last stretch is searched for the longest win that is still wanted."""
    had = Counter(plies for _, plies, _ in rows)
    for seed in count(1000 * len(rows)):
        wanted = [plies for plies, (_, many) in WANTED[game].items() if had[plies] < many]
        if not wanted:
            return
        played = _self_play(game, seed)
        for plies in sorted(wanted, reverse=True) if played.position.winner else ():
            match = played.rewound(max(0, len(played.moves) - plies))
            if _is_a_puzzle(match, plies):
                had[plies] += 1
                yield WANTED[game][plies][0], plies, " ".join(move_names(match))
                break


def _self_play(game: Game, seed: int) -> Match:
    chance = Chance(seed)
    mover = partial(move_at, Level.HARD, chance)
    if game is Game.GOMOKU:
        return play_out(scattered(chance), mover, partial(move_at, Level.MEDIUM, chance))
    return play_out(next(random_openings(puzzles.SETUPS[game], 8, seed)), mover, mover)


def _is_a_puzzle(match: Match, plies: int) -> bool:
    if match.setup.game is Game.GOMOKU and len(match.moves) > MOST_STONES:
        return False
    if len(match.legal()) <= 2 * MOST_ANSWERS or winning_moves(match, plies - 2):
        return False
    return 0 < len(winning_moves(match, plies)) <= MOST_ANSWERS


def main() -> None:
    for game in Game:
        path = Path(puzzles.__file__).with_name(f"{game.replace('-', '_')}.py")
        rows = [puzzle[2:] for puzzle in puzzles.puzzles_of(game)] if path.exists() else []
        mined = forks() if game is Game.TIC_TAC_TOE else from_self_play(game, rows)
        new = [row for row in mined if row not in rows]
        rows += sorted(new, key=lambda row: (puzzles.GRADES.index(row[0]), row[1], len(row[2])))
        lines = "".join(f"    ({json.dumps(row)[1:-1]}),\n" for row in rows)
        path.write_text(
            f"{HEADER}\n\n# ruff: noqa: E501\n# fmt: off\nPUZZLES = (\n{lines})\n", "utf-8"
        )
        print(f"{game}: {len(rows)} puzzles")


if __name__ == "__main__":
    main()
