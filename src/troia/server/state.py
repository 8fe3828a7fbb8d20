"""What a client is told of a game. All that depends on a seat is built from that seat's view."""

import json
from collections.abc import Callable, Iterable
from dataclasses import fields
from datetime import UTC, datetime
from typing import Any

import orjson

from troia.core import legal
from troia.core.aids import aids, stranded
from troia.core.board import Event, Secrets, Turn
from troia.core.cards import COLOURS
from troia.core.game import Game, glance
from troia.core.moves import Move
from troia.core.scoring import best_publications, score
from troia.core.view import View
from troia.server.rows import Listed, Seat

PUBLICATIONS_OFFERED = 50

# The fields of a view that differ between seats. A client keeps the mound and the history.
_OWN = ("seat", "hand", "tent", "chosen")
_SHARED = tuple(f.name for f in fields(View) if f.name not in (*_OWN, "mound", "history"))


def to_json(data: object) -> str:
    """Compact JSON. A view and its parts come out as `View.to_json` has them."""
    return orjson.dumps(data, default=_named).decode()


def _named(value: Any) -> Any:
    return value.to_dict() if isinstance(value, Event) else value._asdict()


def before_start() -> dict[str, Any]:
    """The game's part of the state while a seat is open."""
    return {"played": 0, "waiting": [], "over": False, "view": None, "options": [], "aids": None}


def whole(view: View) -> dict[str, Any]:
    """The game's part of the state."""
    return {**_around(view), "played": len(view.history), "view": view}


def after_move(game: Game, head: dict[str, Any]) -> Callable[[str | None], str]:
    """Each seat's message: the same, with the last event in place of the mound and history.

    What all seats share is encoded once, from a spectator's view.
    """
    public = glance(game, None)
    shared = {name: getattr(public, name) for name in _SHARED}
    for name in ("rules", "turn", "players"):
        shared[name] = orjson.Fragment(to_json(shared[name]))
    head = {**head, "played": len(game.moves)}

    def message(seat: str | None) -> str:
        view = glance(game, seat)
        shown = shared | {name: getattr(view, name) for name in _OWN}
        return to_json({**head, **_around(view), "event": view.history[0], "view": shown})

    return message


def _around(view: View) -> dict[str, Any]:
    return {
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
        colour: {"colour": colour, "name": colour.title(), "bot": None, "open": True, "away": False}
        for colour in COLOURS[:size]
    }
    for seat in taken:
        seats[seat.colour].update(name=seat.name, bot=seat.bot, open=False, away=seat.away)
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


def summary(table: Listed) -> dict[str, Any]:
    """A table in a list of tables. It holds nothing that a spectator may not see."""
    colours, started = COLOURS[: table.size], len(table.seats) == table.size
    stored = json.loads(table.standing or "{}")
    return {
        "table": table.id,
        "seats": seating(table.size, table.seats),
        "started": started,
        "rematch": table.rematch,
        "uploaded": table.uploaded,
        "practice": table.practice,
        "daily": table.daily,
        "updated": datetime.fromtimestamp(table.updated, UTC).isoformat("T", "milliseconds"),
        "scores": stored.get("scores", dict.fromkeys(colours, 0)),
        "round": stored.get("round", 1),
        "over": started and stored.get("over", False),
        "winners": stored.get("winners", ()) if started else (),
        "waiting": stored.get("waiting", colours) if started else (),
    }
