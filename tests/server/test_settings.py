import os
import re
import socket

import pytest

from farkle.runtime.cpus import usable_cpus
from farkle.runtime.settings import SettingError, load_settings
from tests.support.contract import CONTRACT
from tests.support.processes import KEY, Service, farkle, farkle_here


def test_defaults():
    settings = load_settings({})
    assert (settings.host, settings.port, settings.workers) == ("127.0.0.1", 8000, usable_cpus())
    assert settings.keepalive_seconds == 75


def test_a_flag_wins_over_farkle_port_and_that_over_port():
    assert load_settings({"PORT": "1"}).port == 1
    assert load_settings({"PORT": "1", "FARKLE_PORT": "2"}).port == 2
    assert load_settings({"PORT": "1", "FARKLE_PORT": "2"}, port="3").port == 3


def test_kubernetes_service_links_are_no_settings():
    links = {
        "FARKLE_PORT": "tcp://10.0.0.1:80",
        "FARKLE_SERVICE_HOST": "x",
        "FARKLE_PORT_80_TCP": "x",
    }
    assert load_settings(links).port == 8000


def test_origins_are_written_as_browsers_send_them():
    origins = "https://App.example/, https://b.example:443,capacitor://localhost"
    assert load_settings({"FARKLE_CORS_ORIGINS": origins}).cors_origins == {
        "https://app.example",
        "https://b.example",
        "capacitor://localhost",
    }


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PORT", "eighty"),
        ("FARKLE_PORT", "65536"),
        ("FARKLE_HOST", "localhost:8000"),
        ("FARKLE_WORKERS", "0"),
        ("FARKLE_SIGNING_KEYS", ""),
        ("FARKLE_SIGNING_KEYS", f"{KEY},short"),
        ("FARKLE_SIGNING_KEY", KEY),
        ("FARKLE_CORS_ORIGINS", "example.com"),
        ("FARKLE_TABLES_DIR", "no/such/folder"),
        ("FARKLE_DRAIN_SECONDS", "-1"),
        ("FARKLE_KEEPALIVE_SECONDS", "0"),
        ("FARKLE_REQUEST_LOG", "maybe"),
    ],
)
def test_a_bad_setting_is_named_and_no_key_is_shown(name, value):
    with pytest.raises(SettingError, match=f"^{name} ") as caught:
        load_settings({name: value})
    assert KEY not in str(caught.value)


@pytest.mark.parametrize(
    ("name", "value"), [("FARKLE_SIGNING_KEYS", "short"), ("WEB_CONCURRENCY", "auto")]
)
def test_a_bad_setting_stops_the_start_with_one_line(name, value):
    done = farkle("serve", **{name: value})
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert name in done.stderr


@pytest.mark.slow
def test_a_variable_that_a_flag_overrides_is_not_read():
    with Service(WEB_CONCURRENCY="auto", PORT="abc") as service:
        assert service.post("/score", dice=[1])["points"] == 100


@pytest.mark.slow
def test_a_command_reads_only_the_settings_that_it_uses():
    command = ["tournament", "greed", "--games", "1", "--pair", "easy", "easy"]
    unused = {"PORT": "abc", "WEB_CONCURRENCY": "auto", "FARKLE_SIGNING_KEY": "short"}
    assert farkle(*command, **unused).returncode == 0
    assert "FARKLE_TABLES_DIR?" in farkle(*command, FARKLE_TABLE_DIR=".").stderr


def test_a_port_in_use_stops_the_start_with_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = farkle("serve", PORT=taken.getsockname()[1])
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "--port" in done.stderr


V1 = {"cpu/cpu.cfs_period_us": "100000\n", "cpu/a/cpu.cfs_period_us": "100000\n"}


@pytest.mark.parametrize(
    ("own", "files", "cpus"),
    [
        ("", {}, 8),
        ("0::/", {"cpu.max": "max 100000\n"}, 8),
        ("0::/", {"cpu.max": "250000 100000\n"}, 3),
        ("0::/", {"cpu.max": "6400000 100000\n"}, 8),
        ("0::/a/b", {"a/b/cpu.max": "200000 100000\n"}, 2),
        ("0::/a/b", {"a/cpu.max": "300000 100000\n", "a/b/cpu.max": "500000 100000\n"}, 3),
        ("0::/b", {"a/cpu.max": "300000 100000\n"}, 8),
        ("4:cpu,cpuacct:/docker/unseen", V1 | {"cpu/cpu.cfs_quota_us": "50000\n"}, 1),
        ("5:memory:/b\n4:cpu,cpuacct:/a", V1 | {"cpu/a/cpu.cfs_quota_us": "200000\n"}, 2),
        ("4:cpu,cpuacct:/", V1 | {"cpu/cpu.cfs_quota_us": "-1\n"}, 8),
    ],
)
def test_workers_follow_the_containers_quota(tmp_path, monkeypatch, own, files, cpus):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(8), raising=False)
    files = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in (files | {"proc/self/cgroup": own}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert usable_cpus(tmp_path) == cpus


def test_farkle_workers_wins_over_web_concurrency():
    assert load_settings({"WEB_CONCURRENCY": "77"}).workers == 77
    assert load_settings({"WEB_CONCURRENCY": "77", "FARKLE_WORKERS": "5"}).workers == 5


def test_keygen_prints_a_new_usable_key():
    first, second = (farkle_here("keygen").stdout.strip() for _ in range(2))
    assert first != second
    assert load_settings({"FARKLE_SIGNING_KEYS": first}).signing_keys == (first,)


def test_help_and_version():
    assert re.search(r"--host.*--port.*--workers", farkle_here("serve", "--help").stdout, re.DOTALL)
    assert farkle_here("--version").stdout == f"farkle {CONTRACT['info']['version']}\n"
