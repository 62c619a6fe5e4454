"""Finds level three-stone openings by search and self-play, and writes game/search/swap2_book.py.

It is seeded and counts nodes, so one engine always gives one book. It takes about 12 minutes.
"""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from statistics import linear_regression

from game.chance import Chance
from game.match import Match
from game.notation import move_names, read_moves
from game.rules.gomoku import Rule
from game.score import Score
from game.search import opponent, swap2_book
from game.search.findings import finish
from game.symmetry import canonical
from tools.trial_games import first_sides_score, gomoku, scattered_threes, trial_game

SEED = 2
FAMILIES = {"PLAIN": (Rule.FREESTYLE, Rule.STANDARD), "RENJU": (Rule.RENJU,)}
"""Six in a row is too rare to tell the first two rules apart in a few hundred games."""
SIZES = (13, 15, 15, 19, 20)
CORNER = range(1, 7)
"""b2 to g7. The near edges, which cramp the first side, are then the same on every board."""

PAR_GAMES, PAR_NODES, LOPSIDED = 300, 2_500, 100
SIEVES = ((400, 25), (6_000, 10))
"""Nodes, and how far from par a candidate may score."""
ROUNDS = ((28, 10), (18, 14), (12, 16))
"""How many openings are left, and how many more games each of them gets."""
KEPT = 8


def score(match: Match, nodes: int, chance: Chance) -> int:
    return finish(opponent.analyse(match, chance, nodes)).score


def fit_par(rule: Rule, chance: Chance) -> int:
    """The score at which the sides do equally well. It is not 0: the search has its prejudices."""
    scores: list[int] = []
    shares = []
    for match in scattered_threes(gomoku(15, rule), chance, range(1, 9)):
        if abs(found := score(match, PAR_NODES, chance)) < LOPSIDED:
            scores.append(found)
            shares.append(first_sides_score([trial_game(match, chance)]).share)
        if len(scores) == PAR_GAMES:
            break
    slope, intercept = linear_regression(scores, shares)
    print(f"{rule}: the first side scores {intercept:.1%} {slope:+.2%} a point", flush=True)
    return round((0.5 - intercept) / slope)


def candidates(rule: Rule, par: int, chance: Chance) -> Iterator[str]:
    seen = set()
    for match in scattered_threes(gomoku(15, rule), chance, CORNER):
        shape = canonical(match.grid, match.position.cells)
        near_par = (abs(score(match, nodes, chance) - par) <= slack for nodes, slack in SIEVES)
        if shape not in seen and all(near_par):
            yield " ".join(move_names(match))
        seen.add(shape)


def most_level(rules: tuple[Rule, ...], par: int, chance: Chance) -> dict[str, Score]:
    """After each round of games, the most one-sided openings drop out."""
    left = list(islice(candidates(rules[0], par, chance), ROUNDS[0][0]))
    games: dict[str, list[Match]] = {opening: [] for opening in left}
    for places, more in ROUNDS:
        left = left[:places]
        for opening in left:
            for _ in range(more):
                start = read_moves(gomoku(chance.pick(SIZES), chance.pick(rules)), opening)
                games[opening].append(trial_game(start, chance))
        left.sort(key=lambda opening: abs(first_sides_score(games[opening]).share - 0.5))
        print(
            *(f"{one}: {first_sides_score(games[one])}" for one in left), "", sep="\n", flush=True
        )
    return {opening: first_sides_score(games[opening]) for opening in sorted(left[:KEPT])}


def main() -> None:
    lines = [
        '"""Written by `python -m tools.swap2_book`.',
        "",
        "A par is the second side's score in a position that proves level in self-play. Beside an",
        "opening are the first side's results in the games that chose it, which flatter it.",
        '"""',
    ]
    for name, rules in FAMILIES.items():
        chance = Chance(SEED)
        par = fit_par(rules[0], chance)
        lines += ["", f"{name}_PAR = {par}", f"{name}_OPENINGS = ("]
        for opening, (won, drawn, lost) in most_level(rules, par, chance).items():
            lines.append(f'    "{opening}",  # +{won} ={drawn} -{lost}')
        lines.append(")")
    Path(swap2_book.__file__).write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main()
