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
def service(tmp_path_factory):
    """`farkle serve` with two workers and rooms, as `make run` gives it."""
    url = f"sqlite:///{tmp_path_factory.mktemp('data')}/rooms.db"
    with Service(workers=2, FARKLE_ROOMS_URL=url) as running:
        yield running
