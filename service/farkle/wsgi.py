"""The service as a Flask app, for any WSGI server. `create_app` is public."""

import os

from flask import Flask

from farkle.runtime.assembly import assemble
from farkle.runtime.metrics import Metrics
from farkle.runtime.settings import load_settings


def create_app() -> Flask:
    """Read the FARKLE_* settings, and return the app with errors, CORS, ids, logs and metrics."""
    return assemble(load_settings(os.environ), Metrics())
