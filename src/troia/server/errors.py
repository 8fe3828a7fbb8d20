"""Every refusal leaves the server as {code, message, params}."""

from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from starlette.exceptions import HTTPException

from troia.core.errors import IllegalMove, MalformedMove, Refusal, excerpt
from troia.server.page import WEB

#: The server's own codes, with their status and English message.
CODES = {
    "bad_token": (401, "this token belongs to no seat of this table"),
    "token_needed": (401, "this needs a seat's token"),
    "foreign_host": (403, "this server answers only at localhost"),
    "foreign_origin": (403, "another website may not use this server"),
    "hints_off": (403, "this table is played without hints"),
    "host_only": (403, "this needs the host's token"),
    "not_your_seat": (403, "this token is {seat}'s, and can't move for {colour}"),
    "record_secret": (403, "the record holds every secret, so it waits for the end of the game"),
    "no_such_position": (404, "the positions go from 0 to {last}"),
    "not_found": (404, "there is nothing at this address"),
    "unknown_table": (404, "there is no such table"),
    "wrong_method": (405, "this address doesn't take that method"),
    "too_slow": (408, "the request was not sent within {seconds} s"),
    "cannot_take_back": (409, "only a dig that is the last move of your turn can be taken back"),
    "cannot_undo": (409, "only someone who plays alone can undo, once they have made a choice"),
    "id_reused": (409, "this id was already used for something else"),
    "not_over": (409, "the game is not over yet"),
    "not_started": (409, "the game starts once every seat is taken"),
    "nothing_to_decide": (409, "this seat has no move to make now"),
    "table_full": (409, "every seat is taken"),
    "wrong_round": (409, "this move was meant for round {meant}, and it is round {round}"),
    "too_large": (413, "this is larger than the limit of {limit} bytes"),
    "bad_request": (422, "{field}: {problem}"),
    "unknown_bot": (422, "there is no bot called '{bot}'"),
    "rate_limited": (429, "the limit of {limit} {name} is reached; try again in {seconds} s"),
    "too_many_sockets": (429, "the limit of {limit} {name} is reached"),
    "server_error": (500, "the server failed; its log says why"),
    "storage_failed": (503, "the database can't be used just now; try again"),
    "thinking_failed": (503, "the bots can't think just now; the server's log says why"),
}


class Refused(Refusal):
    """A request that the server turns down, by one of `CODES`."""

    def __init__(self, code: str, /, **params: Any) -> None:
        super().__init__(code, CODES[code][1].format(**params), **params)


def body_of(error: Refusal) -> dict[str, Any]:
    """The error as JSON holds it."""
    return {"code": error.code, "message": error.message, "params": error.params}


def response_to(error: Refusal) -> JSONResponse:
    """The error as an HTTP answer."""
    if isinstance(error, Refused):
        status = CODES[error.code][0]
    elif isinstance(error, IllegalMove) and not isinstance(error, MalformedMove):
        status = 409
    else:
        status = 422
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    if error.code == "rate_limited":
        headers["Retry-After"] = str(error.params["seconds"])
    return JSONResponse(body_of(error), status, headers)


def answer_errors(app: FastAPI) -> None:
    """Give the framework's own errors our shape too."""

    @app.exception_handler(Refusal)
    async def refused(_: Request, error: Refusal) -> JSONResponse:
        return response_to(error)

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> JSONResponse:
        first = error.errors()[0]
        path = () if first["type"] == "json_invalid" else first["loc"][1:]
        field = excerpt(".".join(map(str, path)) or "body")
        return response_to(Refused("bad_request", field=field, problem=first["msg"]))

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        browsing = "text/html" in request.headers.get("accept", "")
        if error.status_code == 404 and browsing and not request.scope["path"].startswith("/api/"):
            return FileResponse(WEB / "index.html", 404)
        if error.status_code == 400:
            return response_to(Refused("bad_request", field="body", problem="not readable JSON"))
        response = response_to(Refused("wrong_method" if error.status_code == 405 else "not_found"))
        response.headers.update(error.headers or {})
        return response

    @app.exception_handler(Exception)
    async def failed(_: Request, __: Exception) -> JSONResponse:
        return response_to(Refused("server_error"))
