"""OpenSpiel's own Python ISMCTS as a Troia bot, named `examples/ismcts.py:Ismcts`."""

from random import Random

import numpy as np

from troia import Move, View
from troia.extras import needs
from troia.rl import move_of
from troia.rl.openspiel import state_of

with needs("rl"):
    from open_spiel.python.algorithms.ismcts import ISMCTSBot
    from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

SIMULATIONS = 100
#: For returns from -1 to 1.
UCT_C = 1.0


class Ismcts:
    """`effort` is the simulations of each search. A publication takes a search for each pick."""

    def __init__(self, seed: int | None = None, effort: int | None = None) -> None:
        self.chance = Random(seed)
        # The first simulation only opens the root, so a search needs two.
        self.simulations = SIMULATIONS if effort is None else max(2, effort)

    def choose(self, view: View) -> Move:
        chance = self.chance
        state = state_of(view, chance.getrandbits(64))
        bot = ISMCTSBot(
            state.get_game(),
            # After the deal a rollout needs only `choice`, and Python's is faster than NumPy's.
            RandomRolloutEvaluator(random_state=chance),
            UCT_C,
            self.simulations,
            random_state=np.random.RandomState(chance.getrandbits(32)),
        )
        # The bot's own sampler takes no seed.
        bot.set_resampler(lambda root, player: root.resample_from_infostate(player, chance.random))
        actions: list[int] = []
        while (move := move_of(view.me.colour, actions)) is None:
            actions.append(bot.step(state))
            state.apply_action(actions[-1])
        return move
