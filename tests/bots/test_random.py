from collections import Counter
from dataclasses import replace

import pytest

from tests.games import flat_game
from troia import bots
from troia.core.pieces import PIECES

DRAWS = 3000


def moves_for(view):
    return [bots.get("random", seed).choose(view) for seed in range(DRAWS)]


def assert_uniform(drawn, choices):
    counts = Counter(drawn)
    assert set(counts) == set(choices)
    expected = counts.total() / len(counts)
    assert all(abs(count - expected) < 4 * expected**0.5 for count in counts.values())


def test_random_picks_uniformly_among_its_cards():
    view = flat_game().view("red")
    assert_uniform(moves_for(view), view.legal_moves())


def test_random_picks_uniformly_among_its_actions_and_stop():
    view = flat_game("red play 17, blue play 2, red dig 5").view("red")
    assert_uniform(moves_for(view), view.legal_moves())


@pytest.mark.parametrize("held", [3, 9])
def test_random_publishes_a_uniform_count_of_uniform_pieces(held):
    view = replace(flat_game("red play 64, blue play 2").view("red"), tent=PIECES[:held])
    moves = moves_for(view)
    assert_uniform([len(move.pieces) for move in moves], range(min(held, 5) + 1))
    assert_uniform([piece for move in moves for piece in move.pieces], view.tent)
