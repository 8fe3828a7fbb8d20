"""Moves as numbers. A tent can allow millions of publications, so those go piece by piece."""

import operator
from collections.abc import Sequence
from typing import SupportsIndex

from troia.core.cards import COLOURS
from troia.core.errors import MalformedMove, excerpt
from troia.core.moves import Move
from troia.core.pieces import PIECES

CARDS = range(1, 65)
SLOTS = range(len(PIECES))

# The (kind, card, slot) of each move that is a single action.
_SINGLE = (
    *(("play", card, None) for card in CARDS),
    *(("dig", None, slot) for slot in SLOTS),
    *(("examine", None, slot) for slot in SLOTS),
    ("stop", None, None),
)
#: The action of each of those.
NUMBER = {single: action for action, single in enumerate(_SINGLE)}
#: The same by kind, and then by card or slot.
PLAY = {card: NUMBER["play", card, None] for card in CARDS}
DIG = [NUMBER["dig", None, slot] for slot in SLOTS]
EXAMINE = [NUMBER["examine", None, slot] for slot in SLOTS]
STOP = NUMBER["stop", None, None]
#: Each colour's moves by action, made once since a search needs millions.
MOVES = {colour: tuple(Move(colour, *single) for single in _SINGLE) for colour in COLOURS}
#: The action that adds each piece to a publication, and the one that lays those picked.
PICK = {piece: action for action, piece in enumerate(PIECES, start=len(_SINGLE))}
PUBLISH = len(_SINGLE) + len(PICK)
PICKED = {action: piece for piece, action in PICK.items()}

#: The name of each action, such as "play 17" or "pick 2a2".
ACTIONS = (
    *(str(move).partition(" ")[2] for move in MOVES["red"]),
    *(f"pick {piece}" for piece in PICK),
    "publish",
)


def as_action(value: SupportsIndex | None) -> int:
    """Python's or NumPy's integer as an action, or MalformedMove."""
    try:
        action = -1 if value is None else operator.index(value)
    except TypeError:
        action = -1
    if not 0 <= action < len(ACTIONS):
        shown = excerpt(value)
        message = f"'{shown}' is not an action; actions are the integers 0 to {len(ACTIONS) - 1}"
        raise MalformedMove("no_such_action", message, action=shown)
    return action


def actions_of(move: Move) -> list[int]:
    """The actions that make `move`: one, or a publication's picks and then "publish"."""
    if move.kind == "publish":
        return [*(PICK[piece] for piece in move.pieces), PUBLISH]
    try:
        return [NUMBER[move.kind, move.card, move.slot]]
    except KeyError:
        shown = excerpt(move)
        raise MalformedMove("no_such_action", f"no action is '{shown}'", action=shown) from None


def move_of(colour: str, actions: Sequence[SupportsIndex]) -> Move | None:
    """The inverse of `actions_of`. None until the actions make a whole move."""
    match [as_action(action) for action in actions]:
        case [action] if action < len(_SINGLE):
            return Move(colour, *_SINGLE[action])
        case picks if all(pick in PICKED for pick in picks):
            return None
        case [*picks, last] if last == PUBLISH and all(pick in PICKED for pick in picks):
            return Move(colour, "publish", pieces=tuple(PICKED[pick] for pick in picks))
    shown = excerpt(", ".join(ACTIONS[action] for action in actions))
    raise MalformedMove("not_one_move", f"'{shown}' is not one move", actions=shown)
