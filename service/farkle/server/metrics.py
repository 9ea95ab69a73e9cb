"""Prometheus metrics, summed over every worker that this server has had.

PROMETHEUS_MULTIPROC_DIR must be set before this module is imported.
"""

from collections.abc import Sequence
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

_REQUESTS = Counter(
    "farkle_requests", "Requests answered.", ["method", "route", "status"], registry=None
)
_DURATIONS = Histogram(
    "farkle_request_duration_seconds",
    "Time from a request's headers to its reply being ready.",
    ["route"],
    buckets=(0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 10),
    registry=None,
)


def count_requests(method: str, route: str, status: int, durations: Sequence[float]) -> None:
    """The labels must come from small, fixed sets: each combination is a series for good."""
    counter, histogram = _series(method, route, status)
    counter.inc(len(durations))
    for seconds in durations:
        histogram.observe(seconds)


def export_metrics() -> bytes:
    registry = CollectorRegistry()
    MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)


@cache
def _series(method: str, route: str, status: int) -> tuple[Counter, Histogram]:
    return _REQUESTS.labels(method, route, status), _DURATIONS.labels(route)
