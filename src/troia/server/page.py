"""The page's files."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Request, Response
from starlette.staticfiles import StaticFiles

WEB = Path(__file__).parents[1] / "web"

# Windows takes these from its registry, where .js is often text/plain: no module would load.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


def serve_page(app: FastAPI) -> None:
    """Serve the page at / and at each table's address, and its folder at /static."""
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    files = StaticFiles(directory=WEB)

    async def index(request: Request) -> Response:
        return await files.get_response("index.html", request.scope)

    for path in ("/", "/t/{table_id}"):
        app.add_route(path, index, include_in_schema=False)
    app.mount("/static", files)
