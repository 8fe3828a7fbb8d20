"""Computer players. A bot is given nothing but a view."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random, SystemRandom
from typing import Protocol

from troia.bots import random, student
from troia.core.errors import excerpt
from troia.core.game import Game
from troia.core.moves import Move
from troia.core.view import View

__all__ = ["NAMES", "Bot", "finish", "get"]

_Policy = Callable[[View, Random], Move]
_POLICIES: dict[str, _Policy] = {"random": random.choose, "student": student.choose}
#: The bots, weakest first.
NAMES = tuple(_POLICIES)


class Bot(Protocol):
    """Anything that can take a seat."""

    def choose(self, view: View) -> Move:
        """A legal move for the seat whose view this is, which must be waited for."""


def get(name: str, seed: int | None = None, effort: int | None = None) -> Bot:
    """The bot called `name`. With a seed, the same view always gets the same move.

    `effort` caps the playouts of a decision; `random` and `student` make none.
    """
    if name not in _POLICIES:
        raise ValueError(f"there is no bot called '{excerpt(name)}'; choose {' or '.join(NAMES)}")
    if effort is not None and effort < 1:
        raise ValueError(f"effort must be at least 1, not {effort}")
    return _SeededBot(_POLICIES[name], SystemRandom().getrandbits(64) if seed is None else seed)


def finish(game: Game, seats: Mapping[str, Bot]) -> Game:
    """Play `game` to its end, with a bot for each colour."""
    while not game.is_over:
        colour = game.waiting[0]
        game = game.play(seats[colour].choose(game.view(colour)))
    return game


@dataclass(frozen=True)
class _SeededBot:
    policy: _Policy
    seed: int = field(repr=False)

    def choose(self, view: View) -> Move:
        if view.seat not in view.waiting:
            raise ValueError(f"{view.seat or 'a spectator'} has no move to make now")
        # Each decision has a generator of its own, so a bot that is restarted in the middle of
        # a turn goes on as it would have. The top slot tells one deal from another.
        decision = (self.seed, view.mound[-1], view.seat, view.round, view.turn, view.hand)
        return self.policy(view, Random(repr(decision)))
