"""Every reason and threat that the coach names, against the rules.

`INAROW_POSITIONS=5000` checks that many positions of each kind of game, in place of a few.
"""

from collections import Counter
from itertools import product

import pytest

from app.text.wording import Wording
from game import placing
from game.chance import Chance
from game.errors import InputError
from game.grid import PASS
from game.match import Match
from game.position import EMPTY, Side
from game.reasons import reason_for
from game.search import opponent
from game.search.findings import WIN, Findings, finish
from game.search.lines.patterns import Shape
from game.setup import CLASSIC
from game.symmetry import canonical
from game.tactics import threats
from tests.support import claims
from tests.support.games import POSITIONS, game_of, random_game, setup_of

KINDS = {
    "4x4": (setup_of("tic-tac-toe", size=4, line=3), 50),
    "6x5": (setup_of("tic-tac-toe", size="6x5", line=4), 20),
    "ultimate": (setup_of("ultimate"), 40),
    "freestyle": (setup_of("gomoku", size=9), 16),
    "standard": (setup_of("gomoku", size=9, rule="standard"), 16),
    "renju": (setup_of("gomoku", size=9, rule="renju"), 30),
}
ULTIMATE_FORK = (
    "e5 f4 h3 f8 i5 g5 c6 h7 e1 f2 i6 g7 a2 b6 e7 f1 i2 i4 i1 i3 g8 a4 a3 a7 c2 g6 a8 a5 a6 b8 d4"
)


def unsearched(match, cell):
    return reason_for(match, Findings(cell, 0, False, (cell,), {}, 1))


def hinted(match):
    findings = finish(opponent.rank(match, 1, 5000)).findings
    return f"{match.grid.name(findings.best)} {Wording().say(reason_for(match, findings))}"


def set_up(game, start, **options):
    setup = setup_of(game, **options)
    return Match.of(setup, start=placing.read_start(setup, start))


def check(match, cell, reason, exact=None):
    """`exact` is the value of each move, where that is known. Returns what was claimed."""
    kind, count = reason.key.removeprefix("reason."), reason.values.get("count")
    after = match.play(cell)
    if kind == "both":
        return [one for part in reason.values.values() for one in check(match, cell, part, exact)]
    if kind == "wins":
        true = after.position.winner is match.position.to_move
    elif kind == "wins-in":
        true = exact[cell] == -claims.LOST - (2 * count - 1)
    elif kind == "lost":
        true = max(exact.values()) == claims.LOST + 2 * count
    elif kind == "loses":
        true = exact[cell] == claims.LOST + 2 * count if exact else claims.is_won(after, 1)
    elif kind == "keeps-draw":
        true = exact[cell] == max(exact.values()) == 0
    elif kind == "draws":
        true = exact[cell] == 0
    elif kind == "looks-best":
        true = not (exact or claims.is_won(after, 1))
    else:
        true = claims.bears_out(kind, match, cell) and not (exact and exact[cell] < 0)
    assert true, (kind, match.grid.name(cell), placing.start_text(match.setup, match.position))
    return [kind]


def every_3x3_position(turned_too):
    """With either side to move, so also those that can only be set up."""
    for cells, side in product(map("".join, product("XO.", repeat=9)), Side):
        if turned_too or cells == canonical(CLASSIC.grid, cells):
            try:
                start = placing.placed(CLASSIC, cells, side)
            except InputError:
                continue
            if not start.over:
                yield Match.of(CLASSIC, start=start)


def test_every_move_of_every_3x3_position():
    known, said = {}, Counter()
    for match in every_3x3_position(turned_too=POSITIONS > 0):
        exact = {cell: claims.move_value(match, cell, known) for cell in match.legal()}
        moves = finish(opponent.rank(match, 9)).moves
        assert exact[moves[0].cell] == max(exact.values())
        for move in moves:
            size = WIN + claims.LOST
            assert move.score - move.outcome * size == exact[move.cell]
            assert len(match.after(move.line).legal()) == 0
            # A hint may name any move that is as good as the best. The others get their due too.
            is_best = move.score == moves[0].score
            certain = frozenset([move.cell])
            findings = Findings(move.cell, move.score, is_best, move.line, {}, 9, certain)
            kinds = check(match, move.cell, reason_for(match, findings), exact)
            assert (kinds == ["lost"]) == (is_best and move.outcome < 0)
            said.update(kinds)
    print(said.total(), said)
    assert set(said) >= {"lost", "loses", "blocks-win", "blocks-fork", "escapes-fork", "makes-fork"}


def a_position(setup, seed):
    """Ultimate is played at random. Elsewhere marks are strewn in a heap, or played into one."""
    chance, grid = Chance(seed), setup.grid
    if setup.game == "ultimate":
        game = random_game(setup, seed)
        return game.rewound(chance.pick(range(len(game.moves) // 4, len(game.moves))))
    heap = [cell for cell in range(grid.size) if grid.ring(cell) < 4]
    while True:
        match, marks = Match.of(setup), chance.pick(range(2, max(7, len(heap) // 2)))
        if seed % 2:
            for _ in range(marks):
                if moves := [cell for cell in match.legal() if cell in heap]:
                    match = match.play(chance.pick(moves))
        else:
            mix = chance.pick(["XO", "XXXO", "XOOO"])
            held = {chance.pick(heap): chance.pick(mix) for _ in range(marks)}
            cells = "".join(held.get(cell, EMPTY) for cell in range(grid.size))
            if setup.rules.is_won_twice(cells):
                continue
            match = Match.of(setup, start=placing.placed(setup, cells, chance.pick(list(Side))))
        if not match.position.over:
            return match


@pytest.mark.parametrize("kind", KINDS)
def test_reasons_and_threats_on_larger_boards(kind):
    (setup, few), said = KINDS[kind], Counter()
    for seed in range(POSITIONS or few):
        match, chance = a_position(setup, seed), Chance(seed)
        # Shapes are rare among random moves, so the engine's choices are tried as well.
        likely = finish(opponent.rank(match, 1, 1)).moves[:3] if setup.variant.threats else ()
        cells = {chance.pick(match.legal()) for _ in range(3)} | {one.cell for one in likely}
        for cell in cells - {PASS}:
            said.update(check(match, cell, unsearched(match, cell)))
        for side in Side if setup.variant.threats else ():
            named = [(made, frozenset(marks)) for made, who, marks in threats(match) if who is side]
            fours = {marks for made, marks in named if made is Shape.FOUR}
            threes = {marks for made, marks in named if made is Shape.OPEN_THREE}
            assert (fours, threes) == (
                claims.all_fours(match, side),
                claims.open_threes(match, side),
            )
    print(kind, said.total(), said)
    assert len(said) >= 5


def test_a_board_is_not_saved_if_the_reply_wins_it():
    match = game_of("ultimate", ULTIMATE_FORK)
    assert "saves a board" not in hinted(match)
    assert unsearched(match, match.grid.find("a1")).key != "reason.blocks-board"


@pytest.mark.parametrize(
    ("match", "moves"),
    [
        (game_of("tic-tac-toe", "a3 b3 c3 b1 b2"), "a1 c1"),
        (game_of("gomoku", "h8 a1 i8 a3 j8 a5 k8"), "g8 l8"),
        (set_up("gomoku", "h6 h7 i9 j10 c8 / d8 e8 f8 g8 / first", rule="renju", size=15), ""),
    ],
    ids=["a fork", "an open four", "a block that is a foul"],
)
def test_a_lost_position_is_called_lost(match, moves):
    cell, reason = hinted(match).split(" ", 1)
    assert reason == "cannot save a lost game: the other side wins next move"
    assert cell in moves.split() or not moves


@pytest.mark.parametrize(
    ("rule", "reason"), [("freestyle", "reason.blocks-a-fork"), ("renju", "reason.looks-best")]
)
def test_a_point_that_the_other_side_may_not_play_needs_no_block(rule, reason):
    match = game_of("gomoku", "h8 a1 i8 a4 j9 a7 j10", rule=rule, size=15)
    assert unsearched(match, match.grid.find("j8")).key == reason


@pytest.mark.parametrize(("rule", "named"), [("standard", True), ("renju", False)])
def test_a_three_whose_only_straight_four_is_a_foul_is_not_open(rule, named):
    match = set_up("gomoku", "f8 g8 i8 h5 h6 h7 / h4 / second", rule=rule, size=15)
    assert any(made is Shape.OPEN_THREE for made, _, _ in threats(match)) == named


def test_a_win_that_is_only_expected_is_not_worded_as_proven():
    match = game_of("gomoku", "h8")
    for score, words in (WIN - 9, "looks best"), (8 - WIN, "is a try in a game that looks lost"):
        assert Wording().say(reason_for(match, Findings(0, score, False, (0,), {}, 3))) == words


@pytest.mark.parametrize(
    ("match", "tactic", "cell"),
    [
        (game_of("ultimate", ULTIMATE_FORK), "blocks-board", "a1"),
        (game_of("tic-tac-toe", "a3 b3 c3 b1 b2"), "blocks-fork", "a2"),
        (game_of("gomoku", "h8 a1 i8 a3 j8 a5 k8"), "blocks-win", "l8"),
        (game_of("gomoku", "h8 a1 i8 a4 j9 a7 j10", rule="renju"), "blocks-a-fork", "j8"),
    ],
)
def test_the_checker_refuses_a_false_reason(match, tactic, cell):
    assert not claims.bears_out(tactic, match, match.grid.find(cell))
