"""The ranked moves of an analysis: their proofs against the rules, and its memory."""

import gc
from collections import Counter
from functools import reduce

import pytest

from game.grid import PASS
from game.search import opponent, plain
from game.search.findings import WIN, finish
from game.search.lines import alphabeta, board, threats
from game.search.lines.analyst import Analyst
from game.search.ranking import Ranker, thin
from game.search.root import without_pauses
from game.search.ultimate import alphabeta as ultimate_search
from game.search.ultimate import analyst as ultimate_analyst
from tests.game.test_reasons import KINDS, a_position, set_up
from tests.support import claims
from tests.support.games import POSITIONS, game_of, random_game, setup_of


def ranked(match, top=5, nodes=3000):
    return finish(opponent.rank(match, top, nodes))


def check_line(match, move):
    """It is legal, and if it runs to the end of the game then it ends as was proven."""
    end, mover = match.after(move.line).position, match.position.to_move
    if move.proven and end.over:
        assert end.winner is {1: mover, 0: None, -1: mover.other}[move.outcome]
        assert len(move.line) <= move.plies or not move.outcome
    return end.over


@pytest.mark.parametrize("kind", ["6x5", "freestyle", "standard", "renju"])
def test_short_proofs_hold_against_every_reply(kind):
    proofs, longest = 0, 5 if POSITIONS else 4
    for seed in range(POSITIONS // 10 or 14):
        match = a_position(KINDS[kind][0], seed)
        ranking = ranked(match, top=3, nodes=300)
        for move in ranking.moves[:3]:
            assert check_line(match, move) or not move.plies
            if 0 < move.plies <= longest:
                holds = claims.is_lost if move.outcome > 0 else claims.is_won
                assert holds(match.play(move.cell), move.plies - 1), (seed, move)
                proofs += 1
        if ranking.proven and ranking.moves[0].outcome < 0:
            assert {one.cell for one in ranking.moves if one.plies} >= set(match.legal())
    print(kind, proofs)
    assert proofs > 5


def is_lost_with_help(match, suggest, plies):
    """As `claims.is_lost`, but the winner tries only the move that is suggested to it."""
    loser = match.position.to_move
    if match.position.over or plies < 2 or claims.wins(match, loser):
        return False
    threatened = claims.wins(match, loser.other)
    for reply in match.legal() + [PASS] * (not match.refusal(PASS)):
        # A mark elsewhere takes no win away.
        if threatened - {reply}:
            continue
        after = match.play(reply)
        if not (cell := suggest(after)) or after.refusal(cell[0]):
            return False
        if not is_lost_with_help(after.play(cell[0]), suggest, plies - 2):
            return False
    return True


@pytest.mark.parametrize("kind", ["freestyle", "standard", "renju"])
def test_long_wins_hold_against_every_reply(kind):
    proofs = []
    for seed in range(POSITIONS or 1000):
        match = a_position(KINDS[kind][0], seed)
        analyst = Analyst(match, 1)
        best = finish(Ranker(match, analyst, 1).search(200)).moves[0]
        if best.outcome > 0 and 5 <= best.plies <= (13 if POSITIONS else 7):

            def suggest(game, analyst=analyst, ply=len(match.moves)):  # noqa: B008
                node = reduce(analyst._after, game.moves[ply:], analyst._bench.root)
                return without_pauses(analyst._threats.by_threes(node, 3000))

            assert is_lost_with_help(match.play(best.cell), suggest, best.plies - 1), seed
            proofs.append(best.plies)
        if proofs and not POSITIONS:
            break
    print(kind, Counter(proofs))
    assert proofs


@pytest.mark.parametrize(
    ("setup", "back"), [(setup_of("ultimate"), 3), (setup_of("tic-tac-toe", size=4, line=4), 6)]
)
def test_an_ending_is_solved_and_then_the_analysis_stops(setup, back):
    outcomes = []
    for seed in range(POSITIONS // 10 or 25):
        game, known = random_game(setup, seed), {}
        match = game.rewound(len(game.moves) - back)
        open_cells = set(range(setup.grid.size)) - set(match.moves)
        closed = {cell for cell in open_cells if match.refusal(cell) == "closed-board"}
        if len(open_cells - closed) > 9:
            continue
        ranking = finish(opponent.rank(match, 5))
        assert ranking.proven
        for move in ranking.moves[:5]:
            exact = claims.move_value(match, move.cell, known)
            assert (move.proven, move.outcome) == (True, (exact > 0) - (exact < 0))
            assert not exact or -claims.LOST - abs(exact) <= move.plies
            check_line(match, move)
            outcomes.append(move.outcome)
        best = claims.value(match, known)
        assert ranking.moves[0].outcome == (best > 0) - (best < 0)
    print(len(outcomes))
    assert set(outcomes) == {-1, 0, 1}


@pytest.mark.parametrize("match", [game_of("ultimate", "e5 d4"), game_of("gomoku", "h8 i9 j7")])
def test_runners_up_have_scores_and_lines_of_their_own(match):
    top = ranked(match, nodes=8000).moves[:5]
    assert [len(move.line) > 2 and not check_line(match, move) for move in top] == [True] * 5
    scores = [move.score for move in top]
    assert scores == sorted(scores, reverse=True)
    assert len(set(scores)) > 2


def test_the_top_scores_are_those_of_a_search_that_cuts_off_no_move():
    def at_first_depth(top):
        rankings = opponent.rank(game_of("ultimate", "e5 d4 b2"), top)
        return [move.score for move in next(one for one in rankings if one.depth).moves]

    assert at_first_depth(3)[:3] == at_first_depth(9)[:3]


def test_a_large_board_is_opened_in_the_centre():
    empty = game_of("gomoku", size=15)
    assert [move.cell for move in ranked(empty, nodes=500).moves] == [empty.grid.centre]


def test_several_wins_are_each_proven():
    match = game_of("gomoku", "h8 a1 i8 a3 j8 a5")
    first, second = ranked(match, top=2).moves[:2]
    assert {match.grid.name(move.cell) for move in (first, second)} == {"g8", "k8"}
    assert (first.plies, second.plies) == (3, 3)


def test_after_a_pass_a_lost_game_is_drawn_by_another():
    match = set_up("gomoku", "a1 a3 / h8 i8 j8 k8 / second", rule="renju", size=15)
    ranking = ranked(match.play(PASS))
    assert (ranking.moves[0], ranking.proven) == (((PASS,), 0, True), True)
    assert ranking.moves[1].score == -(WIN - 2)


def test_lines_keep_to_a_pro_opening():
    empty = game_of("gomoku", size=15)
    start = empty.position._replace(clearance=3)
    for moves in ((), (112,), (112, 113)):
        match = empty.of(empty.setup, moves, start)
        for move in ranked(match, nodes=1500).moves[:5]:
            check_line(match, move)


def entries(*tables):
    return max(map(len, tables))


def once_set_up(rankings):
    return (ranking for ranking in rankings if ranking.nodes)


def test_tables_stay_within_their_bounds_however_long_gomoku_is_analysed(monkeypatch):
    for module, name in (
        (alphabeta, "MOST_ENTRIES"),
        (threats, "MOST_ENTRIES"),
        (board, "MOST_LINKS"),
    ):
        monkeypatch.setattr(module, name, 200)
    gc.collect()
    before = sum(type(one) is board.Line for one in gc.get_objects())
    match = game_of("gomoku", "h8 i9 j7 i7 i8 j8", size=15)
    analyst, most, lines = Analyst(match, 5), 0, []
    for step, _ in enumerate(once_set_up(Ranker(match, analyst, 5).search(20_000))):
        search, found = analyst._bench.alphabeta, analyst._threats
        most = max(most, entries(search._table, found._no_fours, found._no_threes, found._wins))
        if step % 300 == 299:
            lines.append(sum(type(one) is board.Line for one in gc.get_objects()) - before)
    assert 200 <= most < 300
    assert len(lines) > 2
    assert max(lines) < 1000


@pytest.mark.parametrize(
    ("module", "kind", "match"),
    [
        (ultimate_search, ultimate_analyst.Analyst, game_of("ultimate", "e5")),
        (plain, plain.Analyst, game_of("tic-tac-toe", size=5, line=4)),
    ],
)
def test_so_do_those_of_the_other_engines(monkeypatch, module, kind, match):
    monkeypatch.setattr(module, "MOST_ENTRIES", 200)
    analyst = kind(match, 5)
    steps = once_set_up(Ranker(match, analyst, 5).search(20_000))
    searches = (analyst if module is plain else analyst._bench.alphabeta for _ in steps)
    assert 200 <= max(len(search._table) for search in searches) < 300


def test_thinning_keeps_the_worthier_half():
    table = {key: key % 10 for key in range(3000)}
    without_pauses(thin(table, 2999, int))
    assert (len(table), set(table.values())) == (1500, {5, 6, 7, 8, 9})
