"""The playground and the API docs. Their links are relative, so they work under any prefix."""

from importlib.resources import files
from pathlib import Path

from flask import Blueprint, Response, send_from_directory

pages = Blueprint("pages", __name__)

_WEB = Path(__file__).parents[1] / "web"
_SWAGGER_UI = str(files("flask_swagger_ui") / "dist")
_CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


@pages.get("/")
def playground() -> Response:
    return send_from_directory(_WEB, "index.html")


@pages.get("/docs")
def docs() -> Response:
    return send_from_directory(_WEB, "docs.html")


@pages.get("/static/<path:name>")
def web_file(name: str) -> Response:
    return send_from_directory(_WEB, name)


@pages.get("/static/swagger-ui/<any('swagger-ui-bundle.js', 'swagger-ui.css'):name>")
def swagger_ui_file(name: str) -> Response:
    return send_from_directory(_SWAGGER_UI, name)


@pages.after_request
def protect(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = _CONTENT_SECURITY_POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "no-referrer"
    return response
