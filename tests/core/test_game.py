import pytest

from tests.games import case, flat_game, play
from troia import Game, IllegalMove, MalformedMove

RED_DIGS = "red play 17, blue play 2"
# Red ends with 1a2 (slot 1) and 1a3 (slot 2) in its tent.
RED_PUBLISHES = (
    f"{RED_DIGS}, red dig 1, red examine 1, red dig 2, red examine 2, red stop, blue stop, "
    "red play 64, blue play 7"
)
FIVE_DIGS = "red dig 1, red dig 2, red dig 3, red dig 4, red dig 5"


@pytest.mark.parametrize(
    ("players", "full_hands", "hand"),
    [
        (2, False, (2, 7, 10, 15, 18, 39, 42, 47, 50, 55, 58, 63)),
        (3, False, (6, 11, 14, 19, 46, 51, 54, 59, 62)),
        (4, False, (5, 12, 13, 20, 52, 53, 60, 61)),
        (4, True, (4, 5, 12, 13, 20, 37, 44, 45, 52, 53, 60, 61)),
    ],
)
def test_players_keep_their_highest_cards(players, full_hands, hand):
    game = Game.new(players, seed=1, rules={"full_hands": full_hands})
    assert game.view(game.colours[-1]).hand == hand


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"players": 1}, "2 to 4"),
        ({"players": 5}, "2 to 4"),
        ({"names": ["Red"]}, "2 names"),
        ({"names": ["Red", "two\nlines"]}, "one line"),
        ({"rules": {"jokers": True}}, "jokers"),
        ({"rules": {"smallest_lot": True}}, "smallest_lot"),
    ],
)
def test_a_game_that_cannot_be_set_up_says_why(arguments, message):
    with pytest.raises(ValueError, match=message):
        Game.new(**arguments)


def test_a_move_leaves_the_old_game_as_it_was():
    game = flat_game()
    assert game.play("red play 17").waiting == ("blue",)
    assert game == flat_game()


def test_turns_go_from_the_highest_card_down():
    game = flat_game("green play 11, red play 9, blue play 63", players=3)
    assert game.board.order == (("blue", 63), ("green", 11), ("red", 9))
    assert game.waiting == ("blue",)
    assert play(game, "blue publish").waiting == ("green",)
    assert play(game, "blue publish, green stop, red stop").waiting == ("red", "blue", "green")


def test_an_uncovered_piece_is_free_at_once():
    assert flat_game(RED_DIGS, "red dig 1, red dig 0").view("red").me.front == (1, 0)


def test_a_turn_ends_by_itself_after_five_actions():
    game = flat_game(RED_DIGS, "red dig 1, red examine 1, red dig 2, red examine 2")
    assert game.waiting == ("red",)
    assert game.play("red dig 3").waiting == ("blue",)


def test_a_piece_in_front_can_be_examined_in_a_later_turn():
    game = flat_game(RED_DIGS, FIVE_DIGS, "blue stop, red play 16, blue play 7, red examine 3")
    assert game.view("red").tent == ("1b1",)
    assert game.view("red").me.front == (1, 2, 4, 5)


def test_by_pieces_a_turn_lasts_until_its_five_pieces_are_examined():
    game = flat_game(RED_DIGS, FIVE_DIGS, dig_budget="pieces")
    game = play(game, "red examine 1, red examine 2, red examine 3, red examine 4")
    assert [str(move) for move in game.legal_moves("red")] == ["red examine 5", "red stop"]
    assert game.play("red examine 5").waiting == ("blue",)


def test_by_pieces_a_sixth_piece_is_neither_dug_nor_examined():
    earlier = "red play 16, blue play 7, red dig 9, red stop, blue stop"
    game = flat_game(earlier, RED_DIGS, FIVE_DIGS, dig_budget="pieces")
    for move in ("red dig 6", "red examine 9"):
        with pytest.raises(IllegalMove) as refusal:
            game.play(move)
        assert refusal.value.code == "five_pieces_handled"


def test_a_publication_lays_its_pieces_scores_and_draws_the_first_card():
    view = flat_game(RED_PUBLISHES, "red publish 1a3 1a2").view("red")
    assert (view.placed, view.tent) == (("1a2", "1a3"), ())
    assert (view.me.earth, view.me.construction, view.me.bonus, view.me.score) == (1, 2, 2, 5)
    assert 21 in view.hand
    assert view.reserve_left == 15


def test_an_empty_publication_still_draws_a_card():
    assert 21 in flat_game(RED_PUBLISHES, "red publish").view("red").hand


def test_nothing_is_drawn_from_an_empty_reserve():
    events = Game.from_record(case("full-hands.json")).events
    assert [event.drew for event in events if event.kind == "publish"] == [True] * 16 + [False] * 12


def test_a_player_without_a_card_sits_out():
    # The others empty the reserve before red publishes, so red has only its own twelve cards.
    game = flat_game(players=4, full_hands=True)
    while game.board.round <= 12:
        view = game.view(game.waiting[0])
        if view.phase == "cards":
            highest = view.seat != "red" and view.round <= 6
            game = game.play(f"{view.seat} play {view.hand[-1 if highest else 0]}")
        else:
            game = game.play(f"{view.seat} {'stop' if view.phase == 'dig' else 'publish'}")
    assert game.waiting == ("blue", "green", "yellow")
    with pytest.raises(IllegalMove, match="does not hold"):
        game.play("red play 1")


def test_the_game_ends_at_once_with_the_last_publication():
    game = flat_game()
    for red, blue in zip((64, 57, 56, 49, 48, 41), (63, 58, 55, 50, 47, 42), strict=True):
        game = play(game, f"red play {red}, blue play {blue}")
        for _ in range(2):
            game = game.play(f"{game.waiting[0]} publish")
    game = play(game, "red play 40, blue play 18, red publish, blue stop")
    game = play(game, "red play 17, blue play 39")
    assert (game.is_over, game.winners) == (False, ())
    game = game.play("blue publish")
    assert (game.is_over, game.waiting, game.winners) == (True, (), ("red", "blue"))
    with pytest.raises(IllegalMove, match="the game is over"):
        game.play("red dig 1")


@pytest.mark.parametrize(
    ("before", "move", "code"),
    [
        ("red play 17", "green play 19", "no_such_seat"),
        ("red play 17", "blue dig 1", "cards_first"),
        ("red play 17", "red play 16", "already_chosen"),
        ("red play 17", "blue play 17", "card_not_in_hand"),
        (f"{RED_DIGS}, red stop, blue stop", "red play 17", "card_not_in_hand"),
        (RED_DIGS, "blue dig 1", "not_your_turn"),
        (RED_DIGS, "red publish", "must_dig"),
        (RED_DIGS, "red play 16", "must_dig"),
        (RED_DIGS, "red dig 0", "piece_covered"),
        (RED_DIGS, "red dig 64", "not_in_mound"),
        (f"{RED_DIGS}, red dig 1", "red dig 1", "not_in_mound"),
        (RED_DIGS, "red examine 1", "not_in_front"),
        (f"{RED_DIGS}, red dig 1, red stop", "blue examine 1", "not_in_front"),
        (RED_PUBLISHES, "red stop", "must_publish"),
        (RED_PUBLISHES, "red publish 1a1", "not_in_tent"),
        (RED_PUBLISHES, "red publish 1a2 1a2", "piece_twice"),
        (RED_PUBLISHES, "red publish 1a1 1a2 1a3 1b1 1b2 1b3", "too_many_pieces"),
    ],
)
def test_an_illegal_move_names_the_rule_that_it_breaks(before, move, code):
    game = flat_game(before)
    with pytest.raises(IllegalMove) as refusal:
        game.play(move)
    assert refusal.value.code == code
    assert not isinstance(refusal.value, MalformedMove)


def test_legal_moves_come_one_at_a_time():
    moves = flat_game(RED_PUBLISHES).legal_moves("red")
    assert str(next(moves)) == "red publish"
    assert [move.pieces for move in moves] == [("1a2",), ("1a3",), ("1a2", "1a3")]


def test_rewinding_gives_the_game_as_it_stood():
    assert flat_game(RED_PUBLISHES).rewind(2) == flat_game(RED_DIGS)
