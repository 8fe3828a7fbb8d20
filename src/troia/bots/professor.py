"""The strongest bot. A policy learned by self-play proposes moves, and playouts judge them."""

from random import Random

import numpy as np

from troia.bots.habits import simple_play
from troia.bots.search import Search, belief
from troia.core.moves import Move
from troia.core.view import View

DEFAULT_EFFORT = 5000
MOST_CANDIDATES = 6
#: A move that the policy likes this much less than its favourite isn't worth any playouts.
HOPELESS = -12
#: Fewer re-deals than this say too little to overrule the policy.
FEWEST_DEALS = 8
#: A move that trails by this many standard errors is dropped at once.
OUT_OF_REACH = 2


def choose(view: View, chance: Random, effort: int | None) -> Move:
    """Sequential halving: the playouts are spent in stages, and each drops the worse half."""
    budget = effort or DEFAULT_EFFORT
    search = Search(view, chance.getrandbits(63), simple_play(view))
    liking = search.candidates()
    moves = [move for move in liking if liking[move] > HOPELESS][:MOST_CANDIDATES]
    worth = np.empty((len(moves), 0))
    while len(moves) > 1:
        stages_left = (len(moves) - 1).bit_length()
        done, deals = worth.shape[1], budget // stages_left // len(moves)
        if deals < FEWEST_DEALS:
            break
        budget -= deals * len(moves)
        worth = np.hstack([worth, search.worth(search.play_out(moves, range(done, done + deals)))])
        beliefs, error = belief(np.array([liking[move] for move in moves]), worth)
        kept = np.argsort(-beliefs, kind="stable")[: (len(moves) + 1) // 2]
        kept = kept[beliefs[kept] >= beliefs.max() - OUT_OF_REACH * error]
        moves, worth = [moves[index] for index in kept], worth[kept]
    return moves[0]
