"""The Flask application: its routes, pages and error handlers."""

from flask import Flask

from farkle.api.body import MAX_BODY_BYTES
from farkle.api.context import Context
from farkle.api.error_handlers import register_error_handlers
from farkle.api.pages import create_pages
from farkle.api.routes import OPERATIONS

_FIXED_PATHS = ("/", "/docs", *(operation.path for operation in OPERATIONS))
ROUTE_TEMPLATES = (*_FIXED_PATHS, "/static/{name}", "unmatched")


def create_api(context: Context) -> Flask:
    app = Flask("farkle", static_folder=None)
    # Flask cuts a chunked body off at this size in silence, so one byte more shows the excess.
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY_BYTES + 1
    app.url_map.merge_slashes = False
    for operation in OPERATIONS:
        view = operation.as_view(context)
        app.add_url_rule(operation.path, view_func=view, methods=[operation.method])
    app.register_blueprint(create_pages())
    register_error_handlers(app, _FIXED_PATHS)
    return app


def route_template(path: str) -> str:
    """The route that a path belongs to: one of a fixed few, whatever a client sends."""
    if path in _FIXED_PATHS:
        return path
    return "/static/{name}" if path.startswith("/static/") else "unmatched"
