"""Prometheus metrics, in memory that forked workers share.

prometheus_client's own multiprocess mode counts in mapped files, and kills a process whose
folder is full. Every series here is known in advance, so the counts need no files.
"""

import mmap
from bisect import bisect_left
from collections.abc import Iterator
from http import HTTPStatus
from itertools import accumulate, product
from threading import Lock

import numpy as np
from prometheus_client import generate_latest
from prometheus_client.core import CounterMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString

from farkle.api.app import ROUTE_TEMPLATES

METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "other")
_STATUSES = {status.value: str(status.value) for status in HTTPStatus}
_BUCKETS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 10, float("inf"))

# A worker's row of cells: the dropped lines, the requests, then each route's buckets and sum.
_DROPPED_CELL = 0
_REQUEST_LABELS = product(METHODS, ROUTE_TEMPLATES, [*_STATUSES.values(), "other"])
_REQUEST_CELLS = {labels: cell for cell, labels in enumerate(_REQUEST_LABELS, 1)}
_HISTOGRAM_CELLS = {
    route: 1 + len(_REQUEST_CELLS) + number * (len(_BUCKETS) + 1)
    for number, route in enumerate(ROUTE_TEMPLATES)
}
_ROW_LENGTH = max(_HISTOGRAM_CELLS.values()) + len(_BUCKETS) + 1


class Metrics(Collector):
    """Each live process counts in a row of its own, which a later one may take over."""

    def __init__(self, rows: int = 1) -> None:
        self.rows = rows
        self._cells = memoryview(mmap.mmap(-1, rows * _ROW_LENGTH * 8)).cast("d")
        self._lock = Lock()
        self.count_in(0)

    def count_in(self, row: int) -> None:
        self._row = self._cells[row * _ROW_LENGTH : (row + 1) * _ROW_LENGTH]

    def count_request(self, method: str, route: str, status: int, seconds: float) -> None:
        row, histogram = self._row, _HISTOGRAM_CELLS[route]
        with self._lock:
            row[_REQUEST_CELLS[method, route, _STATUSES.get(status, "other")]] += 1
            row[histogram + bisect_left(_BUCKETS, seconds)] += 1
            row[histogram + len(_BUCKETS)] += seconds

    def count_dropped_line(self) -> None:
        with self._lock:
            self._row[_DROPPED_CELL] += 1

    def export(self) -> bytes:
        return generate_latest(self)

    def collect(self) -> Iterator[Metric]:
        totals: list[float] = np.asarray(self._cells).reshape(self.rows, -1).sum(axis=0).tolist()
        requests = CounterMetricFamily(
            "farkle_requests", "Requests answered.", labels=["method", "route", "status"]
        )
        for labels, cell in _REQUEST_CELLS.items():
            if totals[cell]:
                requests.add_metric(labels, totals[cell])
        durations = HistogramMetricFamily(
            "farkle_request_duration_seconds",
            "Time from a request's headers to its reply being ready.",
            labels=["route"],
        )
        for route, first in _HISTOGRAM_CELLS.items():
            *counts, seconds = totals[first : first + len(_BUCKETS) + 1]
            if any(counts):
                buckets = zip(map(floatToGoString, _BUCKETS), accumulate(counts), strict=True)
                durations.add_metric([route], list(buckets), seconds)
        yield requests
        yield durations
        yield CounterMetricFamily(
            "farkle_log_lines_dropped",
            "Log lines lost because their reader fell behind.",
            totals[_DROPPED_CELL],
        )
