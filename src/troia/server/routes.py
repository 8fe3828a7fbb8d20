"""The HTTP routes. docs/api.md describes each."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from troia import bots
from troia.core.moves import Move
from troia.core.names import check_name
from troia.core.pieces import PLANS
from troia.files import read_record, write_record
from troia.server import bodies, saves, state
from troia.server.advice import Advice
from troia.server.errors import Refused
from troia.server.lobby import Lobby
from troia.server.table import Table
from troia.server.workers import Workers

Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def table_routes(lobby: Lobby, workers: Workers, local: bool) -> APIRouter:
    """The routes that every server has."""
    api = APIRouter()
    advice = Advice(workers)

    async def seated(table_id: str, bearer: Bearer) -> tuple[Table, str]:
        table = await lobby.find(table_id)
        seat = await table.identify(bearer.credentials if bearer else None)
        if seat is None:
            raise Refused("token_needed")
        return table, seat

    @api.get("/info")
    async def info() -> Response:
        """What the page needs before any table."""
        return _json({"local": local, "bots": list(bots.NAMES), "plans": PLANS})

    @api.get("/workers")
    async def workers_status() -> Response:
        """Whether the stronger bots and hints can think yet."""
        return _json({"status": workers.status})

    @api.post("/tables", status_code=201)
    async def create_table(body: bodies.NewTable) -> Response:
        """Deal a new table."""
        table_id, token = await lobby.create(body.seats, body.rules or {}, body.hints)
        return _json({"table": table_id, "host_token": token}, 201)

    @api.post("/tables/{table_id}/seats", status_code=201)
    async def take_seat(table_id: str, body: bodies.NewSeat | None = None) -> Response:
        """Take the first open seat."""
        table = await lobby.find(table_id)
        name = body.name.strip() if body and body.name else ""
        seat, token = await table.sit(check_name(name))
        return _json({"seat": seat, "token": token}, 201)

    @api.get("/tables/{table_id}")
    async def read_state(table_id: str, bearer: Bearer) -> Response:
        """The table as a seat sees it, or a spectator."""
        table = await lobby.find(table_id)
        seat = await table.identify(bearer.credentials if bearer else None)
        await table.refresh()
        return _json(table.state(seat))

    @api.post("/tables/{table_id}/moves")
    async def make_move(table_id: str, body: bodies.NewMove, bearer: Bearer) -> Response:
        """Make a move. It is stored before the answer is sent."""
        table, seat = await seated(table_id, bearer)
        move = Move.parse(body.move)
        if move.colour != seat:
            raise Refused("not_your_seat", seat=seat, colour=move.colour)
        return _json({"revision": await table.play(move, body.id, body.round)})

    @api.post("/tables/{table_id}/take-back")
    async def take_back(table_id: str, body: bodies.TakeBack, bearer: Bearer) -> Response:
        """Take back a dig that is the last move of a running turn."""
        table, seat = await seated(table_id, bearer)
        return _json({"revision": await table.take_back(seat, body.id)})

    @api.post("/tables/{table_id}/preview")
    async def preview(table_id: str, body: bodies.Selection, bearer: Bearer) -> Response:
        """What some pieces of the seat's tent would score now."""
        table, seat = await seated(table_id, bearer)
        await table.refresh()
        return _json(state.preview(table.started_game(), seat, body.pieces))

    @api.get("/tables/{table_id}/hints")
    async def hints(table_id: str, bearer: Bearer) -> Response:
        """The seat's best moves, judged from its view, with their reasons."""
        table, seat = await seated(table_id, bearer)
        await table.refresh()
        return _json(await advice.hints(table, seat))

    @api.post("/tables/{table_id}/rematch")
    async def rematch(table_id: str, bearer: Bearer) -> Response:
        """The next table of the same players."""
        table, _ = await seated(table_id, bearer)
        return _json({"table": await lobby.rematch(table)})

    @api.get("/tables/{table_id}/record")
    async def download_record(table_id: str) -> Response:
        """The game as a file, with every secret."""
        table = await lobby.find(table_id)
        await table.refresh()
        if not (local or (table.game and table.game.is_over)):
            raise Refused("record_secret")
        return Response(
            write_record(saves.with_bots(table.started_game(), table.seats)),
            headers={"Content-Disposition": f'attachment; filename="troia-{table.id[:8]}.json"'},
            media_type="application/json",
        )

    return api


def local_routes(lobby: Lobby) -> APIRouter:
    """The routes that trust whoever calls them, and so exist only on the player's own computer."""
    api = APIRouter()

    @api.get("/tables")
    async def list_tables() -> Response:
        """Every stored table."""
        return _json({"tables": await lobby.listing()})

    @api.post("/tables/{table_id}/resume")
    async def resume(table_id: str) -> Response:
        """New tokens for the people's seats."""
        return _json({"tokens": await lobby.new_tokens(await lobby.find(table_id))})

    @api.delete("/tables/{table_id}")
    async def delete_table(table_id: str) -> Response:
        """Remove a table for good."""
        await lobby.delete(await lobby.find(table_id))
        return _json({"table": table_id})

    @api.post("/records", status_code=201)
    async def upload_record(request: Request) -> Response:
        """Continue the record whose file is the body."""
        game = await asyncio.to_thread(read_record, await request.body())
        return _json({"table": await lobby.continue_record(game)}, 201)

    return api


def _json(data: object, status: int = 200) -> Response:
    # FastAPI's own encoder would walk through every view once more.
    return Response(state.to_json(data), status, media_type="application/json")
