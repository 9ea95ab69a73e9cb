"""The scratch folder that workers share. prometheus-client must know it before it is imported."""

import os
import shutil
import tempfile
from pathlib import Path

from farkle.server.settings import Settings

_SHARED_MEMORY = "/dev/shm"


def launch(settings: Settings) -> None:
    # Memory, where there is any: a container's disk may be slow or read-only. macOS has none.
    parent = _SHARED_MEMORY if os.access(_SHARED_MEMORY, os.W_OK) else None
    scratch = Path(tempfile.mkdtemp(prefix="farkle-", dir=parent))
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(scratch)
    master = os.getpid()
    try:
        from farkle.server.runner import run

        run(settings, scratch)
    finally:
        # Forked workers leave through here too, and the others still need the folder.
        if os.getpid() == master:
            shutil.rmtree(scratch, ignore_errors=True)
