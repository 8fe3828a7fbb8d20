"""What a client is told of a game. All that depends on a seat is built from that seat's view."""

import json
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from troia.core import legal
from troia.core.aids import aids, stranded
from troia.core.board import Secrets, Turn
from troia.core.cards import COLOURS
from troia.core.game import Game
from troia.core.moves import Move
from troia.core.scoring import best_publications, score
from troia.core.view import View
from troia.server.store import Seat

PUBLICATIONS_OFFERED = 50


def to_json(data: object) -> str:
    """Compact JSON."""
    return json.dumps(data, separators=(",", ":"))


def before_start() -> dict[str, Any]:
    """The game's part of the state while a seat is open."""
    return {"played": 0, "waiting": [], "over": False, "view": None, "options": [], "aids": None}


def whole(view: View) -> dict[str, Any]:
    """The game's part of the state."""
    return {**_around(view), "view": view.to_dict()}


def after_move(view: View) -> dict[str, Any]:
    """The same with the last event in place of the mound and history, which the client has."""
    shown = replace(view, mound=(), history=view.history[-1:]).to_dict()
    del shown["mound"]
    return {**_around(view), "event": shown.pop("history")[0], "view": shown}


def _around(view: View) -> dict[str, Any]:
    return {
        "played": len(view.history),
        "waiting": view.waiting,
        "over": view.phase == "over",
        "options": [str(move) for move in _options(view)],
        "aids": aids(view),
    }


def _options(view: View) -> Iterable[Move]:
    if view.phase != "publish" or view.seat not in view.waiting:
        return view.legal_moves()
    best = best_publications(view.tent, view.placed, view.rules.smallest_lot, PUBLICATIONS_OFFERED)
    return [Move(view.me.colour, "publish", pieces=pieces) for pieces in best]


def preview(game: Game, seat: str, pieces: Iterable[str]) -> dict[str, Any]:
    """What `pieces` would score, or IllegalMove if the seat couldn't publish them on its turn."""
    view = game.view(seat)
    move = Move(seat, "publish", pieces=tuple(piece.strip().lower() for piece in pieces))
    on_its_turn = game.board._replace(phase="publish", turn=Turn(seat, card=0, actions_left=0))
    legal.check(on_its_turn, Secrets(tent=view.tent), move)
    points = score(move.pieces, view.placed, view.rules.smallest_lot)
    return {**points.to_dict(), "stranded": stranded(view, len(move.pieces))}


def seating(size: int, taken: Iterable[Seat]) -> list[dict[str, Any]]:
    """A table's seats in order, the open ones too."""
    seats = {
        colour: {"colour": colour, "name": colour.title(), "bot": None, "open": True}
        for colour in COLOURS[:size]
    }
    for seat in taken:
        seats[seat.colour].update(name=seat.name, bot=seat.bot, open=False)
    return list(seats.values())


def standing(game: Game) -> str:
    """How a game stands, for the list of tables. It is stored with each entry."""
    return to_json(
        {
            "scores": game.scores,
            "round": game.board.round,
            "over": game.is_over,
            "winners": game.winners,
            "waiting": game.waiting,
        }
    )


def first_standing(size: int, started: bool) -> dict[str, Any]:
    """How a game stands before its first entry."""
    colours = COLOURS[:size]
    scores, waiting = dict.fromkeys(colours, 0), colours if started else ()
    return {"scores": scores, "round": 1, "over": False, "winners": (), "waiting": waiting}
