"""Games finished by the `random` bot's policy, as fast as they go."""

import numpy as np
from numba import types
from numpy.typing import NDArray

from troia.core.rules import PIECES_PER_PUBLICATION
from troia.kernel.bits import any_of, below, count, nth
from troia.kernel.chance import redealt, roll
from troia.kernel.compiler import entry, inline
from troia.kernel.layers import LAYER_OF, MASK
from troia.kernel.rules import choose, dig, diggable, examinable, examine, next_turn, publish
from troia.kernel.state import (
    CHOOSING,
    DIG,
    DIGGING,
    EXAMINE,
    OVER,
    PLAY,
    PUBLISH,
    STATES,
    STOP,
    State,
    States,
)


@inline
def play_at_random(s: State) -> tuple[int, int]:
    """Make one move for the seat on turn. Gives its kind and target."""
    word = roll(s)
    if s.phase == DIGGING:
        slots = diggable(s) | examinable(s)
        pick = below(word, count(slots) + 1)
        if pick == count(slots):
            next_turn(s)
            return STOP, 0
        slot = nth(slots, pick)
        if s.free >> slot & 1:
            dig(s, slot)
            return DIG, slot
        examine(s, slot, any_of(word >> 32, s.face_down & MASK[LAYER_OF[slot]]))
        return EXAMINE, slot
    if s.phase == CHOOSING:
        card = any_of(word, s.hand[s.seat])
        choose(s, s.seat, card)
        return PLAY, card
    tent, pieces = s.tent[s.seat], 0
    for _ in range(below(word, min(count(tent), PIECES_PER_PUBLICATION) + 1)):
        pieces |= 1 << any_of(roll(s), tent ^ pieces)
    publish(s, pieces, 1 << any_of(word >> 32, s.reserve) if s.reserve else 0)
    return PUBLISH, pieces


@entry(STATES, types.int64, types.int64, types.int16[:, ::1])
def finish_at_random(states: States, seed: int, first: int, scores: NDArray[np.int16]) -> int:
    """Fill each row of `scores` from a re-deal, numbered from `first`. Gives the moves made."""
    moves = 0
    for game in range(len(scores)):
        s = redealt(states, seed, first + game)
        while s.phase != OVER:
            play_at_random(s)
            moves += 1
        for seat in range(s.players):
            scores[game, seat] = s.score[seat]
    return moves
