import math
from random import Random
from statistics import fmean

import pytest

from tests.games import case
from troia import Game
from troia.core.deal import Slot, overlap, shuffle


def test_a_seed_repeats_its_deal_and_no_seed_never_does():
    assert Game.new(seed=7) == Game.new(seed=7)
    assert Game.new(seed=7).deal != Game.new(seed=8).deal
    assert Game.new().deal != Game.new().deal


def test_pieces_fall_evenly_over_the_disc_oldest_first():
    mounds = [shuffle(Random(seed)).mound for seed in range(50)]
    for mound in mounds:
        assert [slot.layer for slot in mound] == sorted(slot.layer for slot in mound)
    slots = [slot for mound in mounds for slot in mound]
    distances = [math.hypot(slot.x, slot.y) for slot in slots]
    assert max(distances) < 281
    assert fmean(distance < 140 for distance in distances) == pytest.approx(0.25, abs=0.03)
    assert {slot.angle for slot in slots} == set(range(90))


def test_about_seven_pieces_start_free():
    assert 6 < fmean(len(Game.new(seed=seed).board.free) for seed in range(100)) < 8


@pytest.mark.parametrize(
    ("x", "y", "angle", "overlaps"),
    [(99, 99, 0, True), (100, 0, 0, False), (120, 0, 45, True), (90, 90, 45, False)],
)
def test_squares_overlap_only_if_they_share_some_area(x, y, angle, overlaps):
    assert overlap(Slot(1, 0, 0, 0, ()), Slot(1, x, y, angle, ())) is overlaps


@pytest.mark.parametrize("name", [known["record"] for known in case("results.json")])
def test_covers_agree_with_those_of_the_known_mounds(name):
    mound = Game.from_record(case(name)).deal.mound
    for index, slot in enumerate(mound):
        assert slot.covers == tuple(i for i in range(index) if overlap(slot, mound[i]))
