"""The Compose file, and the Kubernetes manifests against a real API server."""

import json
import subprocess
from itertools import permutations

import pytest
import yaml

from farkle.runtime.settings import VARIABLES
from tests.support import ROOT
from tests.support.processes import KEY, background, clean_environ, eventually, free_port, run

COMPOSE = [
    "docker-compose",
    "--env-file",
    "/dev/null",
    "--file",
    ROOT / "deploy/compose/compose.yaml",
]
MANIFESTS = ROOT / "deploy/kubernetes"
DRY_RUN = ["apply", "--dry-run=server", "--validate=strict", "--warnings-as-errors"]


def test_compose_has_two_replicas_with_one_key_behind_nginx():
    environ = clean_environ(POSTGRES_PASSWORD="sesame", FARKLE_SIGNING_KEYS=KEY)
    services = json.loads(run(*COMPOSE, "config", "--format", "json", env=environ))["services"]
    assert services.keys() == {"farkle-1", "farkle-2", "nginx", "postgres"}
    assert [name for name, service in services.items() if "ports" in service] == ["nginx"]
    for name in ("farkle-1", "farkle-2"):
        assert services[name]["build"]["context"] == str(ROOT)
        assert services[name]["environment"]["FARKLE_SIGNING_KEYS"] == KEY
        url = services[name]["environment"]["FARKLE_ROOMS_URL"]
        assert url == "postgresql://farkle:sesame@postgres/farkle"
        assert services[name]["environment"].keys() <= set(VARIABLES.values())


@pytest.mark.parametrize(("given", "passed"), [({}, "*"), ({"FARKLE_CORS_ORIGINS": ""}, "")])
def test_compose_tells_no_origins_from_unset(given, passed):
    environ = clean_environ(POSTGRES_PASSWORD="sesame", FARKLE_SIGNING_KEYS=KEY, **given)
    services = json.loads(run(*COMPOSE, "config", "--format", "json", env=environ))["services"]
    assert services["farkle-1"]["environment"]["FARKLE_CORS_ORIGINS"] == passed


@pytest.mark.parametrize(
    ("given", "missing"), [*permutations(["FARKLE_SIGNING_KEYS", "POSTGRES_PASSWORD"])]
)
def test_compose_does_not_start_without_its_secrets(given, missing):
    environ = clean_environ(**{given: KEY})
    done = subprocess.run([*COMPOSE, "config"], env=environ, capture_output=True, text=True)
    assert done.returncode != 0
    assert missing in done.stderr


@pytest.fixture(scope="module")
def kubectl(tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("cluster"), free_port()
    store, peer = (f"http://127.0.0.1:{free_port()}" for _ in range(2))
    (folder / "tokens.csv").write_text("test-token,admin,admin,system:masters\n")
    run("openssl", "genrsa", "-out", folder / "accounts.key", "2048")
    etcd = f"""etcd --data-dir etcd --listen-client-urls {store} --advertise-client-urls {store}
        --listen-peer-urls {peer} --initial-advertise-peer-urls {peer}
        --initial-cluster default={peer}"""
    server = f"""kube-apiserver --etcd-servers {store} --bind-address 127.0.0.1 --secure-port {port}
        --advertise-address 127.0.0.1 --endpoint-reconciler-type none --cert-dir certificates
        --token-auth-file tokens.csv --service-account-issuer https://localhost
        --service-account-key-file accounts.key --service-account-signing-key-file accounts.key
        --service-cluster-ip-range 10.96.0.0/24"""
    command = f"""kubectl --kubeconfig /dev/null --cache-dir {folder}/cache --token test-token
        --server https://127.0.0.1:{port} --insecure-skip-tls-verify --namespace farkle""".split()
    quietly = {"cwd": folder, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with background(*etcd.split(), **quietly), background(*server.split(), **quietly):
        ready = [*command, "get", "--raw", "/readyz"]
        eventually(lambda: subprocess.run(ready, **quietly).returncode == 0, seconds=120)
        run(*command, "create", "namespace", "farkle")
        run(*command, "label", "namespace", "farkle", "pod-security.kubernetes.io/warn=restricted")
        yield command


def test_an_api_server_accepts_the_manifests(kubectl):
    accepted = run(*kubectl, *DRY_RUN, "--kustomize", MANIFESTS)
    kinds = {line.split("/")[0].split(".")[0] for line in accepted.splitlines()}
    assert kinds == {"deployment", "service", "horizontalpodautoscaler", "poddisruptionbudget"}


@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [
        ("runAsNonRoot: true", "runAsNonRoot: false", "PodSecurity"),
        ("readinessProbe", "readynessProbe", "unknown field"),
    ],
)
def test_the_dry_run_can_fail(kubectl, right, wrong, complaint):
    faulty = run("kubectl", "kustomize", MANIFESTS).replace(right, wrong)
    done = subprocess.run(
        [*kubectl, *DRY_RUN, "-f", "-"], input=faulty, capture_output=True, text=True
    )
    assert done.returncode != 0
    assert complaint in done.stderr


def test_a_pod_needs_its_secret_and_has_a_read_only_root():
    pod = yaml.safe_load((MANIFESTS / "deployment.yaml").read_bytes())["spec"]["template"]["spec"]
    (container,) = pod["containers"]
    variables = {variable["name"]: variable for variable in container["env"]}
    assert variables.keys() <= set(VARIABLES.values())
    assert not variables["FARKLE_SIGNING_KEYS"]["valueFrom"]["secretKeyRef"].get("optional")
    assert variables["FARKLE_ROOMS_URL"]["valueFrom"]["secretKeyRef"]["optional"]
    assert container["securityContext"]["readOnlyRootFilesystem"]
