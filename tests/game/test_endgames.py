"""Endings are solved exactly, draws too. The judge here tries every move by the rules alone."""

import pytest

from game.chance import Chance
from game.grid import PASS
from game.match import Match
from game.position import EMPTY, Position, Side, marked
from game.search import opponent
from game.search.findings import WIN, Level, finish
from tests.support import claims
from tests.support.games import POSITIONS, game_of, random_game, setup_of

SETUPS = {
    "4x4": setup_of("tic-tac-toe", size=4, line=4),
    "5x5": setup_of("tic-tac-toe", size=5, line=4),
    "6x5": setup_of("tic-tac-toe", size="6x5", line=5),
    **{rule: setup_of("gomoku", size=9, rule=rule) for rule in ("freestyle", "standard", "renju")},
}


def ending(setup, seed, empty):
    """A full board but for a cluster of cells, where nobody has a five or is about to make one."""
    chance, rules, grid = Chance(seed), setup.rules, setup.grid

    def is_quiet(cells, side, cell, left):
        after = rules.play(Position(cells, to_move=side), cell)
        again = Position(after.cells, to_move=side)
        return not (after.line or any(rules.play(again, one).line for one in left))

    while True:
        cells, free = EMPTY * grid.size, sorted(range(grid.size), key=lambda _: chance.fraction())
        left = sorted(free, key=lambda cell: grid.ring(cell) + 2 * chance.fraction())[:empty]
        side = chance.pick(list(Side))
        # Outward from the cluster, which is mostly one side's, so that there is a fight.
        for cell in sorted((one for one in free if one not in left), key=grid.ring):
            likely = side if chance.happens(0.8 if grid.size > 30 else 0.5) else side.other
            if marks := [one for one in (likely, likely.other) if is_quiet(cells, one, cell, left)]:
                cells = marked(cells, cell, marks[0])
        match = Match.of(setup, start=Position(cells, to_move=chance.pick(list(Side))))
        has_no_five = not any(claims.wins(match, side) for side in Side)
        if cells.count(EMPTY) <= empty + 1 and match.legal() and has_no_five:
            return match


def exact(match, known):
    """As the engines score it, and with renju's passes."""
    if match.position.over:
        return -WIN if match.position.winner else 0
    moves = match.legal() + [PASS] * (not match.refusal(PASS))
    key = match.position.cells, match.position.to_move, match.moves[-1:] == (PASS,), *moves
    if key not in known:
        known[key] = max(exact_move(match, cell, known) for cell in moves)
    return known[key]


def exact_move(match, cell, known):
    reply = exact(match.play(cell), known)
    return -reply + (reply > 0) - (reply < 0)


@pytest.mark.parametrize("kind", SETUPS)
def test_an_ending_gets_its_exact_value(kind):
    values = set()
    for seed in range(POSITIONS or 24):
        match, known = ending(SETUPS[kind], seed, 7 if kind in ("4x4", "5x5") else 6), {}
        value = exact(match, known)
        found = finish(opponent.search(match, Level.BEST, Chance(seed)))
        assert (found.proven, found.score) == (True, value), seed
        assert exact_move(match, found.best, known) == value
        ranking = finish(opponent.rank(match, 5))
        assert (ranking.proven, ranking.findings.score) == (True, value), seed
        for move in ranking.moves[:5]:
            true = exact_move(match, move.cell, known)
            assert (move.proven, move.outcome) == (True, (true > 0) - (true < 0)), seed
            assert abs(move.score) <= abs(true)
            match.after(move.line)
        values.add((value > 0) - (value < 0))
    assert {0, 1} <= values


@pytest.mark.parametrize(
    ("size", "line", "score"), [("4x3", 3, WIN - 7), ("4x3", 4, 0), (4, 3, WIN - 5), (4, 4, 0)]
)
def test_small_boards_are_solved_from_the_start(size, line, score):
    match = game_of("tic-tac-toe", size=size, line=line)
    played = finish(opponent.search(match, Level.BEST, Chance(0)))
    analysed = finish(opponent.rank(match, 5, 25_000)).findings
    assert (played.proven, played.score) == (analysed.proven, analysed.score) == (True, score)


@pytest.mark.parametrize("setup", [SETUPS["4x4"], SETUPS["6x5"], setup_of("ultimate")])
def test_the_last_cell_is_a_proven_draw(setup):
    games = (random_game(setup, seed) for seed in range(500))
    game = next(one for one in games if not one.position.winner)
    match = game.rewound(len(game.moves) - 1)
    for search in (
        opponent.search(match, Level.BEST, Chance(0)),
        opponent.analyse(match, Chance(0)),
    ):
        found = finish(search)
        assert (found.proven, found.score, found.winner(match.position.to_move)) == (True, 0, None)


def test_a_board_with_no_room_for_a_five_is_drawn_however_many_cells_are_left():
    setup = setup_of("gomoku", size=15)
    # Each side's stones lie a knight's move apart, and so fall in every five cells of a line.
    cells = "".join("XO..."[(column + 2 * row) % 5] for row in range(15) for column in range(15))
    match = Match.of(setup, start=Position(cells))
    found = finish(opponent.search(match, Level.BEST, Chance(0)))
    ranking = finish(opponent.rank(match, 5, 25_000))
    assert (found.proven, found.score) == (ranking.proven, ranking.findings.score) == (True, 0)


def test_ultimate_endings_get_their_exact_value():
    values = set()
    for seed in range(60):
        game, known = random_game(setup_of("ultimate"), seed), {}
        match = game.rewound(len(game.moves) - 5)
        closed = [cell for cell in range(81) if match.refusal(cell) in ("closed-board", "taken")]
        if len(closed) >= 81 - 9:
            found = finish(opponent.search(match, Level.BEST, Chance(seed)))
            value = exact(match, known)
            assert (found.proven, found.score) == (True, value), seed
            values.add((value > 0) - (value < 0))
    assert values == {-1, 0, 1}
