from random import Random
from statistics import stdev

import pytest

from troia.arena.tally import Share, Tally


def tallied(kind, deals):
    tally = kind()
    for deal in deals:
        tally.add(*deal)
    return tally


@pytest.mark.parametrize(("deals", "t"), [(2, 12.706), (6, 2.571), (31, 2.042)])
def test_the_interval_is_students_with_a_deal_as_one_sample(deals, t):
    means = [number**2 for number in range(deals)]
    tally = tallied(Tally, [(mean - 50, mean + 50) for mean in means])
    reach = t * stdev(means) / deals**0.5
    assert tally.mean == pytest.approx(sum(means) / deals)
    assert [end - tally.mean for end in tally.interval] == pytest.approx([-reach, reach], rel=0.005)


def test_every_game_weighs_the_same_and_one_deal_gives_no_interval():
    assert tallied(Tally, [(1, 1, 1), (), (5,)]).mean == 2
    assert tallied(Tally, [(1, 2), ()]).interval is None


@pytest.mark.parametrize("deal", [(0, 0), (1, 1), (1, 0), (1 / 3, 1 / 3, 1 / 3)])
@pytest.mark.parametrize("count", [0, 1, 2, 500])
def test_a_share_is_never_certain_and_stays_between_0_and_1(deal, count):
    share = tallied(Share, [deal] * count)
    low, high = share.interval
    assert 0 <= low <= share.mean <= high <= 1
    assert high - low > (0.005 if count == 500 else 0.6)


@pytest.mark.parametrize("truth", [0.03, 0.5])
@pytest.mark.parametrize("alike", [0, 0.9])
def test_about_95_of_100_intervals_hold_the_true_share(truth, alike):
    chance = Random(1)

    def deal():
        first = chance.random() < truth
        return first, first if chance.random() < alike else chance.random() < truth

    intervals = [tallied(Share, [deal() for _ in range(60)]).interval for _ in range(500)]
    assert 0.925 <= sum(low <= truth <= high for low, high in intervals) / 500 <= 0.99
