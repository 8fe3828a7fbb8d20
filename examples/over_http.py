"""A bot that plays over HTTP: python examples/over_http.py http://127.0.0.1:8764

Given a server's address, it makes a table against `student`. Given a table's link, it joins that.
"""

import argparse
import json
import sys
import time
import uuid
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from troia import View, bots

POLL_SECONDS = 0.2


def call(url: str, body: object = None, token: str | None = None) -> Any:
    """GET, or POST if there is a body."""
    request = Request(url, None if body is None else json.dumps(body).encode())
    request.add_header("Content-Type", "application/json")
    if token:
        request.add_header("Authorization", f"Bearer {token}")
    with urlopen(request, timeout=30) as answer:
        return json.load(answer)


def play(address: str, bot: bots.Bot) -> View:
    """Take a seat and play to the end. Gives the last view."""
    server, _, table = address.partition("#")[0].rstrip("/").partition("/t/")
    table = table or call(f"{server}/api/tables", {"seats": ["human", "student"]})["table"]
    url = f"{server}/api/tables/{table}"
    seat = call(f"{url}/seats", {"name": "HTTP bot"})
    print(f"Playing {seat['seat']} at {server}/t/{table}", flush=True)
    while not (state := call(url, token=seat["token"]))["over"]:
        if seat["seat"] in state["waiting"]:
            view = View.from_json(json.dumps(state["view"]))
            # With its id, a move that is sent twice counts once.
            move = {"move": str(bot.choose(view)), "id": uuid.uuid4().hex, "round": view.round}
            call(f"{url}/moves", move, seat["token"])
        else:
            time.sleep(POLL_SECONDS)
    return View.from_json(json.dumps(state["view"]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("address", help="a server's address, or a table's link")
    address = parser.parse_args().address
    try:
        # Any object with choose(view) can take this bot's place.
        view = play(address, bots.get("student"))
    except HTTPError as error:
        sys.exit(f"{address}: {error.code} {error.read(300)!r}")
    except (OSError, ValueError) as error:
        sys.exit(f"{address}: {error}")
    print(", ".join(f"{player.colour} {player.score}" for player in view.players))


if __name__ == "__main__":
    main()
