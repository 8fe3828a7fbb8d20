"""The daily dig: one deal for each date, the same in every release and on every computer."""

import hashlib
from collections.abc import Sequence
from datetime import date
from itertools import count
from random import Random
from typing import Any

from troia.core.deal import shuffle
from troia.core.game import Game
from troia.core.rules import Rules

RIVAL = "professor"


class _Dice(Random):
    """Chance from SHA-256 alone, since Python may change how its own generator samples."""

    def __init__(self, day: date) -> None:
        super().__init__()
        self._texts = (f"troia {day.isoformat()} {number}".encode() for number in count())

    def random(self) -> float:
        return int.from_bytes(hashlib.sha256(next(self._texts)).digest()[:6]) / 2**48

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        choices = range(start) if stop is None else range(start, stop, step)
        return choices[int(self.random() * len(choices))]

    def sample(self, population: Sequence[Any], k: int, **_: object) -> list[Any]:
        return sorted(population, key=lambda _: self.random())[:k]


def game_of(day: date) -> Game:
    """That date's game, before its first move."""
    return Game.from_deal(shuffle(_Dice(day)), Rules(), ["Red", "Blue"])


def seat_of(day: date) -> str:
    """The colour that everybody plays on that date. Red's small edge comes every other day."""
    return "red" if day.toordinal() % 2 else "blue"
