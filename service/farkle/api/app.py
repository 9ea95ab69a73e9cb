"""The Flask application: its routes, pages and error handlers."""

from collections.abc import Callable
from functools import wraps
from wsgiref.types import WSGIEnvironment

from flask import Flask, Request, Response, request
from werkzeug.exceptions import HTTPException
from werkzeug.routing import Rule

from farkle.api.body import read_body
from farkle.api.context import Context
from farkle.api.error_handlers import register_error_handlers
from farkle.api.pages import STATIC_RULE, pages
from farkle.api.peers import check_is_local
from farkle.api.routes.route import Route
from farkle.api.routes.table import ROUTES
from farkle.schemas.parsing import MAX_BODY_BYTES


def _rule_of(route: Route) -> str:
    return route.path.replace("{id}", "<room_id>")


# By Flask's rule: the path as the contract, the log and the metrics have it.
_TEMPLATES = {STATIC_RULE: "/static/{name}"} | {_rule_of(route): route.path for route in ROUTES}


class _Request(Request):
    @property
    def want_form_data_parsed(self) -> bool:
        """`curl -d` calls its JSON a form, and parsing that for a hook would use the body up."""
        is_ours = self.url_rule and self.url_rule.rule in _TEMPLATES
        return not is_ours and super().want_form_data_parsed


def create_api(context: Context) -> Flask:
    app = Flask("farkle", static_folder=None)
    app.request_class = _Request
    # Flask cuts a chunked body off at this size in silence, so one byte more shows the excess.
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY_BYTES + 1
    app.url_map.merge_slashes = False
    for route in ROUTES:
        app.add_url_rule(
            _rule_of(route), view_func=_view_of(route, context), methods=[route.method]
        )
    app.register_blueprint(pages)
    register_error_handlers(app, ["/", "/docs", *(route.path for route in ROUTES)])
    return app


def _view_of(route: Route, context: Context) -> Callable[..., Response]:
    @wraps(route.handler)
    def view(**in_path: str) -> Response:
        body = read_body(request) if route.request else b""
        if route.needs_key and not context.listed_keys:
            check_is_local(request)
        reply = route.answer(context, body, request.environ.get("QUERY_STRING", ""), **in_path)
        headers = {"Cache-Control": "no-store"} if in_path else None
        return Response(reply, headers=headers, content_type=route.content_type)

    return view


def route_template(app: Flask, environ: WSGIEnvironment) -> str:
    """The route that a request belongs to: one of the app's own, whatever a client sends."""
    rule = (request.url_rule if request else None) or _rule_for_path(app, environ)
    return _TEMPLATES.get(rule.rule, rule.rule) if rule else "unmatched"


def _rule_for_path(app: Flask, environ: WSGIEnvironment) -> Rule | None:
    """For a preflight or a wrong method, which Flask has not routed. Every route takes OPTIONS."""
    try:
        path = environ.get("PATH_INFO") or "/"
        return app.url_map.bind("").match(path, "OPTIONS", return_rule=True)[0]
    except HTTPException:
        return None
