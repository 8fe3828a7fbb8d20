"""The HTTP routes of a game. docs/api.md describes each."""

from fastapi import APIRouter, Request, Response

from troia.core.moves import Move
from troia.files import write_record
from troia.server import bodies, saves, state
from troia.server.access import TOKEN_NEEDED, TOKEN_OPTIONAL, answer, seated, token_of
from troia.server.advice import Advice
from troia.server.errors import Refused
from troia.server.limits import Limits
from troia.server.lobby import Lobby
from troia.server.shortcut import MoveRoute


def move_route(lobby: Lobby) -> MoveRoute:
    """The route that makes a move."""

    async def make_move(table_id: str, body: bodies.NewMove, request: Request) -> Response:
        """Make a move. It is stored before the answer is sent."""
        table = await lobby.find(table_id)
        seat = await seated(table, request)
        move = Move.parse(body.move)
        if move.colour != seat.colour:
            raise Refused("not_your_seat", seat=seat.colour, colour=move.colour)
        # Only from the start on is the seat sure to stay the caller's.
        table.started_game()
        return answer({"revision": await table.play(move, body.id, body.round)})

    return make_move


def game_routes(lobby: Lobby, advice: Advice, limits: Limits, local: bool) -> APIRouter:
    """Reading a table, and playing at it."""
    api = APIRouter()
    api.post("/tables/{table_id}/moves", openapi_extra=TOKEN_NEEDED)(move_route(lobby))

    @api.get("/tables/{table_id}", openapi_extra=TOKEN_OPTIONAL)
    async def read_state(table_id: str, request: Request) -> Response:
        """The table as a seat sees it, or a spectator."""
        table = await lobby.fresh(table_id)
        seat = await table.identify(token_of(request))
        return answer(table.state(seat.colour if seat else None))

    @api.post("/tables/{table_id}/take-back", openapi_extra=TOKEN_NEEDED)
    async def take_back(table_id: str, body: bodies.TakeBack, request: Request) -> Response:
        """Take back a dig that is the last move of a running turn."""
        table = await lobby.find(table_id)
        seat = await seated(table, request)
        table.started_game()
        return answer({"revision": await table.take_back(seat.colour, body.id)})

    @api.post("/tables/{table_id}/preview", openapi_extra=TOKEN_NEEDED)
    async def preview(table_id: str, body: bodies.Selection, request: Request) -> Response:
        """What some pieces of the seat's tent would score now."""
        table = await lobby.fresh(table_id)
        seat = await seated(table, request)
        return answer(state.preview(table.started_game(), seat.colour, body.pieces))

    @api.get("/tables/{table_id}/hints", openapi_extra=TOKEN_NEEDED)
    async def hints(table_id: str, request: Request) -> Response:
        """The seat's best moves, judged from its view, with their reasons."""
        table = await lobby.fresh(table_id)
        seat = await seated(table, request)
        limits.spend(request.scope, "hints")
        return answer(await advice.hints(table, seat.colour))

    @api.get("/tables/{table_id}/record")
    async def download_record(table_id: str) -> Response:
        """The game as a file, with every secret."""
        table = await lobby.fresh(table_id)
        if not (local or (table.game and table.game.is_over)):
            raise Refused("record_secret")
        return Response(
            write_record(saves.with_bots(table.started_game(), table.seats)),
            headers={"Content-Disposition": f'attachment; filename="troia-{table.id[:8]}.json"'},
            media_type="application/json",
        )

    return api
