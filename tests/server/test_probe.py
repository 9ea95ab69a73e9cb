"""The image's health check."""

import subprocess
import sys

import pytest

from farkle.runtime.settings import load_settings
from farkle.server import probe
from tests.support.processes import clean_environ, free_port


@pytest.mark.parametrize(
    "environ",
    [
        {},
        {"PORT": "81"},
        {"PORT": "abc", "FARKLE_PORT": " 82\n"},
        {"FARKLE_PORT": "tcp://10.0.0.1:80"},
        {"FARKLE_PORT": "tcp://10.0.0.1:80", "PORT": "81"},
        {"FARKLE_HOST": " localhost\n"},
        {"FARKLE_HOST": "[::1]"},
    ],
)
def test_it_finds_the_address_that_the_server_does(environ):
    settings = load_settings(environ)
    assert probe.address(environ) == (settings.host, settings.port)


@pytest.mark.parametrize(("every", "loopback"), [("0.0.0.0", "127.0.0.1"), ("[::]", "::1")])
def test_a_server_on_every_address_is_asked_on_loopback(every, loopback):
    assert probe.address({"FARKLE_HOST": every})[0] == loopback


# With -I and -S, only the standard library can be imported.
@pytest.mark.parametrize(
    "arguments", [["-I", "-S", probe.__file__], ["-m", probe.__name__]], ids=["alone", "module"]
)
@pytest.mark.slow
def test_it_succeeds_only_while_the_server_answers(service, arguments):
    for port, status in {service.port: 0, free_port(): 1}.items():
        environ = clean_environ(PORT=port)
        done = subprocess.run([sys.executable, *arguments], env=environ, capture_output=True)
        assert done.returncode == status
