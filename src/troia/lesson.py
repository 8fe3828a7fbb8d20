"""The guided first game: a prepared deal, and the rival's part in its first four rounds.

lesson.json is the record of those rounds. The page's coach leads red through the same moves.
"""

import json
from functools import cache
from importlib.resources import files
from itertools import takewhile

from troia.core.game import Game
from troia.core.moves import Move
from troia.core.view import View

RIVAL = "blue"


@cache
def script() -> Game:
    """The game as it stands when the lesson ends."""
    return Game.from_record(json.loads(files("troia").joinpath("lesson.json").read_bytes()))


def start() -> Game:
    """The lesson before its first move. Red is the learner."""
    return script().rewind(0)


def guided_moves(game: Game) -> int:
    """How many of the game's first moves were the lesson's, and so not its players' choice."""
    if game.deal != script().deal:
        return 0
    scripted = set(_by_round(script()))
    return len(list(takewhile(scripted.__contains__, _by_round(game))))


def rival_move(view: View) -> Move | None:
    """Blue's next move, or None once the game has left the script or finished it."""
    if view.seat != RIVAL or RIVAL not in view.waiting or view.mound != script().deal.mound:
        return None
    # As sets, since the learner may order a turn's actions freely.
    if not _happenings(view) <= _happenings(script().view(RIVAL)):
        return None
    made = sum(event.colour == RIVAL for event in view.history)
    remaining = [move for move in script().moves if move.colour == RIVAL][made:]
    return remaining[0] if remaining else None


def _happenings(view: View) -> set[tuple[object, ...]]:
    """What was done in each round, whoever chose a card first."""
    moves = {(e.round, e.colour, e.kind, e.slot, e.pieces) for e in view.history}
    return moves | {(e.round, e.order) for e in view.history if e.order}


def _by_round(game: Game) -> list[tuple[int, Move]]:
    return [(event.round, move) for event, move in zip(game.events, game.moves, strict=True)]
