"""Change one secret at a time: what an adapter shows changes for its owner and for nobody else."""

import pyspiel
import pytest
from open_spiel.python.observation import make_observation

from tests.rl.positions import TABLES, twins, walk
from troia import Game
from troia.rl import openspiel, pettingzoo

SECRETS = {"buried face", "dug face", "reserve", "tent", "drawn card", "chosen card", "picks"}


def by_pettingzoo(players, rules):
    env = pettingzoo.env(players, rules, render_mode="ansi")

    def show(position):
        env._position = position
        shown = {None: {"render": env.render(), "view": env.view(None)}}
        for agent in env.agents:
            seen = env.observe(agent)
            shown[agent] = {
                "private observation": seen["observation"].tobytes(),
                "mask": seen["action_mask"].tobytes(),
                "view": env.view(agent),
            }
        return shown

    return show


def by_openspiel(players, rules):
    game = pyspiel.load_game("python_troia", {"players": players, **rules})
    public = {"public_info": True, "private_info": pyspiel.PrivateInfoType.NONE}
    now, ever = (
        make_observation(game, pyspiel.IIGObservationType(perfect_recall=recall, **public))
        for recall in (False, True)
    )
    own = make_observation(game)

    def show(position):
        state = openspiel.TroiaState(game, position)
        now.set_from(state, 0)
        texts = str(state), now.string_from(state, 0), ever.string_from(state, 0)
        shown = {None: {"texts": texts, "tensor": now.tensor.tobytes(), "returns": state.returns()}}
        for player, colour in enumerate(position.game.colours):
            own.set_from(state, player)
            shown[colour] = {
                "private information state": state.information_state_string(player),
                "private string": state.observation_string(player),
                "private tensor": own.tensor.tobytes(),
                "mask": state.legal_actions_mask(player),
                "player": state.current_player(),
            }
        return shown

    return show


@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_a_secret_shows_to_its_owner_alone(players, rules):
    adapters = by_pettingzoo(players, rules), by_openspiel(players, rules)
    tried = set()
    *positions, _ = walk(Game.new(players, seed=players, rules=rules))
    for position in positions[::5]:
        before = [show(position) for show in adapters]
        for secret, owner, twin in twins(position):
            tried.add(secret)
            for show, old in zip(adapters, before, strict=True):
                for seat, new in show(twin).items():
                    changed = {name for name in new if new[name] != old[seat][name]}
                    if owner and seat == owner:
                        assert changed >= {name for name in new if "private" in name}, secret
                    else:
                        assert not changed, (secret, seat)
    assert tried == SECRETS


@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_nothing_comes_with_an_observation_until_the_end(players, rules):
    env = pettingzoo.env(players, rules)
    env.reset(seed=1)
    for seed, agent in enumerate(env.agents):
        env.action_space(agent).seed(seed)
    while not any(env.terminations.values()):
        assert list(env.infos.values()) == [{}] * players
        assert list(env.rewards.values()) == [0] * players
        env.step(env.action_space(env.agent_selection).sample(env.last()[0]["action_mask"]))
    scores = Game.from_record(env.to_record()).scores
    assert env.infos == {colour: {"score": score} for colour, score in scores.items()}
