"""Adapters for PettingZoo and OpenSpiel. What they share is here, and needs neither library."""

from troia.rl.actions import ACTIONS, actions_of, move_of
from troia.rl.observation import parts_of

__all__ = ["ACTIONS", "actions_of", "move_of", "parts_of"]
