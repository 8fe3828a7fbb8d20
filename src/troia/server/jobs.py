"""What workers are asked to do. A worker imports this, so it stays clear of the web stack."""

from typing import Any

from troia import bots
from troia.bots.hints import hints
from troia.core.moves import Move
from troia.core.view import View


def think(level: str, view: View, seed: int | None = None) -> Move:
    """That bot's move."""
    return bots.get(level, seed).choose(view)


def advise(view: View) -> list[dict[str, Any]]:
    """The seat's hints, as JSON holds them."""
    return [hint.to_dict() for hint in hints(view)]
