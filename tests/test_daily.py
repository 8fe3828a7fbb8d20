import hashlib
import json
from datetime import date, timedelta

from troia import Game, daily


def digest(day):
    record = daily.game_of(day).to_record()
    return hashlib.sha256(json.dumps([record["mound"], record["reserve"]]).encode()).hexdigest()[
        :16
    ]


def test_a_date_keeps_its_deal_and_colour_in_every_release():
    days = [date(2026, 12, 25), date(2027, 1, 1), date(2040, 2, 29)]
    assert [(digest(day), daily.seat_of(day)) for day in days] == [
        ("d95857e8701da8c0", "red"),
        ("691f50581529bed9", "blue"),
        ("ac2e89e0614dc0f4", "red"),
    ]


def test_each_date_has_a_valid_deal_of_its_own():
    days = [date(2027, 1, 1) + timedelta(days) for days in range(20)]
    games = [daily.game_of(day) for day in days]
    assert all(Game.from_record(game.to_record()) == game for game in games)
    assert len({game.deal.faces for game in games}) == len({g.deal.reserve for g in games}) == 20
