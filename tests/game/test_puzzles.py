import pytest

from game.chance import Chance
from game.puzzles import GRADES, puzzles_of
from game.search.findings import Level
from game.setup import Game
from game.symmetry import canonical
from tools.matches import move_at
from tools.mine_puzzles import forks
from tools.provers import each_winning_move, winning_moves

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
def test_each_is_proven_has_no_quicker_win_and_is_defended_to_the_last_ply(game):
    """The rules, not the prover, say who has won."""
    for puzzle in puzzles_of(game):
        match = puzzle.match
        attacker = match.position.to_move
        for left in range(puzzle.plies, 0, -1):
            if match.position.to_move is attacker:
                assert left == 1 or not winning_moves(match, left - 2), puzzle
                cell = next(each_winning_move(match, left), None)
                assert cell is not None, puzzle
            else:
                cell = move_at(Level.BEST, Chance(left), match)
            match = match.play(cell)
            assert match.position.over == (left == 1), puzzle
        assert match.position.winner is attacker
