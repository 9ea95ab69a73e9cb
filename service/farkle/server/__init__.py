"""`farkle serve`: the app on gunicorn's own gevent worker.

`config` has gunicorn's settings and hooks. `bodies` bounds the request bodies that are on their
way in, and `jobs` shares a worker among long computations. Floods of connections, slow headers
and readers who stall are left to the proxy in front.
"""

import os
import shutil
import socket
import sys
import tempfile
from pathlib import Path

from farkle.runtime.settings import SettingError, Settings

_SHARED_MEMORY = "/dev/shm"


def serve(settings: Settings) -> None:
    """Run until a signal stops it."""
    if sys.platform == "win32":
        raise SettingError(
            "gunicorn does not run on Windows; install waitress, and run "
            "`waitress-serve --listen 127.0.0.1:8000 --call farkle.wsgi:create_app`"
        )
    _check_address(settings)
    # A container's disk may be slow or read-only.
    parent = _SHARED_MEMORY if os.access(_SHARED_MEMORY, os.W_OK) else None
    folder = Path(tempfile.mkdtemp(prefix="farkle-", dir=parent))

    # gunicorn's import fails if this is not a number, even where --workers overrides it.
    os.environ.pop("WEB_CONCURRENCY", None)
    master = os.getpid()
    try:
        from farkle.server.config import Server

        Server(settings, folder).run()
    finally:
        if os.getpid() == master:  # Workers are forked inside `run`, and leave through here too.
            shutil.rmtree(folder, ignore_errors=True)


def _check_address(settings: Settings) -> None:
    """Fail in one line if it is taken. gunicorn would try for five seconds, and log each try."""
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        with socket.socket(family) as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((settings.host, settings.port))
    except OSError as error:
        raise SettingError(
            f"cannot listen on {settings.host} port {settings.port} ({error.strerror}); "
            "choose another with --host or --port"
        ) from None
