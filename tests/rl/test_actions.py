import subprocess
import sys

import numpy as np
import pytest

from tests.games import case, flat_game
from tests.rl.positions import TABLES, walk
from troia import Game, IllegalMove, MalformedMove, Move
from troia.rl import ACTIONS, actions_of, move_of
from troia.rl.position import Position


def test_the_numbers_stay_as_trained_agents_know_them():
    assert len(set(ACTIONS)) == len(ACTIONS) == 258
    assert [ACTIONS[action] for action in (0, 63, 64, 127, 128, 191, 192, 193, 256, 257)] == [
        *("play 1", "play 64", "dig 0", "dig 63", "examine 0", "examine 63", "stop"),
        *("pick 1a1", "pick 6d3", "publish"),
    ]


def test_a_move_becomes_actions_and_a_move_again():
    for move in map(Move.parse, case("four-players.json")["moves"]):
        actions = actions_of(move)
        assert move_of(move.colour, np.array(actions)) == move
        assert move_of(move.colour, actions[:-1]) is None


@pytest.mark.parametrize("actions", [[0, 1], [193, 192], [257, 257], [258], [-1], [1.0]])
def test_other_actions_are_not_a_move(actions):
    with pytest.raises(MalformedMove):
        move_of("red", actions)


def test_a_card_that_does_not_exist_has_no_action():
    with pytest.raises(MalformedMove, match="no action is 'red play 65'"):
        actions_of(Move.parse("red play 65"))


def accepts(position, action):
    try:
        position.after(action)
    except IllegalMove:
        return False
    return True


@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_the_legal_actions_are_those_that_the_core_accepts(players, rules):
    for position in walk(Game.new(players, seed=1, rules=rules)):
        accepted = [action for action in range(len(ACTIONS)) if accepts(position, action)]
        assert position.legal_actions() == accepted


def test_after_five_pieces_only_those_can_be_examined():
    digs = [f"red dig {slot}" for slot in range(2, 11)]
    moves = ["red play 17, blue play 2", *digs[:2], "red stop, blue stop, red play 16, blue play 7"]
    position = Position.of(flat_game(*moves, *digs[2:7], dig_budget="pieces"))
    assert [ACTIONS[action] for action in position.legal_actions()] == [
        *(f"examine {slot}" for slot in range(4, 9)),
        "stop",
    ]


def test_a_sixth_pick_is_refused():
    positions = (position for seed in range(9) for position in walk(Game.new(2, seed), seed))
    position = next(p for p in positions if len(p.game.secrets[p.mover].tent) > len(p.picked) == 5)
    spare = min(set(position.game.secrets[position.mover].tent) - set(position.picked))
    assert position.legal_actions() == [ACTIONS.index("publish")]
    with pytest.raises(IllegalMove, match="at most five"):
        position.after(ACTIONS.index(f"pick {spare}"))


@pytest.mark.parametrize(
    ("scores", "returns"),
    [
        ((3, 5), [-1, 1]),
        ((5, 5), [0, 0]),
        ((5, 1, 2), [1, -0.5, -0.5]),
        ((5, 5, 2), [0.25, 0.25, -0.5]),
    ],
)
def test_returns_share_the_win_and_add_up_to_nothing(scores, returns):
    *_, end = walk(Game.new(len(scores), seed=1))
    game = end.game
    players = tuple(p._replace(score=n) for p, n in zip(game.board.players, scores, strict=True))
    game = Game(game.deal, game.rules, game.board._replace(players=players), game.secrets)
    assert Position.of(game).returns() == returns


@pytest.mark.parametrize(("adapter", "library"), [("pettingzoo",) * 2, ("openspiel", "pyspiel")])
def test_a_missing_library_gives_the_install_command(adapter, library):
    code = f"import sys; sys.modules['{library}'] = None; import troia.rl.{adapter}"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert f"this needs {library}" in run.stderr
    assert run.stderr.endswith('-m pip install "troia[rl]"\n')
