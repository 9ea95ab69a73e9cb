import os

import pytest

from farkle.api.context import Context
from tests.support.api import Api
from tests.support.processes import Service

# As the command does: more threads only compete with the other tests.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@pytest.fixture(scope="session")
def api():
    return Api(Context())


@pytest.fixture(scope="module")
def service():
    """`farkle serve` with two workers and the default settings."""
    with Service(workers=2) as running:
        yield running
