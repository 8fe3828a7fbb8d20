from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games import case
from troia import Game
from troia.core.pieces import LAYERS, PIECES, VALUE, in_layer
from troia.core.scoring import Lot, best_publications, score


def test_the_six_puzzles_have_64_pieces_and_30_constructions():
    assert [len(in_layer(PIECES, layer)) for layer in LAYERS] == [9, 10, 10, 11, 12, 12]
    assert sorted(VALUE.values()) == [1] * 34 + [2] * 30


@pytest.mark.parametrize("known", case("scoring.json"), ids=lambda known: known["why"])
def test_a_publication_scores_its_known_answer(known):
    points = score(known["published"], known["placed"], known["smallest_lot"])
    assert (points.earth + points.construction, points.bonus) == (known["value"], known["bonus"])
    assert points.total == known["value"] + known["bonus"]


@pytest.mark.parametrize("known", case("results.json"), ids=lambda known: known["record"])
def test_a_whole_game_ends_with_its_known_result(known):
    game = Game.from_record(case(known["record"]))
    assert game.is_over
    assert game.scores == known["scores"]
    assert {player.colour: player.bonus for player in game.board.players} == known["bonus"]
    assert list(game.winners) == known["winners"]


def test_a_missed_bonus_says_what_it_had_to_beat():
    assert score(["6c1", "6d1"], ["6a1", "6b1"]).lots == (Lot(6, ("6c1", "6d1"), 2, 0),)


@given(
    pieces=st.permutations(PIECES[-35:]),
    held=st.integers(0, 11),
    laid=st.integers(0, 12),
    smallest_lot=st.sampled_from([1, 2]),
    limit=st.sampled_from([1, 7, 50]),
)
def test_the_best_publications_are_those_found_by_trying_all(
    pieces, held, laid, smallest_lot, limit
):
    tent, placed = pieces[:held], pieces[held : held + laid]
    every = [chosen for size in range(6) for chosen in combinations(sorted(tent), size)]
    points = {chosen: score(chosen, placed, smallest_lot).total for chosen in every}
    best = best_publications(tent, placed, smallest_lot, limit)
    assert len(set(best)) == len(best)
    assert [points[chosen] for chosen in best] == sorted(points.values(), reverse=True)[:limit]
