"""The documented steps for HTTPS, with real nginx as the user that Compose gives it."""

import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from tests.support import ROOT
from tests.support.nginx import deployed_nginx
from tests.support.processes import free_port, run

DOCS = (ROOT / "docs/deploying.md").read_text()


def test_https_works_with_a_key_that_only_root_may_read(service, tmp_path):
    certificate, key, port = tmp_path / "fullchain.pem", tmp_path / "privkey.pem", free_port()
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    run("openssl", *request.split(), "-out", certificate, "-keyout", key)
    key.chmod(0o600)
    steps = re.search(r"```sh\n(sudo [^`]*)```", DOCS)[1].replace("sudo ", "")
    steps = steps.replace("/etc/letsencrypt/live/example.com", str(tmp_path))

    compose = (ROOT / "deploy/compose/compose.yaml").read_text()
    nginx = yaml.safe_load(compose.replace("# - ", "- "))["services"]["nginx"]
    assert "443:8443" in nginx["ports"]
    source, target, _ = nginx["volumes"][-1].split(":")
    user, group = map(int, nginx["user"].split(":"))

    # Not under tmp_path, which only its owner may enter.
    with TemporaryDirectory() as name:
        folder = Path(name)
        shutil.chown(folder, user)
        run("sh", "-ec", f"umask 077\n{steps}", cwd=folder)
        assert (folder / source / "privkey.pem").stat().st_mode & 0o077 == 0
        changes = {
            "# listen 8443": f"listen 127.0.0.1:{port}",
            "# ssl_": "ssl_",
            target: str(folder / source),
        }
        with deployed_nginx(
            folder, [service] * 2, changes, user=user, group=group, extra_groups=[]
        ):
            reply = run("curl", "--cacert", certificate, f"https://127.0.0.1:{port}/healthz")
    assert '"ok"' in reply
