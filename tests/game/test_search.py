from functools import cache, partial
from itertools import chain, islice, pairwise

import pytest

from game.chance import Chance
from game.grid import lines_through
from game.match import Match
from game.position import Side, empty_cells, marked
from game.search import opponent
from game.search.findings import Level, finish
from game.search.lines.board import Board
from game.search.lines.threats import Threats
from game.search.root import Work, without_pauses
from game.setup import CLASSIC
from tests.support.games import EVERY_KIND, cases, game_of, random_game, setup_of
from tools.matches import move_at, play_match, play_out
from tools.openings import random_openings

every_kind = pytest.mark.parametrize("setup", EVERY_KIND.values(), ids=EVERY_KIND)
SERIOUS = [Level.MEDIUM, Level.HARD, Level.BEST]
WITH_LARGE_BOARDS = EVERY_KIND | {
    "10x10": setup_of("tic-tac-toe", size=10, line=6),
    "large standard": setup_of("gomoku", size=19, rule="standard"),
    "large renju": setup_of("gomoku", size=15, rule="renju"),
}


def choice(match, level=Level.BEST, seed=0):
    return move_at(level, Chance(seed), match)


def does_win(match, cell):
    return bool(match.setup.rules.play(match.position, cell).winner)


def wins_at_once(match):
    return [cell for cell in match.legal() if does_win(match, cell)]


@pytest.mark.parametrize("computer", Side)
def test_best_never_loses_at_tic_tac_toe(computer):
    def explore(match):
        if match.position.over:
            assert match.position.winner is not computer.other, match.moves
            return 1
        if match.position.to_move is not computer:
            return sum(explore(match.play(cell)) for cell in match.legal())
        findings = finish(opponent.search(match, Level.BEST, Chance(0)))
        equally_good = [cell for cell, score in findings.scores.items() if score == findings.score]
        assert findings.best in equally_good
        return sum(explore(match.play(cell)) for cell in equally_good)

    assert explore(Match.of(CLASSIC)) > 1000


@every_kind
@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM, Level.HARD])
def test_every_word_of_a_search_is_a_legal_line(setup, level):
    for seed in range(6):
        game = random_game(setup, seed)
        for length in {0, 1, len(game.moves) // 2, len(game.moves) - 2, len(game.moves) - 1}:
            match = game.rewound(length)
            for line in {found.line for found in opponent.search(match, level, Chance(seed))}:
                assert len(Match.of(setup, match.moves + line).moves) > length


@cache
def won_games(setup):
    games = (random_game(setup, seed) for seed in range(1000))
    won = list(islice((game for game in games if game.position.winner), 8))
    return list(dict.fromkeys([*won, *map(won_sooner, won)]))


def won_sooner(game):
    """By the end of a random game on a large board both sides have wins, and no block helps."""
    for ply, position in enumerate(game.positions[2:-1], 2):
        for line in lines_through(game.grid, game.moves[ply - 2]):
            marks = position.cells[line.start : line.stop : line.step]
            if marks.count(position.to_move) >= game.setup.line - 1:
                match = game.rewound(ply)
                if wins := [one for one in line if not match.refusal(one) and does_win(match, one)]:
                    return match.play(wins[0])
    return game


def has_a_win(match, likely):
    legal = match.legal()
    return any(does_win(match, cell) for cell in chain({likely} & {*legal}, legal))


@cache
def avoidable_losses(setup):
    """Positions in which some move, but not every move, allows a win; and where that win was."""
    found = [(game.rewound(len(game.moves) - 2), game.moves[-1]) for game in won_games(setup)]
    return [
        (match, threat)
        for match, threat in found
        if not has_a_win(match, threat)
        and not all(has_a_win(match.play(cell), threat) for cell in match.legal())
    ]


@pytest.mark.parametrize("setup", WITH_LARGE_BOARDS.values(), ids=WITH_LARGE_BOARDS)
@pytest.mark.parametrize("level", SERIOUS)
def test_it_takes_a_win_and_blocks_a_loss(setup, level):
    for game in won_games(setup):
        last = game.rewound(len(game.moves) - 1)
        assert last.play(choice(last, level)).position.winner
    assert avoidable_losses(setup)
    for match, threat in avoidable_losses(setup):
        assert not has_a_win(match.play(choice(match, level)), threat), match.moves


@pytest.mark.parametrize("case", cases("gomoku-forced-wins.jsonl"))
def test_forced_wins(case):
    match = game_of("gomoku", case["moves"], size=15)
    assert match.grid.name(choice(match)) in case["wins"]


@pytest.mark.parametrize("rule", ["freestyle", "standard", "renju"])
def test_a_proven_win_is_won_in_time(rule):
    proofs = 0
    for case in cases("gomoku-forced-wins.jsonl")[::2]:
        match = game_of("gomoku", case["moves"], size=15)
        if any(
            match.rewound(n)._replace(setup=setup_of("gomoku", size=15, rule=rule)).refusal(cell)
            for n, cell in enumerate(match.moves)
        ):
            continue
        match = game_of("gomoku", case["moves"], size=15, rule=rule)
        findings = finish(opponent.search(match, Level.HARD, Chance(0)))
        if findings.winner(match.position.to_move) is match.position.to_move:
            proofs += 1
            end = play_out(match, *[partial(choice, level=Level.HARD)] * 2)
            assert end.position.winner is match.position.to_move
            assert len(end.moves) - len(match.moves) <= findings.plies_to_win
    assert proofs >= 3


@pytest.mark.parametrize("kind", ["7x4", "freestyle", "standard", "renju"])
def test_the_engines_board_sees_what_the_rules_see(kind):
    setup = EVERY_KIND[kind]
    board, fives_seen, fouls_seen = Board(setup, Work()), 0, 0
    for seed in range(3):
        game = random_game(setup, seed)
        node = without_pauses(board.set_up(game.positions[0].cells, 0))
        for ply, cell in enumerate(game.moves[:-1], 1):
            node, match = board.play(node, cell), game.rewound(ply)
            if ply % 9 == 0 or ply == len(game.moves) - 1:
                fives = sorted(board.fives(node, node.side))
                assert fives == wins_at_once(match)
                fouls = [
                    one for one in empty_cells(match.position.cells) if board.is_foul(node, one)
                ]
                assert fouls == sorted(setup.rules.barred(match.position))
                fives_seen, fouls_seen = fives_seen + len(fives), fouls_seen + len(fouls)
    assert fives_seen
    assert bool(fouls_seen) == (kind == "renju")


def test_threat_search_proves_nothing_that_is_not_so():
    """On a board small enough to solve outright."""
    setup, known = setup_of("tic-tac-toe", size="5x4", line=4), {}

    def can_win(position):
        if position.cells not in known:
            children = [setup.rules.play(position, cell) for cell in setup.rules.legal(position)]
            known[position.cells] = any(child.winner for child in children) or any(
                not child.over and is_lost(child) for child in children
            )
        return known[position.cells]

    def is_lost(position):
        replies = (setup.rules.play(position, cell) for cell in setup.rules.legal(position))
        return all(not reply.over and can_win(reply) for reply in replies)

    proofs = 0
    for seed in range(150):
        match = random_game(setup, seed, 10)
        if match.position.over or wins_at_once(match):
            continue
        board = Board(setup, Work())
        node = without_pauses(board.set_up(match.position.cells, 0))
        if win := without_pauses(Threats(board).by_threes(node, 2000)):
            proofs += 1
            assert is_lost(match.play(win[0]).position), marked(match.position.cells, win[0], "*")
    assert proofs > 10


def test_when_lost_it_holds_out_longest():
    # Red has an open three and more to come; Blue's block lasts longer than any other move.
    match = game_of("gomoku", "h8 a1 i8 o1 h9 a15 i10 o15 j8", size=15)
    assert match.grid.name(choice(match)) in ("g8", "k8")
    assert game_of("tic-tac-toe").grid.name(choice(game_of("tic-tac-toe", "b2 b3 a3"))) == "c1"


def test_renju_white_wins_on_a_point_that_black_may_not_block():
    match = game_of("gomoku", "g8 e5 i8 f6 h7 g7 d4 a1 h9", size=15, rule="renju")
    findings = finish(opponent.search(match, Level.HARD, Chance(0)))
    assert (match.grid.name(findings.best), findings.plies_to_win) == ("i9", 3)


@pytest.mark.parametrize("size", ["4x3", "3x4", "4"])
def test_best_wins_three_in_a_row_as_first_player(size):
    def explore(match):
        match = match.play(choice(match, seed=len(match.moves)))
        if match.position.over:
            return match.position.winner is Side.FIRST
        replies = [match.play(cell) for cell in match.legal()]
        return all(not reply.position.over and explore(reply) for reply in replies)

    assert explore(game_of("tic-tac-toe", size=size))


def test_best_does_not_lose_four_by_four():
    start, chance = game_of("tic-tac-toe", size=4, line=4), Chance(4)
    best, medium = (partial(move_at, level, chance) for level in (Level.BEST, Level.MEDIUM))
    assert play_match([start] * 2, best, medium).lost == 0


@pytest.mark.parametrize("kind", ["3x3", "ultimate", "freestyle"])
def test_a_level_beats_the_one_below(kind):
    """`bench.levels` plays the long matches, and those of `best`."""
    openings = list(islice(random_openings(EVERY_KIND[kind], 0, 1), 100 if kind == "3x3" else 6))
    chance = Chance(5)
    for lower, higher in pairwise([Level.EASY, Level.MEDIUM, Level.HARD]):
        score = play_match(
            openings, partial(move_at, higher, chance), partial(move_at, lower, chance)
        )
        assert score.won >= 0.7 * (score.won + score.lost) > 0


@pytest.mark.parametrize("kind", ["3x3", "ultimate", "freestyle"])
def test_a_seed_repeats_a_game_and_seeds_differ(kind):
    def game(seed):
        mover = partial(move_at, Level.HARD, Chance(seed))
        match = Match.of(EVERY_KIND[kind])
        for _ in range(5):
            match = match.play(mover(match))
        return match.moves

    assert game(1) == game(1)
    assert len({game(seed) for seed in range(6)}) >= 5
