from collections import Counter

import pytest

from troia.arena.referee import Fault, Referee
from troia.arena.standings import Standings
from troia.arena.tournament import Result, Tournament
from troia.bots.specs import parse
from troia.core.rules import Rules


def tournament(bots, players):
    return Tournament((parse("random"),) * bots, players, 1, Rules(), 10)


def standings(cup, *games):
    """Each game is the bots' scores, in the order named, and maybe the one that forfeits."""
    kept = Standings(cup)
    for number, (scores, *forfeiter) in enumerate(games, start=1):
        seating = cup.seating(number)
        colours = dict(zip(seating, ("red", "blue", "green"), strict=False))
        fault = Fault(colours[forfeiter[0]], 1, "raised", "") if forfeiter else None
        kept.add(Result(number, tuple(scores[bot] for bot in seating), fault))
    return kept.finish()


def figures(line):
    return line["games"], line["win_share"], line["margin"], line["forfeits"]


@pytest.mark.parametrize(
    ("bots", "players", "seatings"), [(2, 2, 2), (3, 3, 6), (4, 4, 24), (5, 2, 20), (5, 4, 120)]
)
def test_a_deal_evens_the_colours_and_a_rotation_has_every_seating_once(bots, players, seatings):
    cup = tournament(bots, players)
    assert cup.games_per_rotation == seatings
    games = range(1, seatings + 1)
    assert len({cup.seating(game) for game in games}) == seatings
    places = Counter((cup.deal(g), *place) for g in games for place in enumerate(cup.seating(g)))
    assert len(places) == cup.deal(seatings) * bots * players
    assert len(set(places.values())) == 1


def test_the_games_of_a_deal_have_the_same_mound_and_other_moves():
    cup = tournament(2, 2)
    one, two, three = (cup.play(n, Referee(cup.specs, 10)).game for n in (1, 2, 3))
    assert one.deal == two.deal != three.deal
    assert one.moves != two.moves


def test_ties_are_shared_and_a_margin_is_the_lead_over_the_best_rival():
    found = standings(tournament(3, 3), [(9, 9, 3)], [(10, 4, 6)])
    assert list(map(figures, found["bots"])) == [(2, 0.75, 2, 0), (2, 0.25, -3, 0), (2, 0, -5, 0)]
    pairs = {(p["number"], p["rival_number"]): figures(p) for p in found["head_to_head"]}
    assert pairs[2, 3] == (2, 0.5, 2, 0)
    assert pairs[3, 1] == (2, 0, -5, 0)


def test_the_others_share_a_forfeited_game_which_has_no_margin():
    found = standings(tournament(3, 3), [(1, 2, 3)], [(30, 2, 1), 0])
    assert list(map(figures, found["bots"])) == [(2, 0, -2, 1), (2, 0.25, -1, 0), (2, 0.75, 1, 0)]
    pairs = {(p["number"], p["rival_number"]): figures(p) for p in found["head_to_head"]}
    assert pairs[2, 1] == (2, 1, 1, 0)
    assert pairs[2, 3] == (1, 0, -1, 0)


@pytest.mark.parametrize(("games", "said"), [(1, "every seat"), (3, "neighbour"), (6, "None")])
def test_an_uneven_rotation_is_said(games, said):
    assert said in str(standings(tournament(3, 3), *[[(1, 2, 3)]] * games)["uneven"])
