"""The bot that plays by chance: the baseline for all the others."""

from random import Random

from troia.core.moves import Move
from troia.core.rules import PIECES_PER_PUBLICATION
from troia.core.view import View


def choose(view: View, chance: Random) -> Move:
    """Any card or action, uniformly. To publish, any count, then any pieces."""
    if view.phase != "publish":
        return chance.choice(list(view.legal_moves()))
    count = chance.randint(0, min(PIECES_PER_PUBLICATION, len(view.tent)))
    return Move(view.me.colour, "publish", pieces=tuple(chance.sample(view.tent, count)))
