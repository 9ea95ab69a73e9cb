"""CORS, so that browser clients on other origins can call the API."""

from collections.abc import Iterable
from wsgiref.types import WSGIEnvironment

from farkle.runtime.settings import ANY_ORIGIN

Headers = list[tuple[str, str]]

_ALLOW_ANY = ("Access-Control-Allow-Origin", ANY_ORIGIN)
_EXPOSE = ("Access-Control-Expose-Headers", "X-Request-ID, Retry-After")
_VARY = ("Vary", "Origin")
# No route takes credentials, so the wildcard holds. Authorization is outside it, and a gateway
# in front may want that.
PREFLIGHT_HEADERS = (
    ("Access-Control-Allow-Methods", "GET, POST"),
    ("Access-Control-Allow-Headers", "Content-Type, X-Request-ID, Authorization, *"),
    ("Access-Control-Max-Age", "86400"),
)


class Cors:
    def __init__(self, origins: Iterable[str]) -> None:
        self._origins = frozenset(origins)

    def headers(self, environ: WSGIEnvironment) -> Headers:
        origin = environ.get("HTTP_ORIGIN")
        if ANY_ORIGIN in self._origins:
            # Allowed even with no Origin, so that a cached reply suits every caller.
            return [_ALLOW_ANY, _EXPOSE] if origin else [_ALLOW_ANY]
        if origin in self._origins:
            return [("Access-Control-Allow-Origin", origin), _EXPOSE, _VARY]
        return [_VARY]
