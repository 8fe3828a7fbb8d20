"""The web application, and the server that runs it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import uvicorn
from fastapi import FastAPI
from sqlalchemy import Engine
from starlette.middleware.gzip import GZipMiddleware

from troia.server.bodies import Error
from troia.server.errors import answer_errors
from troia.server.guard import Guard
from troia.server.live import MESSAGE_LIMIT, live_routes
from troia.server.lobby import Lobby
from troia.server.page import serve_page
from troia.server.routes import local_routes, table_routes
from troia.server.store import Store
from troia.server.workers import Workers


def create_app(engine: Engine, *, local: bool) -> FastAPI:
    """The application. A `local` one trusts its callers with every table."""
    workers = Workers()
    lobby = Lobby(Store(engine), workers)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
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
    app.include_router(table_routes(lobby, workers, local), prefix="/api")
    app.include_router(live_routes(lobby), prefix="/api")
    if local:
        app.include_router(local_routes(lobby), prefix="/api")
    serve_page(app, once_shown=workers.start)
    answer_errors(app)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guard, local=local)
    return app


def create_server(app: FastAPI) -> uvicorn.Server:
    """A quiet server for `app`, to be run on a socket that is already listening."""
    config = uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=False,
        ws="websockets-sansio",
        ws_max_size=MESSAGE_LIMIT,
        # Messages are a few kB, and a compressor would cost each socket far more in memory.
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)
