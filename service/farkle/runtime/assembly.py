"""From settings to the whole app."""

import logging
from collections.abc import Callable
from dataclasses import replace

from flask import Flask

from farkle.api.app import create_api
from farkle.api.context import Context, Job
from farkle.runtime.cors import Cors
from farkle.runtime.logs import JsonHandler
from farkle.runtime.metrics import Metrics
from farkle.runtime.middleware import Middleware
from farkle.runtime.rooms import RoomsOfWorker
from farkle.runtime.settings import Settings
from farkle.solver.exact.catalog import Tables
from farkle.state.keys import PUBLIC

_log = logging.getLogger("farkle")


def assemble(
    settings: Settings,
    is_draining: Callable[[], bool] = Context.is_draining,
    job: Job = Context.job,
    most_waiting: int = 3000,
) -> tuple[Flask, Context]:
    """A server may give its own `is_draining` and `job`, and its limit on waiting requests."""
    tables = Tables(settings.tables_dir)
    tables.read()
    metrics = Metrics()
    _log.handlers, _log.propagate = [JsonHandler(metrics.count_dropped_line)], False
    keys = settings.signing_keys
    context = Context(keys, tables, is_draining=is_draining, job=job, export_metrics=metrics.export)
    if settings.rooms_url:
        context = replace(context, rooms=RoomsOfWorker(settings, context, most_waiting))
    if not keys:
        _log.warning(
            "FARKLE_SIGNING_KEYS is not set, so only this machine can start games. "
            "`farkle keygen` prints a key."
        )
    elif PUBLIC in keys:
        _log.warning("The public key is among the signing keys, so anyone can forge a game.")
    app = create_api(context)
    middleware = Middleware(app, Cors(settings.cors_origins), metrics, settings.request_log)
    app.wsgi_app = middleware  # type: ignore[method-assign]  # Flask's own way to add one
    return app, context
