"""The web application, and the server that runs it."""

import asyncio
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager

import uvicorn
from fastapi import APIRouter, FastAPI, Response
from sqlalchemy import Engine
from starlette.middleware.gzip import GZipMiddleware

from troia.core.pieces import PLANS
from troia.server.access import answer
from troia.server.advice import Advice
from troia.server.bodies import Error
from troia.server.connections import guarded_protocol
from troia.server.errors import answer_errors
from troia.server.guard import Guard
from troia.server.keeper import Keeper
from troia.server.learning_routes import learning_routes
from troia.server.limits import DEFAULTS, Limits
from troia.server.live import MESSAGE_LIMIT, live_routes
from troia.server.lobby import Lobby
from troia.server.lobby_routes import lobby_routes, local_routes, seat_routes
from troia.server.own_bots import OwnBots
from troia.server.page import serve_page
from troia.server.reviews import Reviews
from troia.server.routes import game_routes, move_route
from troia.server.shortcut import Shortcut
from troia.server.store import Store
from troia.server.workers import Workers


def create_app(
    engine: Engine,
    *,
    local: bool,
    address: str | None = None,
    sizes: Mapping[str, int] = DEFAULTS,
    own: OwnBots | None = None,
) -> FastAPI:
    """The application. A `local` one trusts its callers with every table, and without limits.

    `address` is the base URL that others can reach, and `sizes` has the size of each limit.
    """
    workers, store, limits = Workers(), Store(engine), Limits({} if local else sizes)
    lobby = Lobby(store, workers, own or OwnBots())

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        keeper = Keeper(lobby, store, clears=not local)
        await keeper.tick()
        keeping = asyncio.create_task(keeper.run())
        yield
        keeping.cancel()
        await asyncio.wait([keeping])
        await lobby.close()
        await workers.close()

    app = FastAPI(
        title="Troia",
        version="1",
        lifespan=lifespan,
        openapi_url="/api/openapi.json",
        # These two pages would load their scripts from other sites.
        docs_url=None,
        redoc_url=None,
        responses={"4XX": {"model": Error}},
    )
    app.state.limits = limits
    for routes in (
        game_routes(lobby, Advice(workers), limits, local),
        live_routes(lobby, limits),
        lobby_routes(lobby, limits, local),
        seat_routes(lobby, limits, address),
        learning_routes(lobby, Reviews(store.transactions, workers), limits, local),
        _server_routes(store, workers, {"local": local, "address": address, "bots": lobby.levels}),
        *([local_routes(lobby)] if local else []),
    ):
        app.include_router(routes, prefix="/api")
    serve_page(app, once_shown=workers.start)
    answer_errors(app)
    _describe_tokens(app)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Shortcut, make_move=move_route(lobby))
    app.add_middleware(Guard, local=local, address=address, limits=limits)
    return app


def _server_routes(store: Store, workers: Workers, facts: Mapping[str, object]) -> APIRouter:
    api = APIRouter()

    @api.get("/info")
    async def info() -> Response:
        """What the page needs before any table."""
        return answer({**facts, "plans": PLANS})

    @api.get("/workers")
    async def workers_status() -> Response:
        """Whether the stronger bots and hints can think yet."""
        return answer({"status": workers.status})

    @api.get("/health")
    async def health() -> Response:
        """Whether the server can reach its database."""
        await store.check()
        return answer({"status": "ok"})

    return api


def _describe_tokens(app: FastAPI) -> None:
    generate = app.openapi

    def described() -> dict[str, object]:
        description = generate()
        bearer = {"type": "http", "scheme": "bearer"}
        description["components"]["securitySchemes"] = {"token": bearer}
        return description

    app.openapi = described  # type: ignore[method-assign]


def create_server(app: FastAPI, proxies: Sequence[str] = ()) -> uvicorn.Server:
    """A quiet server for `app`, to be run on a socket that is already listening.

    `proxies` are the addresses whose X-Forwarded-For is believed.
    """
    config = uvicorn.Config(
        app,
        # A request's path holds its table's id, which lets anyone watch.
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=list(proxies),
        http=guarded_protocol(getattr(app.state, "limits", Limits({})), proxies),
        ws="websockets-sansio",
        ws_max_size=MESSAGE_LIMIT,
        # Messages are a few kB, and a compressor would cost each socket far more in memory.
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)
