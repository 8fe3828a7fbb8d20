"""`troia`: serve the game on this computer, and open it."""

import os
import socket
import sys
import threading
import webbrowser
from contextlib import suppress

from troia.server.app import create_app, create_server
from troia.server.database import UnusableDatabase, open_database

LOOPBACK = "127.0.0.1"
#: Tried in order, so that a restart comes back at the address that an open page is calling.
DEFAULT_PORTS = range(8764, 8774)


def play_locally(port: int | None, browser: bool, database: str | None) -> None:
    """Serve on loopback until interrupted. The address is the one line of standard output."""
    with _listen_anywhere() if port is None else _listen_at(port) as listener:
        try:
            engine = open_database(database)
        except UnusableDatabase as error:
            sys.exit(f"troia: {error}")
        server = create_server(create_app(engine, local=True))
        host, port = listener.getsockname()
        url = f"http://{host}:{port}/"
        with suppress(KeyboardInterrupt):
            print(url, flush=True)
            print("Troia is at that address. Ctrl+C stops it; games are saved.", file=sys.stderr)
            if browser:
                # Some browsers don't return until they are closed.
                threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
            server.run([listener])


def _listen_anywhere() -> socket.socket:
    for port in DEFAULT_PORTS:
        with suppress(OSError):
            return _listen(port)
    return _listen_at(0)


def _listen_at(port: int) -> socket.socket:
    try:
        return _listen(port)
    except OSError as error:
        sys.exit(f"troia: can't use port {port}: {error.strerror}")


def _listen(port: int) -> socket.socket:
    # Unless the protocol is named, asyncio leaves Nagle's delay on: 40 ms for each answer.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        # This frees the port of a server that was killed. On Windows it would steal a busy one.
        if os.name == "posix":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((LOOPBACK, port))
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener
