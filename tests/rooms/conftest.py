from contextlib import closing

import pytest

from tests.support.postgres import Postgres
from tests.support.rooms import Worker


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def url(request, tmp_path):
    """Of an empty database."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/rooms.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def worker(url):
    with closing(Worker(url)) as one:
        yield one


@pytest.fixture
def other_worker(url):
    with closing(Worker(url)) as another:
        yield another
