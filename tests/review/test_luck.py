from statistics import fmean, stdev

import pytest

from tests.games import flat_game
from troia import Game, bots
from troia.core.pieces import PIECES
from troia.review.luck import luck


def turning_up(*pieces):
    slots = [PIECES.index(piece) for piece in pieces]
    return flat_game(
        "red play 17, blue play 2", *(f"red dig {slot}, red examine {slot}" for slot in slots)
    )


def test_a_construction_is_lucky_and_earth_unlucky():
    # Layer 6 has five constructions among twelve pieces.
    assert luck(turning_up("6b1")) == pytest.approx({"red": 7 / 12, "blue": 0})
    assert luck(turning_up("6a1"))["red"] == pytest.approx(-5 / 12)


def test_a_join_to_the_tent_is_worth_a_point():
    joined, apart = luck(turning_up("6b1", "6a1")), luck(turning_up("6b1", "6d1"))
    assert joined["red"] - apart["red"] == pytest.approx(1)


def test_luck_sums_to_zero_over_the_faces_that_could_have_come():
    before = luck(turning_up("6b1"))["red"]
    others = [piece for piece in PIECES if piece[0] == "6" and piece != "6b1"]
    assert fmean(luck(turning_up("6b1", piece))["red"] for piece in others) == pytest.approx(before)


def test_luck_averages_zero_over_bot_games_and_helps_to_win():
    totals, winners = [], []
    for seed in range(200):
        start = Game.new(2 + seed % 3, seed)
        game = bots.finish(start, dict.fromkeys(start.colours, bots.get("student", seed)))
        points = luck(game)
        totals.append(fmean(points.values()))
        winners.append(points[game.winners[0]])
    assert abs(fmean(totals)) < 3 * stdev(totals) / len(totals) ** 0.5 < 0.5
    assert fmean(winners) > 3 * stdev(winners) / len(winners) ** 0.5
