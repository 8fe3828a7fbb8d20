import pytest

from tests.games import case, flat_game
from troia import Game, View

EXAMINED = "red play 17, blue play 2, red dig 1, red examine 1, red dig 2"


def test_only_its_owner_sees_an_examined_piece_and_nobody_a_dug_one():
    game = flat_game(EXAMINED)
    assert '"1a2"' in game.view("red").to_json()
    assert "1a3" not in game.view("red").to_json()
    for seat in ("blue", None):
        assert "1a2" not in game.view(seat).to_json()
        red = game.view(seat).players[0]
        assert (red.tent_layers, red.front) == ((1, 0, 0, 0, 0, 0), (2,))


def test_a_chosen_card_counts_as_held_until_the_reveal():
    game = flat_game("red play 17")
    assert game.view("red").chosen == 17
    red = game.view("blue").players[0]
    assert red.has_chosen
    assert 17 in red.cards


def test_a_spectator_has_no_secrets_and_no_moves():
    view = flat_game(EXAMINED).view(None)
    assert (view.seat, view.hand, view.tent, list(view.legal_moves())) == (None, (), (), [])


def test_everything_is_public_once_the_game_is_over():
    record = case()
    game = Game.from_record(record)
    assert game.rewind(len(game.moves) - 1).view(None).revealed is None
    revealed = game.view(None).revealed
    assert list(revealed.faces) == [slot["piece"] for slot in record["mound"]]
    assert list(revealed.reserve) == record["reserve"]


def test_printing_a_game_shows_no_secret():
    assert "1a2" not in repr(flat_game(EXAMINED))


@pytest.mark.parametrize("text", ["{}", "[]", "null", '{"seat": "red"}'])
def test_other_json_is_not_a_view(text):
    with pytest.raises(ValueError, match="not a view"):
        View.from_json(text)
