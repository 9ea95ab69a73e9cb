"""From settings to the whole app."""

import logging
from collections.abc import Callable

from flask import Flask

from farkle.api.app import create_api
from farkle.api.context import Context, Job
from farkle.play.keys import keyring
from farkle.runtime.cors import Cors
from farkle.runtime.logs import JsonHandler
from farkle.runtime.metrics import Metrics
from farkle.runtime.middleware import Middleware
from farkle.runtime.settings import SettingError, Settings
from farkle.solver.exact.catalog import Tables
from farkle.solver.exact.table_files import TableError

_log = logging.getLogger("farkle")


def assemble(
    settings: Settings,
    is_draining: Callable[[], bool] = Context.is_draining,
    job: Job = Context.job,
) -> Flask:
    """A server may give its own `is_draining` and `job`: see `Context`."""
    try:
        tables = Tables(settings.tables_dir)
        tables.read()
    except TableError as error:
        raise SettingError(str(error)) from None
    metrics = Metrics()
    _log.handlers, _log.propagate = [JsonHandler(metrics.count_dropped_line)], False
    if not settings.signing_keys:
        _log.warning(
            "FARKLE_SIGNING_KEYS is not set, so games are signed with a public key and anyone "
            "can forge them. `farkle keygen` prints a key."
        )
    keys = keyring(settings.signing_keys)
    context = Context(keys, tables, is_draining=is_draining, job=job, export_metrics=metrics.export)
    app = create_api(context)
    middleware = Middleware(app, Cors(settings.cors_origins), metrics, settings.request_log)
    app.wsgi_app = middleware  # type: ignore[method-assign]  # Flask's own way to add one
    return app
