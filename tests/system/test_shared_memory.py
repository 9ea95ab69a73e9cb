"""`farkle serve` where /dev/shm is missing, read-only or full. Each has mounts of its own."""

import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support.processes import BIN, Service, clean_environ, fetch, free_port

SCORES = ("POST", "/score", "200")


def farkle_after(mount, folder):
    program = folder / "farkle"
    program.write_text(
        f"""#!/bin/sh\nexec unshare --mount sh -ec '{mount}; exec "$@"' sh {BIN}/farkle "$@"\n"""
    )
    program.chmod(0o755)
    return program


@pytest.mark.parametrize(
    "mount",
    ["mount -t tmpfs none /dev", "mount -t tmpfs -o ro none /dev/shm"],
    ids=["missing", "read-only"],
)
def test_the_temporary_folder_stands_in(tmp_path, mount):
    with Service(program=farkle_after(mount, tmp_path), TMPDIR=tmp_path) as service:
        service.post("/score", dice=[1])
        assert service.metric("farkle_requests_total")[SCORES] == 1
        assert list(tmp_path.glob("farkle-*/*.db"))


def test_a_full_disk_fails_no_request(tmp_path):
    program = farkle_after("mount -t tmpfs -o size=2m none /dev/shm", tmp_path)
    with Service(program=program, FARKLE_DRAIN_SECONDS=0) as service:
        filler = Path(f"/proc/{service.process.pid}/root/dev/shm/filler")
        with suppress(OSError):
            filler.write_bytes(bytes(2**21))
        # Each route is a new series, which takes more of a worker's files.
        for path in ("/", "/docs", "/rules", "/ready", "/health", "/openapi.yaml"):
            assert fetch(service.port, "GET", path).status == 200
        service.post("/score", dice=[1])
        service.reload()
        service.post("/score", dice=[1])
        assert service.metric("farkle_requests_total")[SCORES] == 1
        filler.unlink()
        service.post("/score", dice=[1])
        assert service.metric("farkle_requests_total")[SCORES] == 2


def test_no_space_at_the_start_stops_it_with_one_line(tmp_path):
    mount = "mount -t tmpfs -o size=4k none /dev/shm; echo > /dev/shm/filler"
    command = [farkle_after(mount, tmp_path), "serve", "--port", str(free_port())]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60, env=clean_environ())
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "No space left" in done.stderr
