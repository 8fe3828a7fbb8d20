"""Troia, the board game of digging up Troy. docs/python.md lists what is public."""

from troia import bots
from troia.core.errors import IllegalMove, InvalidRecord, MalformedMove
from troia.core.game import Game
from troia.core.moves import Move
from troia.core.view import View
from troia.mass_play import playouts

__all__ = [
    "Game",
    "IllegalMove",
    "InvalidRecord",
    "MalformedMove",
    "Move",
    "View",
    "bots",
    "playouts",
]
