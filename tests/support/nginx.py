"""Real nginx on loopback."""

import os
from contextlib import contextmanager

from tests.support import ROOT
from tests.support.processes import background, eventually, fetch, free_port


@contextmanager
def deployed_nginx(folder, replicas, changes=None, **options):
    """The configuration from deploy/, with its addresses and paths moved. Yields its port.

    `options` are for `subprocess.Popen`.
    """
    port = free_port()
    moves = {
        "/tmp/": f"{folder}/",
        "listen 8080": f"listen 127.0.0.1:{port}",
        "farkle-1:8000": f"127.0.0.1:{replicas[0].port}",
        "farkle-2:8000": f"127.0.0.1:{replicas[1].port}",
        # As root, workers would otherwise turn into a user who cannot enter the folder.
        "events {": ("user root;\n" if os.geteuid() == 0 else "") + "events {",
    }
    configuration = (ROOT / "deploy/compose/nginx.conf").read_text()
    for old, new in (moves | (changes or {})).items():
        assert old in configuration
        configuration = configuration.replace(old, new)
    (folder / "nginx.conf").write_text(configuration)
    command = ["nginx", "-e", "stderr", "-g", "daemon off;", "-c", folder / "nginx.conf"]
    with background(*command, **options):
        eventually(lambda: fetch(port, "GET", "/metrics").status == 404)
        yield port
