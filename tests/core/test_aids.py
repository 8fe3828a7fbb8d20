from dataclasses import replace

import pytest

from troia import Game
from troia.core import aids
from troia.core.aids import Budget, Frame, LastPublication


def after(*moves, **rules):
    game = Game.new(seed=1, rules=rules)
    for move in moves:
        game = game.play(move)
    return game


def digs(game, count):
    for _ in range(count):
        game = game.play(f"red dig {game.board.free[-1]}")
    return game


@pytest.mark.parametrize(
    ("placed", "smallest_lot", "largest", "bonus_from"),
    [
        ("", 2, 0, 2),
        ("", 1, 0, 1),
        ("1a1 1a2 1a3", 2, 3, 4),
        # Only two columns of three are left, and 3 doesn't beat 3.
        ("1b1 1b2 1b3", 2, 3, None),
        # The cells left touch only at their corners.
        ("1b1 1a2 1c2 1b3", 2, 1, None),
    ],
)
def test_a_frame_says_which_lot_would_earn_its_bonus(placed, smallest_lot, largest, bonus_from):
    view = replace(after(smallest_lot=smallest_lot).view(None), placed=tuple(placed.split()))
    assert aids.frames(view)[0] == Frame(1, largest, bonus_from)


def test_no_publication_beats_five_in_place():
    view = replace(after().view(None), placed=("6a1", "6a2", "6a3", "6b1", "6b2"))
    assert aids.frames(view)[5] == Frame(6, 5, None)


def test_a_spectator_gets_only_the_frames():
    assert list(aids.aids(after().view(None))) == ["frames"]


def test_a_card_counts_until_it_is_carried_out():
    assert aids.budget(after("red play 17").view("red")) == Budget(25, 0, 7)
    game = after("red play 17", "blue play 63")
    assert aids.budget(game.view("red")) == Budget(25, 0, 7)
    assert aids.budget(game.view("blue")) == Budget(25, 0, 7)
    game = digs(game.play("blue publish"), 2)
    assert aids.budget(game.view("red")) == Budget(23, 2, 7)
    assert aids.budget(game.view("blue")) == Budget(30, 0, 6)
    assert aids.budget(game.play("red stop").view("red")) == Budget(20, 2, 7)


@pytest.mark.parametrize(
    ("hand", "front", "actions", "budget", "reserve", "wastes"),
    [
        ((64,), (), 2, "actions", 9, True),
        ((64,), (63,), 1, "actions", 9, True),
        ((8, 9), (63,), 5, "actions", 9, False),
        # A last dig is useful only if its piece can still be examined.
        ((64,), (), 1, "actions", 9, False),
        ((64,), (), 1, "pieces", 9, True),
        ((8, 64), (), 1, "actions", 9, True),
        ((57, 64), (), 1, "actions", 9, True),
        ((57, 64), (), 1, "actions", 0, False),
    ],
)
def test_stopping_wastes_what_could_be_published(hand, front, actions, budget, reserve, wastes):
    view = after("red play 17", "blue play 2", dig_budget=budget).view("red")
    view = replace(
        view,
        hand=hand,
        players=(view.me._replace(front=front), view.players[1]),
        turn=view.turn._replace(actions_left=actions),
        reserve_left=reserve,
    )
    assert aids.stop_wastes(view) is wastes


def test_stopping_wastes_nothing_off_turn_or_with_nothing_to_do():
    game = after("red play 17", "blue play 2")
    assert not aids.stop_wastes(game.view("blue"))
    assert not aids.stop_wastes(replace(game.view("red"), buried=(), free=()))


def test_the_last_publication_card_says_what_it_would_strand():
    game = digs(after("red play 17", "blue play 2"), 2).play("red stop").play("blue stop")
    tent = ("1a1", "1a2", "1a3", "1b1", "1b2", "1b3")
    view = replace(game.view("red"), hand=(8, 21, 64), tent=tent)
    assert aids.last_publication(view) == LastPublication(card=64, pieces=3, dig_cards=2)
    assert aids.last_publication(replace(view, hand=(8, 57, 64))) is None
    assert aids.last_publication(replace(view, waiting=("blue",))) is None
    assert aids.last_publication(replace(after().view("red"), hand=(64,), tent=tent[:5])) is None
    assert (aids.stranded(view, 3), aids.stranded(replace(view, hand=(57, 64)), 3)) == (2, 0)


def test_only_a_running_turns_last_dig_can_be_taken_back():
    def can(game, seat="red"):
        return aids.aids(game.view(seat))["can_take_back"]

    start = after("red play 17", "blue play 2")
    assert [can(digs(start, count)) for count in range(6)] == [False, *[True] * 4, False]
    assert not can(digs(start, 5), "blue")
    assert not can(digs(start, 1).play("red examine 63"))
