"""Builds and runs the real Dockerfile with buildah, on a Debian base made here.

That needs root, but no container engine and no registry.
"""

import json
import shutil
import subprocess

import psutil
import pytest

from tests.support import ROOT
from tests.support.processes import background, eventually, fetch, free_port, run

CERTIFICATES = "/etc/ssl/certs/ca-certificates.crt"


@pytest.fixture(scope="module")
def buildah(tmp_path_factory):
    folder = tmp_path_factory.mktemp("buildah")
    storage = ["--storage-driver", "vfs", "--root", folder / "root", "--runroot", folder / "run"]
    command = ["env", "BUILDAH_ISOLATION=chroot", "buildah", *storage]
    packages = "--include=python3,python3-venv,ca-certificates"
    run("mmdebstrap", "--variant=apt", packages, "bookworm", folder / "base.tar")
    base = run(*command, "from", "scratch").strip()
    run(*command, "add", base, folder / "base.tar", "/")
    # So that pip in the image trusts what this machine does.
    run(*command, "copy", base, CERTIFICATES, CERTIFICATES)
    variables = ["--env", f"PIP_CERT={CERTIFICATES}", "--env", "PATH=/usr/bin:/bin"]
    run(*command, "config", *variables, base)
    run(*command, "commit", "--rm", base, "localhost/base")
    options = "--pull-never --format docker --build-arg BASE_IMAGE=localhost/base --tag farkle"
    run(*command, "build", *options.split(), ROOT)
    yield command
    shutil.rmtree(folder, ignore_errors=True)


def test_the_image_scores_a_throw_and_reports_its_health(buildah):
    config = json.loads(run(*buildah, "inspect", "--type", "image", "farkle"))["Docker"]["config"]
    container, port = run(*buildah, "from", "--pull-never", "farkle").strip(), free_port()
    inside = [*buildah, "run", "--env", "FARKLE_HOST=127.0.0.1", "--env", f"PORT={port}", container]
    health_check = [*inside, *config["Healthcheck"]["Test"][1:]]
    assert subprocess.run(health_check, capture_output=True).returncode != 0
    with background(*inside, *config["Entrypoint"], *config["Cmd"]) as process:
        try:
            reply = eventually(lambda: fetch(port, "POST", "/score", {"dice": [1, 1, 1, 5]}))
            assert reply.json["points"] == 1050
            run(*health_check)
            run(*inside, "python3", "-c", "import psycopg, sqlalchemy")
        finally:
            family = psutil.Process(process.pid).children(recursive=True)
            servers = [member for member in family if member.name() == "farkle"]
            users = {server.uids().effective for server in servers}
            for server in servers[:1]:
                server.terminate()
        assert process.wait(30) == 0
    assert users == {10001}
    assert config["User"] == "10001:10001"
