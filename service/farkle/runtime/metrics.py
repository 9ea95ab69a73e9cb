"""Prometheus metrics.

Where PROMETHEUS_MULTIPROC_DIR is set, as `farkle serve` does, each process counts in files there,
and any of them reports the sum. Those files can fail, and then a count is lost, never a request.
"""

import os
from contextlib import suppress
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

_BUCKETS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 10)


class Metrics:
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        requests = Counter(
            "farkle_requests",
            "Requests answered.",
            ["method", "route", "status"],
            registry=registry,
        )
        durations = Histogram(
            "farkle_request_duration_seconds",
            "Time from a request's headers to its reply being ready.",
            ["route"],
            buckets=_BUCKETS,
            registry=registry,
        )
        # Finding a series costs as much as counting in it.
        self._requests_with, self._durations_with = cache(requests.labels), cache(durations.labels)
        self._dropped_lines = Counter(
            "farkle_log_lines_dropped",
            "Log lines lost because their reader fell behind.",
            registry=registry,
        )
        if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
            self._registry = CollectorRegistry()
            MultiProcessCollector(self._registry)  # type: ignore[no-untyped-call]

    def count_request(self, method: str, route: str, status: int, seconds: float) -> None:
        with suppress(Exception):
            self._requests_with(method, route, status).inc()
            self._durations_with(route).observe(seconds)

    def count_dropped_line(self) -> None:
        with suppress(Exception):
            self._dropped_lines.inc()

    def export(self) -> bytes:
        with suppress(FileNotFoundError):
            return generate_latest(self._registry)
        return b""
