"""The service as a Flask app, for any WSGI server. `create_app` is public."""

import os

from flask import Flask

from farkle.runtime.assembly import assemble
from farkle.runtime.settings import load_settings

# The rest are about listening and workers, which the WSGI server sees to.
_APP_SETTINGS = (
    "signing_keys",
    "cors_origins",
    "tables_dir",
    "request_log",
    "rooms_url",
    "max_rooms",
)


def create_app() -> Flask:
    """Read the FARKLE_* settings, and return the app with errors, CORS, ids, logs and metrics."""
    app, _ = assemble(load_settings(os.environ, only=_APP_SETTINGS))
    return app
