"""How jobs share a worker, on a clock that the test moves."""

import gevent
import pytest

from farkle.api.problems import HttpError
from farkle.server import jobs
from farkle.server.jobs import BULKY_BYTES, LARGE_BYTES, LONG_JOBS, Jobs
from farkle.solver.pausing import pause

LARGE, BULKY = LARGE_BYTES + 1, BULKY_BYTES + 1


class Worker:
    def __init__(self):
        self.cpu_seconds, self.worked_on, self._jobs = 0.0, [], Jobs()

    def compute(self, name, milliseconds, size=0, route="/advice", is_sure_to_be_long=False):
        try:
            with self._jobs.start(route, size):
                pause(before_long_work=is_sure_to_be_long)
                for _ in range(milliseconds):
                    self.cpu_seconds += 0.001
                    self.worked_on.append(name)
                    pause()
        except HttpError as error:
            return error.code
        return "done"

    def run(self, *requests):
        greenlets = [gevent.spawn(self.compute, *request) for request in requests]
        gevent.joinall(greenlets, raise_error=True)
        return [greenlet.value for greenlet in greenlets]


@pytest.fixture
def worker(monkeypatch):
    worker = Worker()
    monkeypatch.setattr(jobs, "thread_time", lambda: worker.cpu_seconds)
    # Waiting is on the real clock, which a busy machine must not run out.
    monkeypatch.setattr(jobs, "WAIT_SECONDS", 3600)
    return worker


def test_no_number_of_middling_jobs_is_refused_and_they_go_one_at_a_time(worker):
    assert worker.run(*((name, 200) for name in range(100))) == ["done"] * 100
    after_first_slices = worker.worked_on[100 * 7 :]
    assert after_first_slices == sorted(after_first_slices)


def test_a_job_that_proves_long_is_refused_only_if_the_places_are_taken(worker):
    known = [("known", 1000, LARGE)] * (LONG_JOBS + 1)
    results = worker.run(*known, ("middling", 240), ("proves long", 260), ("quick", 3))
    assert results == ["done"] * LONG_JOBS + ["overloaded", "done", "overloaded", "done"]
    assert worker.run(*known[1:]) == ["done"] * LONG_JOBS


def test_a_long_job_leaves_the_line(worker):
    assert worker.run(("long", 2000), ("middling", 100)) == ["done", "done"]
    assert "middling" not in worker.worked_on[500:]


def test_a_quick_job_waits_for_one_slice_of_each_other(worker):
    worker.run(("long", 1000, LARGE), ("middling", 100), ("quick", 3))
    assert worker.worked_on[:16].count("quick") == 3


def test_a_job_that_fails_gives_its_place_up(worker):
    for _ in range(LONG_JOBS + 1):
        with pytest.raises(TypeError):
            worker.compute("broken", None, LARGE)


def test_long_jobs_compute_one_at_a_time(worker):
    assert worker.run(*((name, 300, LARGE) for name in range(3))) == ["done"] * 3
    assert worker.worked_on == sorted(worker.worked_on)


def test_a_job_that_is_sure_to_be_long_does_nothing_before_its_turn(worker):
    worker.run(("first", 300, LARGE), ("heavy", 10, 0, "/advice", True))
    assert worker.worked_on == ["first"] * 300 + ["heavy"] * 10


@pytest.mark.parametrize("route", ["/advice", "/games/replay"])
def test_a_hint_or_a_move_does_not_wait_for_replays_in_bulk(worker, route):
    replays = [(name, 100, BULKY, "/games/replay") for name in range(20)]
    worker.run(*replays, ("ordinary", 50, 0, route))
    assert worker.worked_on[:200].count("ordinary") == 50


def test_each_route_has_a_line_of_its_own(worker):
    worker.run(*((name, 100, 0, "/odds") for name in range(20)), ("hint", 50))
    assert worker.worked_on[:300].count("hint") == 50


@pytest.mark.parametrize("size", [0, BULKY, LARGE])
def test_a_job_that_waits_too_long_is_refused_and_holds_no_place(worker, monkeypatch, size):
    monkeypatch.setattr(jobs, "WAIT_SECONDS", 0)
    for _ in range(LONG_JOBS + 1):
        assert worker.run(("first", 200, size), ("late", 200, size)) == ["done", "overloaded"]
