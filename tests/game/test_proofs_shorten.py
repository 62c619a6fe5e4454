"""A proven win gets shorter with every move."""

import pytest

from game.chance import Chance
from game.search import opponent
from game.search.findings import Level, finish
from game.search.memory import Memory
from tests.support.games import game_of, random_game, setup_of

SETUPS = {
    "freestyle": (setup_of("gomoku", size=13), 10),
    "renju": (setup_of("gomoku", size=11, rule="renju"), 8),
    "ultimate": (setup_of("ultimate"), 40),
}


def by_playing(match, memory=None, nodes=None):
    return finish(opponent.analyse(match, Chance(0), nodes or 40_000, memory=memory))


def by_analysing(match, memory=None, nodes=None):
    return finish(opponent.rank(match, 1, nodes or 40_000, memory=memory)).findings


@pytest.mark.parametrize("search", [by_playing, by_analysing])
def test_it_does_so_even_for_a_search_that_remembers_nothing(search):
    match = game_of("gomoku", "f5 e5 f6 e8 g6 e7", size=11, rule="standard")
    first = search(match)
    assert first.plies_to_win == 11
    for reply in ("c6", "d6", "h6", "i6"):
        later = search(match.after([first.best, match.grid.find(reply)]))
        assert later.score > 0
        assert later.plies_to_win <= 9


def first_long_win(kind, search):
    """The first in a game of medium against itself."""
    setup, opening = SETUPS[kind]
    for seed in range(40):
        match = random_game(setup, seed, opening)
        while not match.position.over:
            found = search(match, memory := Memory(), 1500)
            if found.score > 0 and (found.plies_to_win or 0) >= 11:
                return match, found, memory
            if found.proven:
                break
            match = match.play(finish(opponent.search(match, Level.MEDIUM, Chance(seed))).best)
    raise AssertionError("no long win")


@pytest.mark.parametrize("search", [by_playing, by_analysing])
@pytest.mark.parametrize("kind", SETUPS)
def test_with_a_memory_it_does_so_with_next_to_no_time_against_any_defence(kind, search):
    start, proof, memory = first_long_win(kind, search)
    proofs, forgotten = memory.recall(start), 0
    for seed in range(8):
        match, found, chance = start, proof, Chance(seed)
        memory.keep(start, proofs)
        while not (match := match.play(found.best)).position.over:
            level = Level.MEDIUM if seed else Level.HARD
            match = match.play(finish(opponent.search(match, level, chance)).best)
            promised, found = found.plies_to_win - 2, search(match, memory, 1)
            assert found.score > 0
            assert found.plies_to_win <= promised
            forgotten += (search(match, None, 1).plies_to_win or 999) > promised
        assert match.position.winner is start.position.to_move
    assert forgotten, "a search with no memory would have done as well"


def test_a_memory_is_of_one_game_and_only_of_what_follows():
    match, memory = game_of("gomoku", "h8 i9", size=15), Memory()
    memory.keep(match, {1: 2})
    assert memory.recall(game_of("gomoku", "h8 i9 j7", size=15)) == {1: 2}
    assert memory.recall(game_of("gomoku", "h8", size=15)) == {}
    assert memory.recall(game_of("gomoku", "h8 i9 j7", size=15, rule="renju")) == {}


@pytest.mark.parametrize("top", [1, 5])
@pytest.mark.parametrize("remembers", [False, True])
def test_in_ultimate_the_losers_count_falls_as_the_winners_does(top, remembers):
    match = game_of(
        "ultimate",
        "e5 e6 e7 d2 a5 c5 i5 g5 a4 b1 f3 i7 i1 g3 b9 f9 g9 c7 h1 d1 "
        "c2 i6 g8 b6 d7 b2 f5 h4 f2 g4 c1 i2 g6 c8 i4 g2 a6 a9 b7 e1",
    )
    memory, counts = Memory() if remembers else None, []
    while not match.position.over:
        best = finish(opponent.rank(match, top, 40_000, memory=memory)).moves[0]
        counts.append(best.plies)
        match = match.play(best.cell)
    assert counts == [9, 8, 7, 6, 5, 4, 3, 2, 1]


@pytest.mark.parametrize("search", [by_playing, by_analysing])
@pytest.mark.parametrize(
    "moves",
    [
        "c14 h13 h14 c9 e11 g13 e14 f14 f11 e12 d12 f13 i13 d11 c10",
        "i7 f7 h13 g10 e7 g8 h9 f9 f8 h10 e10 e8 d7",
    ],
)
def test_an_expected_win_is_proven_even_if_its_threats_seem_unrelated(moves, search):
    found = search(game_of("gomoku", moves, size=15))
    assert found.score > 0
    assert found.plies_to_win == 11
