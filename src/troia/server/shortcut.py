"""A short way through the application for a well-formed move, which is nearly every request.

It spares a move the framework's routing, dependencies and compression. Any other request, and a
move of the wrong shape, takes the long way to the same route.
"""

import re
from collections.abc import Awaitable, Callable

from fastapi import Request, Response
from pydantic import ValidationError
from starlette.types import ASGIApp, Receive, Scope, Send

from troia.core.errors import Refusal
from troia.server.bodies import NewMove
from troia.server.errors import response_to

MoveRoute = Callable[[str, NewMove, Request], Awaitable[Response]]
_PATH = re.compile(r"/api/tables/(\w+)/moves")
_JSON = (b"content-type", b"application/json")


class Shortcut:
    """ASGI middleware, inside the guard, which has read the body."""

    def __init__(self, app: ASGIApp, make_move: MoveRoute) -> None:
        self._app = app
        self._make_move = make_move

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Answer a move, or pass the request on."""
        path = scope.get("method") == "POST" and _PATH.fullmatch(scope["path"])
        if path and _JSON in scope["headers"] and (move := _read(scope["body"])):
            try:
                response = await self._make_move(path[1], move, Request(scope))
            except Refusal as error:
                response = response_to(error)
            await response(scope, receive, send)
        else:
            await self._app(scope, receive, send)


def _read(body: bytes) -> NewMove | None:
    try:
        return NewMove.model_validate_json(body)
    except ValidationError:
        return None
