"""The ways in which a newcomer gets the service, each outside the checkout."""

import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT
from tests.support.processes import (
    BIN,
    Service,
    background,
    clean_environ,
    eventually,
    fetch,
    free_port,
    run,
)


@pytest.fixture
def repository(tmp_path):
    """A git repository of the working tree, uncommitted changes included."""
    copy = tmp_path / "repository"
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for step in (["init"], ["add", "."], ["commit", "-m", "Test"]):
        run("git", *identity, *step, cwd=copy)
    return copy


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_package_serves_everything(source, repository, tmp_path):
    package = f"git+file://{repository}"
    if source == "wheel":
        run(BIN / "python", "-m", "build", "--outdir", tmp_path / "dist", repository)
        (package,) = (tmp_path / "dist").glob("*.whl")
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    run(tmp_path / "venv/bin/pip", "install", "--no-compile", package)
    shutil.rmtree(repository)
    python = tmp_path / "venv/bin/python"
    run(python, "-m", "doctest", ROOT / "README.md", ROOT / "docs/library.md", cwd=tmp_path)
    assert list(tmp_path.glob("venv/lib/*/site-packages/farkle/py.typed"))
    environ = clean_environ(FARKLE_ROOMS_URL="sqlite:///rooms.db")
    done = subprocess.run([python.with_name("farkle"), "serve"], env=environ, capture_output=True)
    assert (done.stderr.count(b"\n"), b"'.[rooms]'" in done.stderr) == (1, True)
    with Service(program=tmp_path / "venv/bin/farkle", cwd=tmp_path) as service:
        assert service.post("/score", dice=[1, 1, 1, 5])["points"] == 1050
        assert service.post("/score", dice=[1], language="de")["words"]["language"] == "de"
        assert service.post("/advice", scores=[0, 0])["objective"] == "win"
        assert service.request("GET", "/openapi.yaml").body == (ROOT / "openapi.yaml").read_bytes()
        for page in ("/", "/docs", "/static/js/main.js", "/static/swagger-ui/swagger-ui.css"):
            assert fetch(service.port, "GET", page).status == 200


def test_make_run_needs_no_other_step(repository):
    port = free_port()
    with background("make", "run", f"ARGS=--port {port}", cwd=repository):
        reply = eventually(lambda: fetch(port, "POST", "/score", {"dice": [1]}), seconds=600)
        assert fetch(port, "POST", "/rooms", {"name": "Ada"}).json["room"]["host"] == "Ada"
    assert reply.json["points"] == 100
