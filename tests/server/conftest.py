import pytest

from tests.support.processes import Service
from tests.support.sockets import Clients


@pytest.fixture(scope="module")
def worker():
    """`farkle serve` with one worker, so that all of a test's clients meet in it."""
    with Service() as service:
        yield service
        assert {line["level"] for line in service.log_lines()} <= {"info", "warning"}


@pytest.fixture
def clients(worker):
    with Clients(worker.port) as connections:
        yield connections
