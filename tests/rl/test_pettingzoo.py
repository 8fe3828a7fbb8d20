import pickle

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from tests.rl.positions import HOUSE_RULES
from troia import Game, IllegalMove, bots
from troia.rl import ACTIONS, actions_of
from troia.rl.pettingzoo import env as new_env

EVERY_TABLE = [(players, rules) for players in (2, 3, 4) for rules in ({}, HOUSE_RULES)]


# Any other warning of PettingZoo's fails the test.
@pytest.mark.filterwarnings("ignore:We recommend agents to be named")
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("players", "rules"), EVERY_TABLE)
def test_pettingzoos_own_tests_pass(players, rules):
    env = new_env(players, rules)
    for seed, agent in enumerate(env.agents):
        env.action_space(agent).seed(seed)
    api_test(env)
    seed_test(lambda: new_env(players, rules))


def test_rendering_is_returned_or_printed(capsys):
    render_test(new_env)
    capsys.readouterr()
    shown, printed = new_env(render_mode="ansi"), new_env(render_mode="human")
    expected = ""
    for act in (lambda env: env.reset(seed=1), lambda env: env.step(ACTIONS.index("play 17"))):
        act(shown)
        act(printed)
        expected += shown.render() + "\n\n"
    assert "Round 1: blue and green to choose a card" in expected
    assert capsys.readouterr().out == expected


def test_bots_play_the_same_game_as_on_the_core():
    env, bot = new_env(3, HOUSE_RULES), bots.get("student", seed=1)
    env.reset(seed=5)
    rewards = {}
    for agent in env.agent_iter():
        _, rewards[agent], over, _, _ = env.last()
        for other in env.agents:
            mask = env.observe(other)["action_mask"]
            assert mask.dtype == np.int8
            assert mask.any() == (other == agent and not over)
        for action in [None] if over else np.array(actions_of(bot.choose(env.view(agent)))):
            env.step(action)
    game = bots.finish(Game.new(3, 5, HOUSE_RULES), dict.fromkeys(env.possible_agents, bot))
    assert Game.from_record(env.to_record()) == game
    assert rewards == {colour: 1 if (colour,) == game.winners else -0.5 for colour in game.colours}
    with pytest.raises(IllegalMove, match="the game is over"):
        env.step(0)


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (ACTIONS.index("play 18"), "red does not hold the card 18"),
        (ACTIONS.index("pick 1a1"), "turns begin only once everyone has played"),
        *((bad, "actions are the integers 0 to 257") for bad in (258, -1, None, 16.0, "16")),
        (np.array([16, 16]), "not an action"),
    ],
)
def test_an_illegal_action_raises_and_changes_nothing(action, message):
    env = new_env()
    env.reset(seed=1)
    before = pickle.dumps(env)
    with pytest.raises(IllegalMove, match=message):
        env.step(action)
    assert pickle.dumps(env) == before


def test_a_seed_decides_this_deal_and_the_next():
    def deals(env, seed):
        found = []
        for given in (seed, None, None):
            env.reset(seed=given)
            found.append(str(env.to_record()))
        return found

    env = new_env()
    first = deals(env, 1)
    assert deals(env, np.int64(1)) == deals(new_env(), 1) == first
    assert len({*first, *deals(env, 2), *deals(new_env(), None), *deals(new_env(), None)}) == 12


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: new_env(players=5), "2 to 4 players"),
        (lambda: new_env(rules={"jokers": True}), "no rule called 'jokers'"),
        (lambda: new_env(render_mode="rgb_array"), "'ansi' or 'human'"),
        (lambda: new_env(2).observe("green"), "no agent 'green'"),
    ],
)
def test_a_wrong_call_says_what_is_wrong(call, message):
    with pytest.raises(ValueError, match=message):
        call()
