import pytest

from game.chance import Chance
from game.puzzles import GRADES, puzzles_of
from game.search.findings import Level
from game.setup import Game
from game.symmetry import canonical
from tools.matches import move_at
from tools.mine_puzzles import forks
from tools.provers import winning_moves

every_game = pytest.mark.parametrize("game", Game)


@pytest.mark.parametrize(
    ("game", "least"), [(Game.GOMOKU, 100), (Game.ULTIMATE, 50), (Game.TIC_TAC_TOE, 51)]
)
def test_there_are_enough_and_no_two_are_alike(game, least):
    puzzles = puzzles_of(game)
    positions = {canonical(one.match.grid, one.match.position.cells) for one in puzzles}
    assert len(positions) == len(puzzles) >= least
    assert {one.grade for one in puzzles} == set(GRADES)


def test_the_three_by_three_puzzles_are_all_the_forks():
    assert {one[2:] for one in puzzles_of(Game.TIC_TAC_TOE)} == set(forks())


@every_game
def test_each_is_proven_and_has_no_quicker_win(game):
    for puzzle in puzzles_of(game):
        assert winning_moves(puzzle.match, puzzle.plies), puzzle
        assert not winning_moves(puzzle.match, puzzle.plies - 2), puzzle


@every_game
def test_the_computer_defends_to_the_last_ply(game):
    """The rules, not the prover, say who has won."""
    for puzzle in puzzles_of(game):
        match = puzzle.match
        for left in range(puzzle.plies, 0, -1):
            if left % 2:
                quickest = (winning_moves(match, plies) for plies in range(1, left + 1, 2))
                match = match.play(next(filter(None, quickest))[0])
            else:
                match = match.play(move_at(Level.BEST, Chance(left), match))
            assert match.position.over == (left == 1), puzzle
        assert match.position.winner is puzzle.match.position.to_move
