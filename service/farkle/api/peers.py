"""A server with no key starts games only for its own machine, as anyone could forge them."""

from contextlib import suppress
from ipaddress import ip_address

from flask import Request

from farkle.api.problems import HttpError

# A proxy on this machine connects from loopback too, whoever it speaks for.
_PROXY_HEADERS = ("Forwarded", "X-Forwarded-For", "X-Real-IP")


def check_is_local(request: Request) -> None:
    is_forwarded = any(name in request.headers for name in _PROXY_HEADERS)
    if is_forwarded or not _is_loopback(request.remote_addr or ""):
        raise HttpError(
            "no_signing_key",
            "This server has no signing key, so it starts games only for its own machine. "
            "Set FARKLE_SIGNING_KEYS to a key from `farkle keygen`, and restart it.",
        )


def _is_loopback(address: str) -> bool:
    with suppress(ValueError):  # The peer of a Unix socket has no address.
        # A server that listens on :: sees an IPv4 peer with this prefix.
        return ip_address(address.removeprefix("::ffff:")).is_loopback
    return False
