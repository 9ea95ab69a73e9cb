"""What must happen before the app is imported: a folder for workers to share, and the patch."""

import os
import shutil
import tempfile
from importlib import import_module
from pathlib import Path

from gevent import monkey

from farkle.server.settings import Settings

_SHARED_MEMORY = "/dev/shm"


def launch(settings: Settings) -> None:
    # Memory, where there is any: a container's disk may be slow or read-only. macOS has none.
    parent = _SHARED_MEMORY if os.access(_SHARED_MEMORY, os.W_OK) else None
    scratch = Path(tempfile.mkdtemp(prefix="farkle-", dir=parent))
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(scratch)
    master = os.getpid()
    try:
        # Before the patch, so that its lock is the fast, native kind. It never yields holding it.
        import_module("prometheus_client")
        monkey.patch_all()
        from farkle.server.runner import run

        run(settings, scratch)
    finally:
        # Forked workers leave through here too, and the others still need the folder.
        if os.getpid() == master:
            shutil.rmtree(scratch, ignore_errors=True)
