"""The playground and the API docs. Their links are relative, so they work under any prefix.

The files are held in memory, so a page needs no file descriptor. An ETag is their one validator:
Range and date headers are ignored.
"""

import hashlib
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from flask import Blueprint, Response, request

from farkle.api.problems import HttpError

STATIC_RULE = "/static/<path:name>"

_WEB = Path(__file__).parents[1] / "web"
_SWAGGER_UI = Path(str(files("flask_swagger_ui") / "dist"))
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


class _File(NamedTuple):
    content: bytes
    media_type: str
    etag: str


def create_pages() -> Blueprint:
    pages, web_files = Blueprint("pages", __name__), _read_files()

    @pages.get("/")
    def playground() -> Response:
        return web_file("index.html")

    @pages.get("/docs")
    def docs() -> Response:
        return web_file("docs.html")

    @pages.get("/docs/")
    def docs_with_a_slash() -> Response:
        return Response(status=308, headers={"Location": "../docs"})

    @pages.get(STATIC_RULE)
    def web_file(name: str) -> Response:
        if (file := web_files.get(name)) is None:
            raise HttpError("not_found", "No such file.")
        status = 304 if request.if_none_match.contains_weak(file.etag) else 200
        response = Response(file.content, status, _HEADERS, file.media_type)
        response.set_etag(file.etag)
        return response

    return pages


@cache
def _read_files() -> dict[str, _File]:
    paths = {path.relative_to(_WEB).as_posix(): path for path in _WEB.rglob("*")}
    for name in ("swagger-ui-bundle.js", "swagger-ui.css"):
        paths[f"swagger-ui/{name}"] = _SWAGGER_UI / name
    return {name: _read(path) for name, path in paths.items() if path.suffix in _MEDIA_TYPES}


def _read(path: Path) -> _File:
    content = path.read_bytes()
    return _File(content, _MEDIA_TYPES[path.suffix], hashlib.sha256(content).hexdigest()[:32])
