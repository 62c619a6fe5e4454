import pytest

from game.chance import Chance
from tools import sequential

HOPE = 40


def verdict_on(elo, chance):
    pairs, share = [], sequential.share_at(elo)
    while (verdict := sequential.verdict(pairs or [0.5], HOPE)) is None:
        pairs += [sum(chance.fraction() < share for _ in range(2)) / 2 for _ in range(10)]
    return verdict


@pytest.mark.parametrize(("elo", "fewest", "most"), [(0, 1, 10), (HOPE, 90, 99), (-HOPE, 0, 0)])
def test_it_errs_about_as_often_as_it_says(elo, fewest, most):
    chance = Chance(1)
    assert fewest <= sum(verdict_on(elo, chance) for _ in range(100)) <= most


@pytest.mark.parametrize("share", [0, 0.5, 1])
def test_a_handful_of_games_settles_nothing(share):
    assert sequential.verdict([share] * 3, HOPE) is None
    assert sequential.verdict([share] * 60, HOPE) is (share == 1)
