"""The HTTP routes that make, list and seat tables. docs/api.md describes each."""

import asyncio
from collections.abc import Iterable

from fastapi import APIRouter, Request, Response

from troia.core.names import check_name
from troia.files import read_record
from troia.server import bodies, invitation, saves, seating
from troia.server.access import TOKEN_NEEDED, answer, seated, token_of
from troia.server.errors import Refused
from troia.server.limits import Limits
from troia.server.lobby import Lobby
from troia.server.tokens import hashed


def lobby_routes(lobby: Lobby, limits: Limits, local: bool) -> APIRouter:
    """Making tables, and looking over those whose ids the caller knows."""
    api = APIRouter()

    def pay_for_table(request: Request, are_bots: Iterable[object]) -> None:
        limits.spend(request.scope, "bots", sum(map(bool, are_bots)))
        limits.spend(request.scope, "tables")

    @api.post("/tables", status_code=201)
    async def create_table(body: bodies.NewTable, request: Request) -> Response:
        """Deal a new table."""
        pay_for_table(request, (player != seating.HUMAN for player in body.seats))
        made, token = await lobby.create(body.seats, body.rules or {}, body.hints, body.time_limit)
        return answer({"table": made, "host_token": token}, 201)

    @api.post("/records", status_code=201)
    async def upload_record(request: Request) -> Response:
        """Continue the record whose file is the body."""
        limits.spend(request.scope, "uploads")
        game = await asyncio.to_thread(read_record, await request.body())
        pay_for_table(request, (seat.bot for seat in saves.seats_of(game, lobby.levels)))
        made, token = await lobby.continue_record(game, seat_people=local)
        return answer({"table": made, "host_token": token}, 201)

    @api.post("/tables/{table_id}/rematch", openapi_extra=TOKEN_NEEDED)
    async def rematch(table_id: str, request: Request) -> Response:
        """The next table of the same players."""
        table = await lobby.fresh(table_id)
        await seated(table, request)
        if table.game is None or not table.game.is_over:
            raise Refused("not_over")
        if table.rematch is None:
            pay_for_table(request, (seat.bot for seat in table.seats.values()))
        return answer({"table": await lobby.rematch(table)})

    @api.post("/summaries")
    async def summaries(body: bodies.TableIds) -> Response:
        """How those of these tables stand that exist."""
        return answer({"tables": await lobby.listing(body.tables)})

    return api


def seat_routes(lobby: Lobby, limits: Limits, address: str | None) -> APIRouter:
    """The waiting room, and seats that change hands."""
    api = APIRouter()

    @api.post("/tables/{table_id}/seats", status_code=201)
    async def take_seat(table_id: str, body: bodies.NewSeat | None = None) -> Response:
        """Take an open seat."""
        table, body = await lobby.find(table_id), body or bodies.NewSeat()
        seat, token = await seating.sit(table, check_name((body.name or "").strip()), body.by_lot)
        return answer({"seat": seat, "token": token}, 201)

    @api.post("/tables/{table_id}/bots", status_code=201, openapi_extra=TOKEN_NEEDED)
    async def add_bot(table_id: str, body: bodies.NewBot, request: Request) -> Response:
        """As the host, give the first open seat to a bot."""
        table, token = await lobby.find(table_id), token_of(request)
        if token is None or hashed(token) != table.header.host_hash:
            raise Refused("host_only")
        limits.spend(request.scope, "bots")
        return answer({"seat": await seating.add_bot(table, body.level, lobby.levels)}, 201)

    @api.post("/tables/{table_id}/leave", openapi_extra=TOKEN_NEEDED)
    async def leave(table_id: str, request: Request) -> Response:
        """Free the seat or, once the game has started, have a bot stand in."""
        table = await lobby.find(table_id)
        seat = await seated(table, request)
        return answer({"seat": await seating.leave(table, seat.person)})

    @api.post("/tables/{table_id}/return", openapi_extra=TOKEN_NEEDED)
    async def come_back(table_id: str, request: Request) -> Response:
        """Take the seat back from the bot that stood in."""
        table = await lobby.find(table_id)
        seat = await seated(table, request)
        return answer({"seat": await seating.come_back(table, seat.person)})

    @api.get("/tables/{table_id}/qr.svg", response_class=Response)
    async def qr_code(table_id: str, origin: str, request: Request) -> Response:
        """The invitation as a QR code. It can lead only to this server."""
        table, host = await lobby.find(table_id), request.headers.get("host", "").lower()
        origin = origin.lower().removesuffix("/")
        ours = (f"http://{host}", f"https://{host}", address)
        if origin not in ours or not invitation.ORIGIN.fullmatch(origin):
            raise Refused("bad_request", field="origin", problem="not an address of this server")
        picture = await asyncio.to_thread(invitation.qr_code, f"{origin}/t/{table.id}")
        return Response(picture, media_type="image/svg+xml")

    return api


def local_routes(lobby: Lobby) -> APIRouter:
    """The routes that trust whoever calls them, and so exist only on the player's own computer."""
    api = APIRouter()

    @api.get("/tables")
    async def list_tables() -> Response:
        """Every stored table."""
        return answer({"tables": await lobby.listing()})

    @api.post("/tables/{table_id}/resume")
    async def resume(table_id: str) -> Response:
        """New tokens for the people's seats."""
        return answer({"tokens": await lobby.new_tokens(await lobby.fresh(table_id))})

    @api.delete("/tables/{table_id}")
    async def delete_table(table_id: str) -> Response:
        """Remove a table for good."""
        await lobby.delete(await lobby.find(table_id))
        return answer({"table": table_id})

    return api
