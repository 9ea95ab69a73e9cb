"""The playground and the API docs. Their links are relative, so they work under any prefix."""

import mimetypes
from importlib.resources import files
from pathlib import Path

from flask import Blueprint, Response, request, send_from_directory

STATIC_RULE = "/static/<path:name>"

_WEB = Path(__file__).parents[1] / "web"
_SWAGGER_UI = Path(str(files("flask_swagger_ui") / "dist"))
_SWAGGER_FILES = ("swagger-ui/swagger-ui-bundle.js", "swagger-ui/swagger-ui.css")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}

# Windows may call it plain text, which a browser then refuses to run.
mimetypes.add_type("text/javascript", ".js")

pages = Blueprint("pages", __name__)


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
    # The ETag is enough, and Werkzeug fails on a date in a year that is too large.
    for header in ("HTTP_IF_MODIFIED_SINCE", "HTTP_IF_RANGE", "HTTP_RANGE"):
        request.environ.pop(header, None)
    folder, name = (_SWAGGER_UI, Path(name).name) if name in _SWAGGER_FILES else (_WEB, name)
    response = send_from_directory(folder, name)
    response.headers.update(_HEADERS)
    return response
