"""The lanes for long jobs, on a clock that the test moves."""

import gevent
import pytest

from farkle.api.problems import HttpError
from farkle.server import jobs
from farkle.server.jobs import Job, Lane


@pytest.fixture
def work(monkeypatch):
    now = [1.0]
    monkeypatch.setattr(jobs, "perf_counter", lambda: now[0])

    def work(job, seconds):
        job.pause()
        now[0] += seconds
        job.pause()

    return work


def test_two_long_jobs_run_eight_wait_and_the_rest_are_refused(work):
    lane, running, most_running = Lane(), set(), []

    def compute():
        job = Job(lane, lambda: False)
        try:
            work(job, 0.06)
            running.add(job)
            for _ in range(5):
                work(job, 0.01)
                most_running.append(len(running))
        except HttpError as error:
            return error.code
        finally:
            running.discard(job)
            job.end()
        return "done"

    for _ in range(2):
        greenlets = gevent.joinall([gevent.spawn(compute) for _ in range(13)], timeout=10)
        assert (
            sorted(greenlet.value for greenlet in greenlets) == ["done"] * 10 + ["overloaded"] * 3
        )
    assert max(most_running) == 2


def test_a_quick_job_is_never_refused(work):
    lane = Lane()
    lane.jobs = 10
    job = Job(lane, lambda: False)
    work(job, 0.002)
    with pytest.raises(HttpError, match="Too many long requests"):
        work(job, 0.002)


def test_a_job_waits_only_so_long(work, monkeypatch):
    monkeypatch.setattr(jobs.limits, "WAIT_SECONDS", 0.01)
    lane = Lane()
    first, second, third = (Job(lane, lambda: False) for _ in range(3))
    work(first, 0.06)
    work(second, 0.06)
    with pytest.raises(HttpError, match="waited too long"):
        work(third, 0.06)
