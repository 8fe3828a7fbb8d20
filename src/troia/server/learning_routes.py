"""The HTTP routes of replays, reviews and tables for one. docs/api.md describes each."""

from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response

from troia import daily, lesson
from troia.core.game import Game
from troia.core.names import check_name
from troia.server import bodies
from troia.server.access import TOKEN_NEEDED, TOKEN_OPTIONAL, answer, seated, token_of
from troia.server.errors import Refused
from troia.server.limits import Limits, address_of
from troia.server.lobby import Lobby
from troia.server.replays import FACE_UP, Replay, Replays
from troia.server.reviews import Reviews
from troia.server.rows import Seat
from troia.server.tokens import new_id

#: Who takes the other people's seats when someone plays on from a replay.
SPARRING_PARTNER = "professor"


def learning_routes(lobby: Lobby, reviews: Reviews, limits: Limits, local: bool) -> APIRouter:
    """Looking back at games, and playing alone."""
    api, replays = APIRouter(), Replays(local, lobby.levels)

    async def replay_of(table_id: str, request: Request) -> Replay:
        return await replays.of(await lobby.fresh(table_id), token_of(request))

    async def sit_alone(request: Request, game: Game, seats: list[Seat], **kind: Any) -> Response:
        limits.spend(request.scope, "bots", len(seats) - 1)
        limits.spend(request.scope, "tables")
        table = await lobby.create_solo(game, seats, **kind)
        [(seat, token)] = (await lobby.new_tokens(table)).items()
        return answer({"table": table.id, "seat": seat, "token": token}, 201)

    @api.get("/tables/{table_id}/replay", openapi_extra=TOKEN_OPTIONAL)
    async def outline(table_id: str, request: Request) -> Response:
        """The seats, moves and rounds of a finished or uploaded game."""
        return answer((await replay_of(table_id, request)).outline())

    @api.get("/tables/{table_id}/replay/{played}", openapi_extra=TOKEN_OPTIONAL)
    async def position(
        table_id: str, played: int, request: Request, seat: str = FACE_UP
    ) -> Response:
        """The position after so many moves."""
        return answer((await replay_of(table_id, request)).position(played, seat))

    @api.get("/tables/{table_id}/review", openapi_extra=TOKEN_OPTIONAL)
    async def read_review(table_id: str, request: Request) -> Response:
        """The review, or how far it is."""
        return answer(await reviews.progress(await replay_of(table_id, request)))

    @api.post("/tables/{table_id}/review", openapi_extra=TOKEN_OPTIONAL)
    async def start_review(table_id: str, request: Request) -> Response:
        """Begin the review, unless it is kept or under way."""
        replay = await replay_of(table_id, request)
        pay = partial(limits.spend, request.scope, "reviews")
        return answer(await reviews.start(replay, address_of(request.scope), pay))

    @api.delete("/tables/{table_id}/review", openapi_extra=TOKEN_OPTIONAL)
    async def cancel_review(table_id: str, request: Request) -> Response:
        """Stop a review that is under way."""
        replay = await replay_of(table_id, request)
        reviews.cancel(replay.table)
        return answer(await reviews.progress(replay))

    @api.post("/tables/{table_id}/branch", status_code=201, openapi_extra=TOKEN_OPTIONAL)
    async def branch(table_id: str, body: bodies.Branch, request: Request) -> Response:
        """A practice game that goes on from a position of a replay."""
        replay = await replay_of(table_id, request)
        game = replace(replay.at(body.played), meta=None)
        if body.seat not in game.colours:
            raise Refused("bad_request", field="seat", problem="not a colour of this game")
        if game.is_over:
            raise Refused("no_such_position", last=body.played - 1)
        seats = [
            _person(seat.colour, "" if seat.bot else seat.name)
            if seat.colour == body.seat
            else _bot(
                seat.colour, seat.bot if seat.bot and seat.bot in lobby.levels else SPARRING_PARTNER
            )
            for seat in replay.seats
        ]
        return await sit_alone(request, game, seats, practice=True)

    @api.post("/daily", status_code=201)
    async def start_daily(body: bodies.Daily, request: Request) -> Response:
        """That date's deal, against the professor."""
        try:
            day = date.fromisoformat(body.date)
        except ValueError:
            raise Refused("bad_request", field="date", problem="no such date") from None
        game, name = daily.game_of(day), check_name(body.name.strip())
        seats = [
            _person(colour, name) if colour == daily.seat_of(day) else _bot(colour, daily.RIVAL)
            for colour in game.colours
        ]
        return await sit_alone(request, game, seats, daily=day.isoformat())

    @api.post("/lesson", status_code=201)
    async def start_lesson(request: Request) -> Response:
        """The guided first game."""
        seats = [_person("red", ""), _bot("blue", "student")]
        return await sit_alone(request, lesson.start(), seats, lesson=True, practice=True)

    @api.post("/tables/{table_id}/undo", openapi_extra=TOKEN_NEEDED)
    async def undo(table_id: str, body: bodies.TakeBack, request: Request) -> Response:
        """Alone against bots, go back to before your last choice. The game becomes practice."""
        table = await lobby.fresh(table_id)
        seat = await seated(table, request)
        table.started_game()
        # Each one sets the bots thinking again.
        limits.spend(request.scope, "undos")
        return answer({"revision": await table.undo(seat.colour, body.id)})

    return api


def _bot(colour: str, level: str) -> Seat:
    return Seat(colour, level, bot=level)


def _person(colour: str, name: str) -> Seat:
    return Seat(colour, name or colour.title(), person=new_id())
